import static javax.swing.JOptionPane.*;

import java.nio.file.*;
import java.util.Random;

public class RandomGame {
    public static void main(String[] z) throws Exception {
        Random r = new Random();
        Path f = Path.of("s.txt");
        showMessageDialog(null, "Max 10 turns, 0-100 pts each. Stop early: CPU +15%. Most pts wins.");
        String n = showInputDialog("Name?");
        while (showConfirmDialog(null, "Ready?") != 0) { }
        do {
            int p = 0, c = 0, t = 1;
            Files.writeString(f, n + "\tCPU\n===========\n");
            for (; t < 11; t++) {
                if (showConfirmDialog(null, "Turn " + t + "\n" + n + " " + p + " : CPU " + c + "\nStop?") == 0) break;
                int a = r.nextInt(101), b = r.nextInt(101);
                p += a;
                c += b;
                showMessageDialog(null, n + " +" + a + ", CPU +" + b);
                Files.writeString(f, a + "\t" + b + "\n", StandardOpenOption.APPEND);
            }
            if (t < 11) {
                int x = c * 15 / 100;
                c += x;
                Files.writeString(f, "0\t" + x + "\n", StandardOpenOption.APPEND);
            }
            showMessageDialog(null, Files.readString(f) + "\nFinal " + p + " : " + c + "\n" + (p == c ? "Draw" : "Winner: " + (p > c ? n : "CPU")));
        } while (showConfirmDialog(null, "Again?") == 0);
    }
}
