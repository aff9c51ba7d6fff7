import java.util.Random;

// MATH 130 dice game, following the roadmap
public class DiceGame
{
    public static void main(String[] args)
    {
        // Step 2
        int userWins = 0;
        int computerWins = 0;
        int ties = 0;

        // Step 3
        Random rand = new Random();

        // Steps 4 to 8
        for (int round = 1; round <= 25; round++)
        {
            int computerRoll = rand.nextInt(12) + 1;
            System.out.println("Computer Turn Round #" + round);
            System.out.println("- - - - - - - - - - - - - - - -");
            System.out.println("Roll: " + computerRoll);

            int userRoll = rand.nextInt(12) + 1;
            System.out.println("User Turn Round #" + round);
            System.out.println("- - - - - - - - - - - - - - - -");
            System.out.println("Roll: " + userRoll);

            System.out.println("The difference between the rolls is " + Math.abs(computerRoll - userRoll) + ".");

            if (computerRoll > userRoll)
            {
                System.out.println("The computer wins this round!");
                computerWins++;
            }
            else if (userRoll > computerRoll)
            {
                System.out.println("The user wins this round!");
                userWins++;
            }
            else
            {
                System.out.println("This round is a tie!");
                ties++;
            }
            System.out.println();
        }

        // Step 9
        System.out.println("Total Number of Computer Wins: " + computerWins);
        System.out.println("Total Number of User Wins: " + userWins);
        System.out.println("Total Number of Tie Games: " + ties);
        System.out.println();

        if (computerWins > userWins)
            System.out.println("The Computer wins the game!");
        else if (computerWins < userWins)
            System.out.println("The User wins the game!");
        else
            System.out.println("Tie game!");
    }
}
