import java.io.File;
import java.io.FileWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Random;
import java.util.Scanner;
import javax.swing.JOptionPane;

public class RandomGame {
  static File log = new File("points.txt");

  public static void main(String[] args) throws IOException {
    JOptionPane.showMessageDialog(null, "RULES\nYou play against the computer for 10 turns or fewer."
        + "\nOn a turn you both get a random score from 0 to 100."
        + "\nQuitting early gives the computer 15% extra.\nMost points wins.");
    String userName = JOptionPane.showInputDialog("Name:");
    boolean started = false;
    while (!started) {
      started = saysYes("Hi " + userName + ". Ready to start the game?");
    }

    Random r = new Random();
    boolean playing = true;
    while (playing) {
      int[] sum = {0, 0}; // first is the human, second is the computer
      int done = 0;
      write(false, "Round\t\t" + userName + "\t\tComputer");
      write(true, "________________________________________");

      while (done < 10 && saysYes("Turn " + (done + 1) + "\nTotal for " + userName + " = " + sum[0]
          + "\nTotal for Computer = " + sum[1] + "\nContinue playing? No ends the game.")) {
        int h = r.nextInt(101);
        int c = r.nextInt(101);
        sum[0] += h;
        sum[1] += c;
        done++;
        write(true, done + "\t\t" + h + "\t\t" + c);
        JOptionPane.showMessageDialog(null, "Round score\n" + userName + " +" + h + "\nComputer +" + c);
      }

      // work in hundredths of a point so that nothing gets rounded
      int humanEnd = sum[0] * 100;
      int compEnd = sum[1] * 100;
      if (done < 10) {
        int bonus = sum[1] * 15;
        compEnd += bonus;
        write(true, "Bonus\t\t0\t\t" + bonus / 100.0);
      }
      write(true, "Totals\t\t" + sum[0] + "\t\t" + compEnd / 100.0);

      String result = "Tie game.";
      if (humanEnd > compEnd) {
        result = "Congratulations " + userName + ", you won!";
      } else if (humanEnd < compEnd) {
        result = "Sorry " + userName + ", the computer won.";
      }
      JOptionPane.showMessageDialog(null, "GAME OVER\n" + result + "\n\n" + readLog());
      playing = saysYes("Play again?");
    }
    System.exit(0);
  }

  public static boolean saysYes(String prompt) {
    String typed = JOptionPane.showInputDialog(prompt + " (yes/no)");
    while (typed != null && !typed.trim().toLowerCase().matches("y|yes|n|no")) {
      typed = JOptionPane.showInputDialog("Please type yes or no.\n" + prompt);
    }
    return typed != null && typed.trim().toLowerCase().startsWith("y");
  }

  public static void write(boolean append, String row) throws IOException {
    PrintWriter pw = new PrintWriter(new FileWriter(log, append));
    pw.println(row);
    pw.close();
  }

  public static String readLog() throws IOException {
    Scanner reader = new Scanner(log);
    String all = "";
    while (reader.hasNextLine()) {
      all = all + reader.nextLine() + "\n";
    }
    reader.close();
    return all;
  }
}
