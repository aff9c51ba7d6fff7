import java.io.File;
import java.io.FileWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Random;
import java.util.Scanner;
import javax.swing.JOptionPane;

public class RandomGame {
  static String name;

  public static void main(String[] args) {
    JOptionPane.showMessageDialog(null, "How it works:\n- you and the computer get 0 to 100 points a turn"
        + "\n- 10 turns max\n- quit early = computer gets 15% extra\n- high score wins");
    try {
      do {
        name = JOptionPane.showInputDialog("Name:");
      } while (name != null && name.isBlank());
      if (name == null) {
        name = "Player";
      }
      int answer = JOptionPane.NO_OPTION;
      while (answer != JOptionPane.YES_OPTION) {
        answer = JOptionPane.showConfirmDialog(null, "Ready " + name + "?");
      }
      while (answer == JOptionPane.YES_OPTION) {
        game();
        answer = JOptionPane.showConfirmDialog(null, "Play again?");
      }
    } catch (IOException e) {
      JOptionPane.showMessageDialog(null, "File problem: " + e.getMessage());
    }
  }

  static void game() throws IOException {
    Random r = new Random();
    int[] totals = new int[2]; // 0 is the human, 1 is the computer
    int turns = 0;
    save("Turn\t" + name + "\tComputer", false);
    save("----\t------\t--------", true);
    while (turns < 10 && keepGoing(turns + 1, totals)) {
      turns++;
      int[] points = new int[2];
      for (int i = 0; i < 2; i++) {
        points[i] = r.nextInt(101);
        totals[i] += points[i];
      }
      save(turns + "\t" + points[0] + "\t" + points[1], true);
      JOptionPane.showMessageDialog(null, "Round score - " + name + " " + points[0] + ", Computer " + points[1]);
    }
    double computerFinal = totals[1];
    if (turns < 10) {
      computerFinal = totals[1] * 115 / 100.0;
      save("Bonus\t0\t" + (totals[1] * 15 / 100.0), true);
    }
    save("Total\t" + totals[0] + "\t" + computerFinal, true);

    StringBuilder board = new StringBuilder();
    try (Scanner in = new Scanner(new File("points.txt"))) {
      while (in.hasNextLine()) {
        board.append("\n").append(in.nextLine().replace("\t", "      "));
      }
    }
    if (totals[0] > computerFinal) {
      JOptionPane.showMessageDialog(null, "Winner: " + name + "\n" + board);
    } else if (totals[0] < computerFinal) {
      JOptionPane.showMessageDialog(null, "Winner: Computer\n" + board);
    } else {
      JOptionPane.showMessageDialog(null, "Tie game, same score.\n" + board);
    }
  }

  static boolean keepGoing(int turn, int[] totals) {
    String text = "Turn " + turn + "\nTotals - " + name + " " + totals[0] + ", Computer " + totals[1]
        + "\nContinue? Yes to keep playing, No to end the game.";
    return JOptionPane.showConfirmDialog(null, text) == JOptionPane.YES_OPTION;
  }

  static void save(String line, boolean append) throws IOException {
    try (PrintWriter pw = new PrintWriter(new FileWriter("points.txt", append))) {
      pw.println(line);
    }
  }
}
