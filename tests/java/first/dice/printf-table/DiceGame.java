import java.util.Random;

public class DiceGame {
    static final int ROUNDS = 25;
    static final int SIDES = 12;

    public static void main(String[] args) {
        Random generator = new Random();
        int cpuScore = 0, playerScore = 0, draws = 0;

        System.out.printf("%5s | %4s | %6s | %4s | %s%n", "Round", "CPU", "Player", "Diff", "Winner");
        System.out.println("------+------+--------+------+-------");
        for (int i = 0; i < ROUNDS; i++) {
            int cpu = 1 + generator.nextInt(SIDES);
            int player = 1 + generator.nextInt(SIDES);
            String result;
            if (cpu == player) {
                result = "Draw";
                draws += 1;
            } else if (cpu > player) {
                result = "CPU";
                cpuScore += 1;
            } else {
                result = "Player";
                playerScore += 1;
            }
            System.out.printf("%5d | %4d | %6d | %4d | %s%n", i + 1, cpu, player, Math.abs(cpu - player), result);
        }

        System.out.printf("%n%8s%8s%8s%n", "CPU", "Player", "Draws");
        System.out.printf("%8d%8d%8d%n%n", cpuScore, playerScore, draws);
        if (cpuScore == playerScore) {
            System.out.println("Tie game!");
        } else {
            System.out.printf("Grand winner: %s%n", cpuScore > playerScore ? "CPU" : "Player");
        }
    }
}
