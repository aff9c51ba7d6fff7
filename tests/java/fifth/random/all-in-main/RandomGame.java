import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Random;
import java.util.Scanner;
import javax.swing.JOptionPane;

public class RandomGame
{
    public static void main(String[] args) throws IOException
    {
        Random rand = new Random();
        int again;

        JOptionPane.showMessageDialog(null, "Rules: each turn you and the computer get 0 to 100 random points.\n"
                + "There are at most 10 turns. If you end the game early, the computer gets a 15% bonus.\n"
                + "The highest final score wins.");
        String name = JOptionPane.showInputDialog("What is your name?");

        do
        {
            int ready = JOptionPane.NO_OPTION;
            while (ready != JOptionPane.YES_OPTION)
                ready = JOptionPane.showConfirmDialog(null, name + ", are you ready to start?",
                        "Random Game", JOptionPane.YES_NO_OPTION);

            PrintWriter outputFile = new PrintWriter("scores.txt");
            outputFile.println("Turn\t" + name + "\tComputer");
            outputFile.println("--------------------------------");
            int playerTotal = 0;
            int computerTotal = 0;
            double bonus = 0;

            for (int turn = 1; turn <= 10; turn++)
            {
                int choice = JOptionPane.showConfirmDialog(null, "Turn " + turn + "\n" + name + "'s total: "
                        + playerTotal + "\nComputer's total: " + computerTotal + "\nDo you want to keep playing?",
                        "Random Game", JOptionPane.YES_NO_OPTION);
                if (choice != JOptionPane.YES_OPTION)
                {
                    bonus = computerTotal * 15 / 100.0;
                    outputFile.println("Bonus\t0\t" + bonus);
                    break;
                }
                int playerPoints = rand.nextInt(101);
                int computerPoints = rand.nextInt(101);
                playerTotal += playerPoints;
                computerTotal += computerPoints;
                outputFile.println(turn + "\t" + playerPoints + "\t" + computerPoints);
                JOptionPane.showMessageDialog(null, name + " got " + playerPoints + " points.\n"
                        + "The computer got " + computerPoints + " points.");
            }

            double computerFinal = computerTotal + bonus;
            outputFile.printf("Total\t%d\t%.2f%n", playerTotal, computerFinal);
            outputFile.close();

            String message;
            if (playerTotal > computerFinal)
                message = name + " wins!\n\n";
            else if (computerFinal > playerTotal)
                message = "The computer wins!\n\n";
            else
                message = "It's a tie!\n\n";

            // read the scoreboard back from the file
            Scanner inputFile = new Scanner(new File("scores.txt"));
            while (inputFile.hasNextLine())
                message += inputFile.nextLine().replace("\t", "        ") + "\n";
            inputFile.close();
            JOptionPane.showMessageDialog(null, message);

            again = JOptionPane.showConfirmDialog(null, "Do you want to play again, " + name + "?",
                    "Random Game", JOptionPane.YES_NO_OPTION);
        } while (again == JOptionPane.YES_OPTION);
    }
}
