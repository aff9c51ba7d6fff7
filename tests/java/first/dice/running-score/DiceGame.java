import java.util.Random;

public class DiceGame {
    private static int playerWins;
    private static int computerWins;
    private static int ties;

    public static void main(String[] args) {
        for (int left = 25; left > 0; left--) {
            playRound(26 - left);
        }
        summary();
    }

    private static int d12() {
        return new Random().nextInt(12) + 1;
    }

    private static void playRound(int number) {
        int c = d12();
        int p = d12();
        System.out.println(String.format("Round %02d: Computer %d vs. Player %d", number, c, p));
        if (p > c) {
            playerWins++;
            System.out.println("  Player beats Computer");
        } else if (c > p) {
            computerWins++;
            System.out.println("  Computer beats Player");
        } else {
            ties++;
            System.out.println("  Stalemate");
        }
        System.out.println("  Difference = " + Math.abs(c - p));
        System.out.println("  Score so far: Computer " + computerWins + ", Player " + playerWins);
    }

    private static void summary() {
        System.out.println();
        System.out.println("Computer victories: " + computerWins);
        System.out.println("Player victories: " + playerWins);
        System.out.println("Stalemates: " + ties);
        System.out.println(playerWins == computerWins ? "Tie game!"
                : playerWins > computerWins ? "Player has won it all!" : "Computer has won it all!");
        System.out.println("Thank you for playing.");
    }
}
