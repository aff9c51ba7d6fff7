import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Random;
import javax.swing.JOptionPane;

/** A game of luck against the computer. */
public class RandomGame {
    private static final String FILE_NAME = "scoreboard.txt";
    private static final String ROW = "%-8s\t%10s\t%10s%n";
    private static final int MAX_TURNS = 10;
    private static final Random RANDOM = new Random();

    public static void main(String[] args) throws IOException {
        tell("Welcome to the Random Game!\n"
                + "1) Every turn, both sides receive between 0 and 100 points.\n"
                + "2) The game lasts up to 10 turns.\n"
                + "3) You may stop sooner, but that adds 15% to the computer's score.\n"
                + "4) Whoever finishes with more points is the winner.");
        String player = JOptionPane.showInputDialog(null, "Please enter your name:");
        if (player == null || player.isBlank()) {
            player = "Player";
        }
        boolean ready = ask("Ready to begin, " + player + "?");
        while (!ready) {
            ready = ask("Take your time. Are you ready now?");
        }
        do {
            String verdict = playGame(player);
            tell(verdict + "\n\n" + Files.readString(Paths.get(FILE_NAME)));
        } while (ask("Would you like to play again?"));
    }

    private static String playGame(String player) throws IOException {
        int human = 0;
        int computer = 0;
        int turn = 1;
        boolean quit = false;
        try (PrintWriter board = new PrintWriter(FILE_NAME, "UTF-8")) {
            board.printf(ROW, "Turn", player, "Computer");
            board.println("=".repeat(42));
            while (turn <= MAX_TURNS && !quit) {
                tell("Turn " + turn);
                tell("Current totals\n" + player + ": " + human + "\nComputer: " + computer);
                quit = ask("Do you want to end the game now?");
                if (!quit) {
                    int humanRound = RANDOM.nextInt(101);
                    int computerRound = RANDOM.nextInt(101);
                    human += humanRound;
                    computer += computerRound;
                    board.printf(ROW, turn, humanRound, computerRound);
                    tell("Points this round\n" + player + ": " + humanRound + "\nComputer: " + computerRound);
                    turn++;
                }
            }
            double computerFinal = computer;
            if (quit) {
                board.printf(ROW, "Bonus", 0, computer * 15 / 100.0);
                computerFinal = computer * 115 / 100.0;
            }
            board.println("=".repeat(42));
            board.printf(ROW, "Final", human, computerFinal);
            return findWinner(player, human, computerFinal);
        }
    }

    private static String findWinner(String player, int human, double computer) {
        if (human == computer) {
            return "The game ends in a tie.";
        }
        return "The winner is " + (human > computer ? player : "the computer") + "!";
    }

    private static void tell(String text) {
        JOptionPane.showMessageDialog(null, text);
    }

    private static boolean ask(String question) {
        int reply = JOptionPane.showConfirmDialog(null, question, "Random Game", JOptionPane.YES_NO_OPTION);
        return reply == JOptionPane.YES_OPTION;
    }
}
