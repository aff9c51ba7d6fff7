import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Random;
import javax.swing.JOptionPane;

public class RandomGame {
    private static final int MAX_TURNS = 10;
    private static final int MAX_POINTS = 100;
    private static final double BONUS_RATE = 0.15;
    private static final String FILE_NAME = "scoreboard.txt";
    private static final Random RNG = new Random();

    public static void main(String[] args) throws IOException {
        say("Rules: every turn we each draw between 0 and 100 points. There are 10 turns at most.\n"
                + "You can stop sooner, but then the computer adds 15% to its score. Most points wins!");
        String player = JOptionPane.showInputDialog(null, "Please enter your name:");
        while (!ask(player + ", are you ready?")) {
            say("No problem, take your time.");
        }
        do {
            playGame(player);
        } while (ask("Play again, " + player + "?"));
    }

    private static void playGame(String player) throws IOException {
        int human = 0;
        int cpu = 0;
        try (PrintWriter out = new PrintWriter(FILE_NAME)) {
            writeRow(out, "Round", player, "Computer");
            out.println("=".repeat(36));
            for (int t = 1; t <= MAX_TURNS; t++) {
                String status = String.format("Turn %d%nTotals: %s %d, Computer %d%n", t, player, human, cpu);
                if (!ask(status + "Keep playing? (No ends the game)")) {
                    int extra = (int) Math.round(cpu * BONUS_RATE);
                    cpu += extra;
                    writeRow(out, "Bonus", 0, extra);
                    break;
                }
                int h = draw();
                int c = draw();
                human += h;
                cpu += c;
                writeRow(out, t, h, c);
                say(String.format("This round: %s scored %d, Computer scored %d", player, h, c));
            }
        }
        say(verdict(player, human, cpu) + "\nFinal score: " + player + " " + human + ", Computer " + cpu);
        say(Files.readString(Paths.get(FILE_NAME)));
    }

    private static int draw() {
        return RNG.nextInt(MAX_POINTS + 1);
    }

    private static String verdict(String player, int human, int cpu) {
        if (human == cpu) {
            return "The game is a tie.";
        }
        return "The winner is " + (human > cpu ? player : "the computer") + "!";
    }

    private static void writeRow(PrintWriter out, Object label, Object left, Object right) {
        out.printf("%-8s\t%-12s\t%s%n", label, left, right);
    }

    private static void say(String text) {
        JOptionPane.showMessageDialog(null, text, "Random Game", JOptionPane.INFORMATION_MESSAGE);
    }

    private static boolean ask(String question) {
        int button = JOptionPane.showConfirmDialog(null, question, "Random Game", JOptionPane.YES_NO_OPTION);
        return button == JOptionPane.YES_OPTION;
    }
}
