import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Random;
import javax.swing.JOptionPane;

/* Project: human against computer, scores are logged to a text file. */
public class RandomGame {

  public static void main(String[] args) {
    JOptionPane.showMessageDialog(null, "Try to outscore the computer! A turn gives each side 0 to 100 points.\n"
        + "The game lasts 10 turns. Leave before that and the computer earns a 15% bonus.", "Rules", JOptionPane.PLAIN_MESSAGE);
    String who = JOptionPane.showInputDialog(null, "First, what's your name?");
    if (who == null || who.isEmpty()) {
      who = "Player";
    }
    int reply = JOptionPane.showConfirmDialog(null, "Hello " + who + ". Ready to begin?");
    while (reply != JOptionPane.YES_OPTION) {
      reply = JOptionPane.showConfirmDialog(null, "How about now, are you ready?");
    }
    try {
      while (reply == JOptionPane.YES_OPTION) {
        double[] totals = runTurns(who, "game_log.txt");
        String headline = "It ends in a tie!";
        if (totals[0] > totals[1]) {
          headline = "Winner: " + who;
        } else if (totals[0] < totals[1]) {
          headline = "Winner: Computer";
        }
        JOptionPane.showMessageDialog(null, headline + "\n\n" + load("game_log.txt"));
        reply = JOptionPane.showConfirmDialog(null, "Would you like to play again?");
      }
    } catch (IOException e) {
      JOptionPane.showMessageDialog(null, "File problem: " + e.getMessage());
    }
  }

  // index 0 is the human and index 1 is the computer
  public static double[] runTurns(String who, String path) throws IOException {
    String[] buttons = {"Keep playing", "End game"};
    Random picker = new Random();
    double[] totals = new double[2];
    PrintWriter log = new PrintWriter(path);
    log.println("SCOREBOARD");
    log.println("Turn\t\t" + who + "\t\tComputer");
    log.println("****************************************");
    for (int i = 0; i < 10; i++) {
      String info = "Turn " + (i + 1) + " of 10\n";
      info += String.format("%s has %.0f points\nComputer has %.0f points\n", who, totals[0], totals[1]);
      int picked = JOptionPane.showOptionDialog(null, info + "Keep playing or end the game?", "Decide",
          JOptionPane.DEFAULT_OPTION, JOptionPane.QUESTION_MESSAGE, null, buttons, buttons[0]);
      if (picked == 1) {
        double reward = totals[1] * 15 / 100.0;
        log.println("Bonus\t\t0\t\t" + reward);
        totals[1] += reward;
        break;
      }
      int mine = picker.nextInt(101);
      int theirs = picker.nextInt(101);
      JOptionPane.showMessageDialog(null, "Round score\n" + who + " +" + mine + "\nComputer +" + theirs);
      log.println((i + 1) + "\t\t" + mine + "\t\t" + theirs);
      totals[0] += mine;
      totals[1] += theirs;
    }
    log.println("****************************************");
    log.printf("Final\t\t%.0f\t\t%.2f\n", totals[0], totals[1]);
    log.close();
    return totals;
  }

  public static String load(String path) throws IOException {
    StringBuilder sb = new StringBuilder();
    BufferedReader br = new BufferedReader(new FileReader(path));
    String line = br.readLine();
    while (line != null) {
      sb.append(line).append("\n");
      line = br.readLine();
    }
    br.close();
    return sb.toString();
  }
}
