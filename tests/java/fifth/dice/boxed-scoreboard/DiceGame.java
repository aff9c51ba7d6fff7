import java.util.Random;

/**
 * Rolls two twelve-sided dice and prints a scoreboard at the end.
 */
public class DiceGame {

    public static void main(String[] args) {
        final int SIDES = 12;
        final int ROUNDS = 25;
        final String BORDER = "+-----------------+------+";

        Random generator = new Random();
        int cpuScore = 0;
        int playerScore = 0;
        int drawCount = 0;

        for (int round = 0; round < ROUNDS; round++) {
            int cpuDie = 1 + generator.nextInt(SIDES);
            int playerDie = 1 + generator.nextInt(SIDES);

            System.out.printf("======= Round %d of %d =======%n", round + 1, ROUNDS);
            System.out.printf("%-16s%2d%n", "Computer rolls:", cpuDie);
            System.out.printf("%-16s%2d%n", "You roll:", playerDie);
            System.out.printf("%-16s%2d%n", "Difference:", Math.abs(playerDie - cpuDie));

            if (cpuDie == playerDie) {
                drawCount += 1;
                System.out.printf("Result: tie%n%n");
            } else if (cpuDie < playerDie) {
                playerScore += 1;
                System.out.printf("Result: you win%n%n");
            } else {
                cpuScore += 1;
                System.out.printf("Result: computer wins%n%n");
            }
        }

        System.out.println("     FINAL SCOREBOARD");
        System.out.println(BORDER);
        System.out.printf("| %-15s | %4d |%n", "Computer wins", cpuScore);
        System.out.printf("| %-15s | %4d |%n", "Your wins", playerScore);
        System.out.printf("| %-15s | %4d |%n", "Ties", drawCount);
        System.out.println(BORDER);

        if (cpuScore == playerScore) {
            System.out.println("Tie game!");
        } else {
            String champion = cpuScore > playerScore ? "the computer" : "you";
            System.out.println("Grand winner: " + champion + "!");
        }
    }
}
