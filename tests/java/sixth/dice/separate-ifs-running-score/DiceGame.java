import java.util.*;

public class DiceGame {

	public static void main(String[] args) {
		Random r = new Random();
		int compDie;
		int playerDie;
		int diff;
		int compCount = 0;
		int playerCount = 0;
		int tieCount = 0;

		System.out.println("Welcome to my dice game, good luck!");
		for (int x = 1; x < 26; x++) {
			System.out.println("========== ROUND " + x + " ==========");
			compDie = r.nextInt(12);
			compDie = compDie + 1; //so it is not 0 to 11
			System.out.println("Computer rolls a " + compDie);
			playerDie = r.nextInt(12);
			playerDie = playerDie + 1;
			System.out.println("Player rolls a " + playerDie);
			diff = compDie - playerDie;
			diff = Math.abs(diff);
			System.out.println("That is a difference of " + diff);

			if (compDie < playerDie) {
				playerCount = playerCount + 1;
				System.out.println("Player won round " + x);
			}
			if (compDie > playerDie) {
				compCount = compCount + 1;
				System.out.println("Computer won round " + x);
			}
			if (compDie == playerDie) {
				tieCount = tieCount + 1;
				System.out.println("Tie in round " + x);
			}
			System.out.println("(score so far " + compCount + "-" + playerCount + ")");
		}

		System.out.println("========== GAME OVER ==========");
		if (playerCount > compCount) {
			System.out.println("The overall winner is the Player!!");
		}
		if (compCount > playerCount) {
			System.out.println("The overall winner is the Computer!!");
		}
		if (compCount == playerCount) {
			System.out.println("Tie game!");
		}
		System.out.println("Computer wins: " + compCount);
		System.out.println("Player wins: " + playerCount);
		System.out.println("Ties: " + tieCount);
		System.out.println("Thanks for playing");
	}

}
