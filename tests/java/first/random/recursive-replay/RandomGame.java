import java.io.File;
import java.io.FileNotFoundException;
import java.util.Formatter;
import java.util.Random;
import java.util.Scanner;
import javax.swing.JOptionPane;

public class RandomGame {
    public static void main(String[] args) throws FileNotFoundException, InterruptedException {
        JOptionPane.showMessageDialog(null, "<html><b>Spin to win!</b><br>The wheel pays 0 to 100. You and the computer get 10 spins each."
                + "<br>Stop sooner and the computer is paid 15% on top. The larger score wins.</html>");
        String name = "";
        while (name == null || name.isEmpty()) {
            name = JOptionPane.showInputDialog("Contestant, enter your name");
        }
        waitUntilReady(name);
        play(name);
    }

    static void waitUntilReady(String name) {
        if (JOptionPane.showConfirmDialog(null, "Ready to spin, " + name + "?", "Wheel", JOptionPane.YES_NO_OPTION) != JOptionPane.YES_OPTION) {
            waitUntilReady(name);
        }
    }

    static void play(String name) throws FileNotFoundException, InterruptedException {
        Random wheel = new Random();
        File file = new File("spins.txt");
        Formatter sheet = new Formatter(file);
        sheet.format("Spin\t%s\tComputer%n= = = = = = = = = = = =%n", name);
        long mine = 0, theirs = 0;
        int spins = 0;
        do {
            String action = JOptionPane.showInputDialog(null, "Totals\n" + name + ": " + mine + " pts\nComputer: " + theirs
                    + " pts\nType 1 to keep playing or 2 to end the game", "Turn " + (spins + 1), JOptionPane.QUESTION_MESSAGE);
            if (!"1".equals(action)) {
                long topUp = Math.round(theirs * 1.15) - theirs;
                sheet.format("Bonus\t%d\t%d%n", 0, topUp);
                theirs += topUp;
                break;
            }
            Thread.sleep(250);
            int first = wheel.nextInt(101);
            int second = wheel.nextInt(101);
            mine += first;
            theirs += second;
            spins++;
            sheet.format("#%d\t%d\t%d%n", spins, first, second);
            JOptionPane.showMessageDialog(null, name + " spun " + first + " (now " + mine + ")\nComputer spun " + second + " (now " + theirs + ")");
        } while (spins < 10);
        sheet.close();

        String outcome = mine > theirs ? "Victory for " + name : mine < theirs ? "Victory for the computer" : "A perfect tie";
        try (Scanner reader = new Scanner(file)) {
            String contents = reader.useDelimiter("\\Z").next();
            JOptionPane.showMessageDialog(null, outcome + "!\n" + name + " " + mine + ", Computer " + theirs + "\n\n" + contents);
        }
        if (JOptionPane.showConfirmDialog(null, "Want to play again?", "Wheel", JOptionPane.YES_NO_OPTION) == JOptionPane.NO_OPTION) {
            System.exit(0);
        }
        play(name);
    }
}
