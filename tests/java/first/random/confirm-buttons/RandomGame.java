import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Random;
import java.util.Scanner;
import javax.swing.JOptionPane;

public class RandomGame {
    public static void main(String[] args) throws IOException {
        JOptionPane.showMessageDialog(null, "Each turn you and the computer get 0 to 100 points.\n"
                + "There are 10 turns. If you stop early the computer gets a 15% bonus.\nThe highest score wins.");
        String name = JOptionPane.showInputDialog("What is your name?");
        int ready = JOptionPane.NO_OPTION;
        while (ready != JOptionPane.YES_OPTION) {
            ready = JOptionPane.showConfirmDialog(null, "Are you ready, " + name + "?", "Ready", JOptionPane.YES_NO_OPTION);
        }
        Random rand = new Random();
        int again;
        do {
            int human = 0, computer = 0;
            PrintWriter out = new PrintWriter("scores.txt");
            out.println("Turn\t" + name + "\tComputer");
            out.println("------------------------");
            for (int turn = 1; turn <= 10; turn++) {
                int keep = JOptionPane.showConfirmDialog(null, "Turn " + turn + "\n" + name + ": " + human
                        + "\nComputer: " + computer + "\nKeep playing?", "Random Game", JOptionPane.YES_NO_OPTION);
                if (keep != JOptionPane.YES_OPTION) {
                    int bonus = (int) Math.round(computer * 0.15);
                    computer += bonus;
                    out.println("Bonus\t0\t" + bonus);
                    break;
                }
                int humanPoints = rand.nextInt(101);
                int computerPoints = rand.nextInt(101);
                human += humanPoints;
                computer += computerPoints;
                out.println(turn + "\t" + humanPoints + "\t" + computerPoints);
                JOptionPane.showMessageDialog(null, name + " got " + humanPoints + " points.\nComputer got " + computerPoints + " points.");
            }
            out.println("Total\t" + human + "\t" + computer);
            out.close();

            String message;
            if (human > computer) {
                message = name + " wins!";
            } else if (computer > human) {
                message = "The computer wins!";
            } else {
                message = "It's a tie!";
            }
            Scanner file = new Scanner(new File("scores.txt"));
            while (file.hasNextLine()) {
                message += "\n" + file.nextLine();
            }
            file.close();
            JOptionPane.showMessageDialog(null, message);
            again = JOptionPane.showConfirmDialog(null, "Play again?", "Random Game", JOptionPane.YES_NO_OPTION);
        } while (again == JOptionPane.YES_OPTION);
    }
}
