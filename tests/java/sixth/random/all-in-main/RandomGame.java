import java.io.*;
import java.util.Random;
import java.util.Scanner;
import javax.swing.JOptionPane;

public class RandomGame
{
    public static void main(String[] args) throws IOException
    {
        Random rand = new Random();
        JOptionPane.showMessageDialog(null, "Each turn you and the computer get 0 to 100 random points, for up to 10 turns.\n"
            + "If you end the game early the computer gets a 15% bonus.\nThe highest score wins.");
        String name = JOptionPane.showInputDialog("What is your name?");
        int ready = JOptionPane.NO_OPTION;
        while (ready != JOptionPane.YES_OPTION)
        {
            ready = JOptionPane.showConfirmDialog(null, "Are you ready to start, " + name + "?", "Ready", JOptionPane.YES_NO_OPTION);
        }

        int again;
        do
        {
            PrintWriter outFile = new PrintWriter("scores.txt");
            outFile.println("Turn\t" + name + "\tComputer");
            outFile.println("--------------------------------");
            int playerTotal = 0;
            double computerTotal = 0;
            boolean quit = false;
            int turn = 1;
            while (turn <= 10 && !quit)
            {
                int choice = JOptionPane.showConfirmDialog(null, "Turn " + turn + "\n" + name + ": " + playerTotal
                    + "\nComputer: " + (int) computerTotal + "\nDo you want to end the game now?", "Random Game", JOptionPane.YES_NO_OPTION);
                if (choice == JOptionPane.YES_OPTION)
                {
                    quit = true;
                }
                else
                {
                    int playerPoints = rand.nextInt(101);
                    int computerPoints = rand.nextInt(101);
                    playerTotal += playerPoints;
                    computerTotal += computerPoints;
                    outFile.println(turn + "\t" + playerPoints + "\t" + computerPoints);
                    JOptionPane.showMessageDialog(null, name + " got " + playerPoints + " points.\nThe computer got " + computerPoints + " points.");
                    turn++;
                }
            }
            if (quit)
            {
                double bonus = computerTotal * 15 / 100;
                computerTotal += bonus;
                outFile.printf("Bonus\t0\t%.2f%n", bonus);
            }
            outFile.printf("Total\t%d\t%.2f%n", playerTotal, computerTotal);
            outFile.close();

            String message;
            if (playerTotal > computerTotal)
                message = name + " wins!\n\n";
            else if (computerTotal > playerTotal)
                message = "The computer wins!\n\n";
            else
                message = "It's a tie!\n\n";

            Scanner inFile = new Scanner(new File("scores.txt"));
            while (inFile.hasNextLine())
            {
                message += inFile.nextLine() + "\n";
            }
            inFile.close();
            JOptionPane.showMessageDialog(null, message);
            again = JOptionPane.showConfirmDialog(null, "Do you want to play again?", "Random Game", JOptionPane.YES_NO_OPTION);
        } while (again == JOptionPane.YES_OPTION);
        System.exit(0);
    }
}
