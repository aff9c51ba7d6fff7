import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Random;
import java.util.Scanner;
import javax.swing.JOptionPane;

public class RandomGame {
    public static void main(String[] args) throws IOException {
        Random rand = new Random();
        JOptionPane.showMessageDialog(null, "Each turn, you and the computer get 0 to 100 random points.\n"
                + "There are up to 10 turns. If you stop early, the computer gets a 15% bonus.\n"
                + "The highest final score wins.");
        String name = JOptionPane.showInputDialog("What is your name?");
        int ready;
        do {
            ready = JOptionPane.showConfirmDialog(null, "Are you ready, " + name + "?", "Ready", JOptionPane.YES_NO_OPTION);
        } while (ready != JOptionPane.YES_OPTION);

        int again;
        do {
            int player = 0;
            double computer = 0;
            PrintWriter out = new PrintWriter("scores.txt");
            out.println("Turn\t" + name + "\tComputer");
            out.println("------------------------------");
            for (int turn = 1; turn <= 10; turn++) {
                int keep = JOptionPane.showConfirmDialog(null, "Turn " + turn + "\n" + name + ": " + player
                        + "\nComputer: " + (int) computer + "\nDo you want to keep playing? (No ends the game)",
                        "Random Game", JOptionPane.YES_NO_OPTION);
                if (keep != JOptionPane.YES_OPTION) {
                    double bonus = computer * 15 / 100;
                    computer += bonus;
                    out.printf("Bonus\t0\t%.2f%n", bonus);
                    break;
                }
                int p = rand.nextInt(101);
                int c = rand.nextInt(101);
                player += p;
                computer += c;
                out.println(turn + "\t" + p + "\t" + c);
                JOptionPane.showMessageDialog(null, name + " scored " + p + ".\nThe computer scored " + c + ".");
            }
            out.printf("Total\t%d\t%.2f%n", player, computer);
            out.close();

            String message;
            if (player > computer) {
                message = name + " wins!\n\n";
            } else if (computer > player) {
                message = "The computer wins!\n\n";
            } else {
                message = "It's a tie!\n\n";
            }
            Scanner file = new Scanner(new File("scores.txt"));
            while (file.hasNextLine()) {
                message += file.nextLine().replace("\t", "        ") + "\n";
            }
            file.close();
            JOptionPane.showMessageDialog(null, message);
            again = JOptionPane.showConfirmDialog(null, "Play again, " + name + "?", "Again", JOptionPane.YES_NO_OPTION);
        } while (again == JOptionPane.YES_OPTION);
    }
}
