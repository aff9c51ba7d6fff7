import java.io.File;
import java.io.FileNotFoundException;
import java.io.PrintStream;
import java.util.Scanner;
import javax.swing.JOptionPane;

public class RandomGame {
    static final String RULE = "+-------+------------+------------+";
    static final String ROW = "| %-5s | %10s | %10s |%n";

    public static void main(String[] args) throws FileNotFoundException {
        box("*** POINT STORM ***\n-> 10 turns at most\n-> 0..100 points each per turn\n-> leave early = +15% for COMPUTER\n-> top score wins");
        String tag = JOptionPane.showInputDialog(">>> ENTER YOUR NAME <<<").toUpperCase();
        while (!yes(">>> READY, " + tag + "? <<<")) {
            box("... zZz ...");
        }
        do {
            storm(tag);
        } while (yes(">>> PLAY AGAIN? <<<"));
    }

    static void storm(String tag) throws FileNotFoundException {
        File grid = new File("grid.dat");
        PrintStream out = new PrintStream(grid);
        out.println(RULE);
        out.printf(ROW, "TURN", "COMPUTER", tag);
        out.println(RULE);
        long[] sum = {0, 0};
        for (int i = 0; i < 10; i++) {
            String bar = "[" + "#".repeat(i) + ".".repeat(10 - i) + "]";
            if (!yes("TURN " + (i + 1) + " " + bar + "\nCOMPUTER ==> " + sum[0] + "\n" + tag + " ==> " + sum[1]
                    + "\nYES = keep playing, NO = end the game")) {
                long boost = Math.round(sum[0] * 1.15) - sum[0];
                sum[0] += boost;
                out.printf(ROW, "+15%", boost, 0);
                break;
            }
            int mine = points();
            int its = points();
            sum[0] += its;
            sum[1] += mine;
            out.printf(ROW, i + 1, its, mine);
            box("~ THIS TURN ~\nCOMPUTER [" + its + "]\n" + tag + " [" + mine + "]");
        }
        out.println(RULE);
        out.printf(ROW, "SUM", sum[0], sum[1]);
        out.println(RULE);
        out.close();

        String banner = sum[0] == sum[1] ? "DEAD HEAT" : sum[0] > sum[1] ? "COMPUTER WINS" : tag + " WINS";
        try (Scanner all = new Scanner(grid)) {
            box("*~*~* " + banner + " *~*~*\n" + all.useDelimiter("\\Z").next());
        }
    }

    static int points() {
        return new java.util.Random().nextInt(101);
    }

    static void box(String s) {
        JOptionPane.showMessageDialog(null, "====================\n" + s + "\n====================");
    }

    static boolean yes(String s) {
        return JOptionPane.showConfirmDialog(null, s, "POINT STORM", JOptionPane.YES_NO_OPTION) == 0;
    }
}
