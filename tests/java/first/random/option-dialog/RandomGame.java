package project2;

import static javax.swing.JOptionPane.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

public class RandomGame {
    public static void main(String[] args) throws IOException {
        showMessageDialog(null, "Draw up to ten cards worth 0 to 100. So does the CPU, and the most points wins.\n"
                + "Walking away early gives the CPU 15% extra.");
        String who = showInputDialog("Type your name");
        while (choose("Ready to go, " + who + "?", "I'm ready", "Not yet") != 0) {
            showMessageDialog(null, "I will ask again.");
        }
        boolean replay = true;
        while (replay) {
            match(who, new Random());
            replay = choose("One more game, " + who + "?", "Play again", "Exit") == 0;
        }
    }

    static int choose(String text, String... buttons) {
        return showOptionDialog(null, text, "Lucky Cards", DEFAULT_OPTION, QUESTION_MESSAGE, null, buttons, buttons[0]);
    }

    static void match(String who, Random deck) throws IOException {
        Path path = Path.of("cards.txt");
        List<String> rows = new ArrayList<>();
        rows.add("| Turn\t| " + who + "\t| CPU\t|");
        rows.add("+-------+-------+-------+");
        int[] total = {0, 0};
        for (int t = 0; t < 10; t++) {
            String text = "Turn " + (t + 1) + ": " + who + " " + total[0] + " - CPU " + total[1] + "\nWhat now?";
            if (choose(text, "End game", "Keep playing") != 1) {
                int gift = (total[1] * 15 + 99) / 100; // rounded up
                total[1] += gift;
                rows.add("| Bonus\t| 0\t| " + gift + "\t|");
                showMessageDialog(null, "You walked away, so the CPU takes " + gift + " bonus points.");
                break;
            }
            int[] card = {deck.nextInt(101), deck.nextInt(101)};
            total[0] += card[0];
            total[1] += card[1];
            rows.add("| " + (t + 1) + "\t| " + card[0] + "\t| " + card[1] + "\t|");
            showMessageDialog(null, "Your card: " + card[0] + "\nCPU's card: " + card[1]);
        }
        Files.write(path, rows);

        if (total[0] > total[1]) {
            showMessageDialog(null, who + " beats the CPU, " + total[0] + " to " + total[1] + "!");
        } else if (total[1] > total[0]) {
            showMessageDialog(null, "The CPU beats " + who + ", " + total[1] + " to " + total[0] + "!");
        } else {
            showMessageDialog(null, "Dead even at " + total[0] + " each!");
        }
        showMessageDialog(null, String.join("\n", Files.readAllLines(path)));
    }
}
