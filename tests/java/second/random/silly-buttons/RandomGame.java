import java.io.*;
import java.util.Random;
import javax.swing.JOptionPane;

public class RandomGame {
    static Random chaos = new Random();

    public static void main(String[] args) throws IOException {
        tell("THE RULES (no skill required)\nYou and the computer get 0-100 points a turn, for at most 10 turns.\n"
                + "Chicken out early and the computer gets 15% extra for emotional damages.\nBigger pile wins.");
        int encore = 0;
        while (encore == 0) {
            String victim = JOptionPane.showInputDialog(null, "What name should we put on your tombstone?");
            int ready;
            do {
                ready = choose("Ready to start, " + victim + "?", "Born ready", "Not yet, mom");
            } while (ready != 0);
            battle(victim);
            encore = choose("Play again, or do you have a life?", "Play again", "I have a life");
        }
        System.exit(0);
    }

    static void battle(String victim) throws IOException {
        double meat = 0, metal = 0;
        int turn = 0;
        boolean chicken = false;
        try (BufferedWriter w = new BufferedWriter(new FileWriter("evidence.txt"))) {
            w.write("Turn\t\t" + victim + "\t\tComputer\n~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~\n");
            while (turn < 10 && !chicken) {
                turn++;
                chicken = choose("Turn " + turn + ", somehow.\nComputer's pile: " + metal + "\n" + victim + "'s pile: " + meat,
                        "End it, I'm scared", "Keep going") == 0;
                if (!chicken) {
                    int beep = chaos.nextInt(101);
                    int oof = chaos.nextInt(101);
                    metal += beep;
                    meat += oof;
                    tell("The computer mined " + beep + " points.\nYou found " + oof + " under the couch.");
                    w.write(turn + "\t\t" + oof + "\t\t" + beep + "\n");
                }
            }
            if (chicken) {
                double tax = metal * 15 / 100;
                metal += tax;
                w.write(String.format("Chicken tax\t0\t\t%.2f%n", tax));
            }
        }
        StringBuilder proof = new StringBuilder();
        try (BufferedReader r = new BufferedReader(new FileReader("evidence.txt"))) {
            for (String s = r.readLine(); s != null; s = r.readLine()) proof.append(s).append('\n');
        }
        tell("Exhibit A:\n" + proof);
        String verdict = "It's a tie. Everyone is equally disappointing.";
        if (meat > metal) verdict = victim + " beat the computer! Put it on your resume.";
        if (meat < metal) verdict = victim + " lost to the computer. Awkward.";
        tell(String.format("%s: %.2f, Computer: %.2f%n%s", victim, meat, metal, verdict));
    }

    static void tell(String s) {
        JOptionPane.showMessageDialog(null, s, "Totally Fair Game", JOptionPane.WARNING_MESSAGE);
    }

    static int choose(String s, String... buttons) {
        return JOptionPane.showOptionDialog(null, s, "Totally Fair Game", JOptionPane.DEFAULT_OPTION,
                JOptionPane.QUESTION_MESSAGE, null, buttons, buttons[0]);
    }
}
