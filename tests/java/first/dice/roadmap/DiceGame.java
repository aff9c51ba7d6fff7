import java.util.Random;

public class DiceGame {
    public static void main(String[] args) {
        int userWins = 0;
        int computerWins = 0;
        int ties = 0;
        Random rand = new Random();

        for (int round = 1; round <= 25; round++) {
            int computerRoll = rand.nextInt(12) + 1;
            System.out.println("Computer Turn Round #" + round);
            System.out.println("- - - - - - - - - - - - - - - -");
            System.out.println("Roll: " + computerRoll);

            int userRoll = rand.nextInt(12) + 1;
            System.out.println("User Turn Round #" + round);
            System.out.println("- - - - - - - - - - - - - - - -");
            System.out.println("Roll: " + userRoll);

            int difference = Math.abs(computerRoll - userRoll);
            System.out.println("The difference between the rolls is " + difference + ".");
            if (userRoll > computerRoll) {
                System.out.println("The user wins this round!");
                userWins++;
            } else if (computerRoll > userRoll) {
                System.out.println("The computer wins this round!");
                computerWins++;
            } else {
                System.out.println("This round is a tie!");
                ties++;
            }
            System.out.println();
        }

        System.out.println("Total Number of Computer Wins: " + computerWins);
        System.out.println("Total Number of User Wins: " + userWins);
        System.out.println("Total Number of Tie Games: " + ties);
        System.out.println();
        if (userWins > computerWins) {
            System.out.println("The User wins the game!");
        } else if (computerWins > userWins) {
            System.out.println("The Computer wins the game!");
        } else {
            System.out.println("Tie game!");
        }
    }
}
