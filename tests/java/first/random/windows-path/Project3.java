import java.io.*;
import java.util.*;
import javax.swing.*;

class RandomGame
{
    static final String PATH = "C:\\Users\\Public\\Documents\\RandomGame.txt";

    public static void main(String[] args) throws IOException
    {
        JOptionPane.showMessageDialog(null, "You play against the computer for 10 turns at most. Points are random, "
                + "0 to 100.\nMost points wins. Giving up adds 15% to the computer's points.");
        String name = JOptionPane.showInputDialog("Hello! What should I call you?");
        String input = "n";
        while (!input.toLowerCase().startsWith("y"))
            input = JOptionPane.showInputDialog(name + ", are you ready? Enter Y or N");

        while (input.toLowerCase().startsWith("y"))
        {
            Random randomNumbers = new Random();
            int total1 = 0;
            int total2 = 0;
            double final2;
            boolean gaveUp = false;
            write("Round\t" + name + "\tComputer", false);
            write("-----\t-----\t--------", true);

            for (int turn = 1; turn <= 10 && !gaveUp; turn++)
            {
                input = JOptionPane.showInputDialog("It is turn " + turn + ".\nYou have " + total1
                        + " points and the computer has " + total2 + " points.\nDo you want to quit now? Enter Y or N");
                if (input.toLowerCase().startsWith("y"))
                    gaveUp = true;
                else
                {
                    int score1 = randomNumbers.nextInt(101);
                    int score2 = randomNumbers.nextInt(101);
                    total1 += score1;
                    total2 += score2;
                    write("Round " + turn + "\t" + score1 + "\t" + score2, true);
                    JOptionPane.showMessageDialog(null, name + " earns " + score1 + " and the computer earns " + score2 + ".");
                }
            }
            final2 = total2;
            if (gaveUp)
            {
                final2 = total2 + total2 * 0.15;
                write("Bonus\t0\t" + total2 * 0.15, true);
            }
            write("Sum\t" + total1 + "\t" + final2, true);

            StringBuilder text = new StringBuilder();
            Scanner inputFile = new Scanner(new File(PATH));
            while (inputFile.hasNext())
                text.append(inputFile.nextLine()).append("\n");
            inputFile.close();
            if (total1 > final2)
                text.append("YOU WIN, " + name + "!");
            else if (total1 < final2)
                text.append("YOU LOSE, " + name + "!");
            else
                text.append("TIE GAME, " + name + "!");
            JOptionPane.showMessageDialog(null, text.toString());
            input = JOptionPane.showInputDialog("Play one more time? Enter Y or N");
        }
        System.exit(0);
    }

    static void write(String line, boolean append) throws IOException
    {
        PrintWriter outputFile = new PrintWriter(new FileWriter(PATH, append));
        outputFile.println(line);
        outputFile.close();
    }
}
