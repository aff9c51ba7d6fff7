import java.util.Random;

// Prints the whole match as a table, one row for each round.
public class DiceGame {
    public static void main(String[] args) {
        Random rand = new Random();
        int computerWins = 0;
        int userWins = 0;
        int ties = 0;

        System.out.printf("%-7s%10s%8s%13s   %s%n", "Round", "Computer", "User", "Difference", "Winner");
        System.out.println("=================================================");
        for (int round = 1; round <= 25; round++) {
            int computer = rand.nextInt(12) + 1;
            int user = rand.nextInt(12) + 1;
            int difference = Math.abs(computer - user);
            String winner;
            if (computer > user) {
                winner = "Computer";
                computerWins++;
            } else if (user > computer) {
                winner = "User";
                userWins++;
            } else {
                winner = "Tie";
                ties++;
            }
            System.out.printf("%-7d%10d%8d%13d   %s%n", round, computer, user, difference, winner);
        }
        System.out.println("=================================================");
        System.out.printf("%-16s%3d%n", "Computer wins", computerWins);
        System.out.printf("%-16s%3d%n", "User wins", userWins);
        System.out.printf("%-16s%3d%n", "Ties", ties);

        if (computerWins > userWins) {
            System.out.println("Grand winner: Computer");
        } else if (userWins > computerWins) {
            System.out.println("Grand winner: User");
        } else {
            System.out.println("Tie game!");
        }
    }
}
