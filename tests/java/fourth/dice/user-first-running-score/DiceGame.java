import java.util.Random;

/*
 * Dice game with a scoreboard after every round.
 */
public class DiceGame
{
    public static void main(String[] args)
    {
        final int SIDES = 12;
        final int ROUNDS = 25;
        Random generator = new Random();
        int playerScore = 0;
        int cpuScore = 0;
        int tieScore = 0;

        for (int n = 1; n <= ROUNDS; n++)
        {
            int playerDie = 1 + generator.nextInt(SIDES);
            int cpuDie = 1 + generator.nextInt(SIDES);
            System.out.println("ROUND " + n);
            System.out.println("\tPlayer's die: " + playerDie);
            System.out.println("\tCPU's die:    " + cpuDie);
            System.out.println("\tDifference:   " + Math.abs(playerDie - cpuDie));
            if (playerDie > cpuDie)
            {
                playerScore += 1;
                System.out.println("\tPlayer takes the round.");
            }
            if (playerDie < cpuDie)
            {
                cpuScore += 1;
                System.out.println("\tCPU takes the round.");
            }
            if (playerDie == cpuDie)
            {
                tieScore += 1;
                System.out.println("\tThe round is a draw.");
            }
            System.out.println("\tScore so far: Player " + playerScore + ", CPU " + cpuScore + ", Draws " + tieScore);
        }

        System.out.println("\nFINAL RESULTS");
        System.out.println("Rounds won by Player: " + playerScore);
        System.out.println("Rounds won by CPU: " + cpuScore);
        System.out.println("Rounds drawn: " + tieScore);
        if (playerScore > cpuScore)
        {
            System.out.println("*** PLAYER IS THE CHAMPION ***");
        }
        else if (playerScore < cpuScore)
        {
            System.out.println("*** CPU IS THE CHAMPION ***");
        }
        else
        {
            System.out.println("*** Tie game! ***");
        }
    }
}
