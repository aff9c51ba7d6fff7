import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.swing.JOptionPane;

public class RandomGame {
    private static final Path RESULTS = Path.of("results.txt");
    private static final String TITLE = "Random Game";

    public static void main(String[] args) throws IOException {
        inform("RULES\n1. Both players draw between 0 and 100 points per turn.\n2. A game lasts at most 10 turns."
                + "\n3. Ending early awards the computer a 15% bonus.\n4. The higher final score wins.");
        String name = JOptionPane.showInputDialog(null, "Please enter your name:", TITLE, JOptionPane.QUESTION_MESSAGE);
        boolean ready = false;
        while (!ready) {
            ready = choose(name + ", are you ready to begin?", "Yes", "No");
        }
        boolean playing = true;
        while (playing) {
            String outcome = runGame(name);
            inform("<html><h3>" + outcome + "</h3><pre>"
                    + String.join("<br>", Files.readAllLines(RESULTS)) + "</pre></html>");
            playing = choose("Would you like to play again, " + name + "?", "Play again", "Exit");
        }
    }

    private static String runGame(String name) throws IOException {
        Random generator = new Random();
        List<String> rows = new ArrayList<>();
        rows.add(row("TURN", name, "COMPUTER"));
        rows.add("-".repeat(42));
        int playerTotal = 0;
        int computerTotal = 0;
        double bonus = 0;
        for (int turn = 1; turn <= 10; turn++) {
            String status = String.format("Turn %d of 10\n\nTotal for %s: %d\nTotal for the computer: %d\n\n",
                    turn, name, playerTotal, computerTotal);
            if (!choose(status + "Keep playing or end the game?", "Keep playing", "End game")) {
                bonus = computerTotal * 15 / 100.0;
                rows.add(row("15% bonus", 0, String.format("%.2f", bonus)));
                break;
            }
            int playerPoints = generator.nextInt(101);
            int computerPoints = generator.nextInt(101);
            playerTotal += playerPoints;
            computerTotal += computerPoints;
            rows.add(row(turn, playerPoints, computerPoints));
            inform(String.format("Points this turn\n%s: +%d\nComputer: +%d", name, playerPoints, computerPoints));
        }
        double computerFinal = computerTotal + bonus;
        rows.add("-".repeat(42));
        rows.add(row("TOTAL", playerTotal, String.format("%.2f", computerFinal)));
        Files.write(RESULTS, rows);
        if (playerTotal == computerFinal) {
            return "The game is a tie.";
        }
        return "The winner is " + (playerTotal > computerFinal ? name : "the computer") + ".";
    }

    private static String row(Object label, Object left, Object right) {
        return String.format("%-10s\t%10s\t%10s", label, left, right);
    }

    private static boolean choose(String question, String first, String second) {
        String[] buttons = {first, second};
        return JOptionPane.showOptionDialog(null, question, TITLE, JOptionPane.DEFAULT_OPTION,
                JOptionPane.QUESTION_MESSAGE, null, buttons, first) == 0;
    }

    private static void inform(String text) {
        JOptionPane.showMessageDialog(null, text, TITLE, JOptionPane.INFORMATION_MESSAGE);
    }
}
