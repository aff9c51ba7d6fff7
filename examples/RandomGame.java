import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.swing.JOptionPane;

/** A model-written solution of the Random Game. Try: oddsbox check random examples/RandomGame.java */
public class RandomGame {
    private static final String FILE = "scores.txt";
    private static final Random RAND = new Random();

    public static void main(String[] args) throws IOException {
        tell("Each turn, you and the computer get 0 to 100 points, for at most 10 turns.\n"
                + "If you end the game early, the computer gets a 15% bonus. The higher score wins.");
        String name = JOptionPane.showInputDialog("What is your name?");
        while (!ask("Ready, " + name + "?")) {
            tell("No hurry.");
        }
        do {
            play(name);
        } while (ask("Play again?"));
    }

    private static void play(String name) throws IOException {
        int player = 0;
        int computer = 0;
        try (PrintWriter table = new PrintWriter(FILE)) {
            table.println("Turn\t" + name + "\tComputer");
            table.println("------------------------");
            for (int turn = 1; turn <= 10; turn++) {
                if (!ask("Turn " + turn + "\n" + name + ": " + player + "\nComputer: " + computer + "\nKeep playing?")) {
                    int bonus = computer * 15 / 100;
                    computer += bonus;
                    table.println("Bonus\t0\t" + bonus);
                    break;
                }
                int playerPoints = RAND.nextInt(101);
                int computerPoints = RAND.nextInt(101);
                player += playerPoints;
                computer += computerPoints;
                table.println(turn + "\t" + playerPoints + "\t" + computerPoints);
                tell(name + " scores " + playerPoints + ", and the computer scores " + computerPoints + ".");
            }
            table.println("Total\t" + player + "\t" + computer);
        }
        String result = player > computer ? name + " wins!" : computer > player ? "The computer wins." : "It's a tie.";
        tell(result + "\n\n" + Files.readString(Path.of(FILE)));
    }

    private static void tell(String message) {
        JOptionPane.showMessageDialog(null, message);
    }

    private static boolean ask(String question) {
        int answer = JOptionPane.showConfirmDialog(null, question, "Random Game", JOptionPane.YES_NO_OPTION);
        return answer == JOptionPane.YES_OPTION;
    }
}
