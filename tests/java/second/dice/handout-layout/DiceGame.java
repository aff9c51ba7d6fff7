import java.util.concurrent.ThreadLocalRandom;

public class DiceGame {

	public static void main(String[] args) {
		// Step 2
		int userWins = 0;
		int computerWins = 0;
		int tieGames = 0;
		// Step 3
		ThreadLocalRandom rand = ThreadLocalRandom.current();
		StringBuilder out = new StringBuilder();
		// Step 4
		for (int i = 1; i <= 25; ++i) {
			// Steps 5 and 6
			int computerRoll = rand.nextInt(1, 13);
			out.append("Computer's Go, Round #" + i + "\n- - - - - - - - - -\nRolled: " + computerRoll + "\n");
			int userRoll = rand.nextInt(1, 13);
			out.append("User's Go, Round #" + i + "\n- - - - - - - - - -\nRolled: " + userRoll + "\n");
			// Step 7
			int high = Math.max(computerRoll, userRoll);
			int low = Math.min(computerRoll, userRoll);
			out.append("Difference: " + high + " - " + low + " = " + Math.abs(high - low) + "\n");
			// Step 8
			if (userRoll > computerRoll) {
				userWins++;
				out.append("Round #" + i + " goes to the user.\n\n");
			} else if (userRoll < computerRoll) {
				computerWins++;
				out.append("Round #" + i + " goes to the computer.\n\n");
			} else {
				tieGames++;
				out.append("Round #" + i + " is tied.\n\n");
			}
		}
		// Step 9
		out.append("Rounds Won by Computer: " + computerWins + " out of 25\n");
		out.append("Rounds Won by User: " + userWins + " out of 25\n");
		out.append("Rounds Tied: " + tieGames + " out of 25\n\n");
		if (userWins > computerWins) {
			out.append("The User defeats the Computer, " + userWins + " to " + computerWins + "!");
		} else if (computerWins > userWins) {
			out.append("The Computer defeats the User, " + computerWins + " to " + userWins + "!");
		} else {
			out.append("Tie game!");
		}
		System.out.println(out);
		System.exit(0);
	}
}
