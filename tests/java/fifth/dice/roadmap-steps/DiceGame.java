// MATH 130-605 Dice Game
import java.util.Random;

public class DiceGame
{
    public static void main(String[] args)
    {
        // Step 2: the counters
        int userWins = 0;
        int computerWins = 0;
        int ties = 0;

        // Step 3: the random number generator
        Random rand = new Random();

        // Step 4: play 25 rounds
        for (int i = 1; i <= 25; i++)
        {
            int computerRoll = rand.nextInt(12) + 1;
            System.out.println("Computer Turn Round #" + i);
            System.out.println("- - - - - - - - - - - - - - - -");
            System.out.println("Roll: " + computerRoll);

            int userRoll = rand.nextInt(12) + 1;
            System.out.println("User Turn Round #" + i);
            System.out.println("- - - - - - - - - - - - - - - -");
            System.out.println("Roll: " + userRoll);

            int difference = Math.abs(computerRoll - userRoll);
            System.out.println("The difference between the rolls is " + difference + ".");

            if (userRoll > computerRoll)
            {
                System.out.println("The user wins this round!");
                userWins++;
            }
            else if (computerRoll > userRoll)
            {
                System.out.println("The computer wins this round!");
                computerWins++;
            }
            else
            {
                System.out.println("This round is a tie!");
                ties++;
            }
            System.out.println();
        }

        // Step 9: the results
        System.out.println("Total Number of Computer Wins: " + computerWins);
        System.out.println("Total Number of User Wins: " + userWins);
        System.out.println("Total Number of Tie Games: " + ties);
        System.out.println();

        if (userWins > computerWins)
            System.out.println("The User wins the game!");
        else if (computerWins > userWins)
            System.out.println("The Computer wins the game!");
        else
            System.out.println("Tie game!");
    }
}
