import java.awt.Font;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Random;
import javax.swing.JOptionPane;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;

public class RandomGame {
    static Random gen = new Random();
    static String userName;
    static int userScore;
    static int compScore;

    public static void main(String[] args) throws IOException {
        JOptionPane.showMessageDialog(null, "1. Every turn gives each side 0 to 100 points.\n2. The game lasts 10 turns.\n"
                + "3. Stop before that and the computer earns 15% more.\n4. Top score wins.");
        userName = JOptionPane.showInputDialog("Player name:");
        while (!confirm("Is " + userName + " ready to play?")) {
            JOptionPane.showMessageDialog(null, "Click Yes once you are.");
        }
        do {
            userScore = 0;
            compScore = 0;
            playTurns();
            showResults();
        } while (confirm("Start a new game?"));
    }

    static boolean confirm(String text) {
        return JOptionPane.showConfirmDialog(null, text) == JOptionPane.YES_OPTION;
    }

    static void playTurns() throws IOException {
        PrintStream log = new PrintStream("game_log.txt");
        log.println("SCOREBOARD");
        log.println("Turn\t" + userName + "\tTotal\tComputer\tTotal");
        log.println("*********************************************");
        for (int i = 1; i < 11; i++) {
            JOptionPane.showMessageDialog(null, "Turn #" + i + "\n\nYour score: " + userScore + "\nComputer's score: " + compScore);
            if (!confirm("Play this turn? (No ends the game)")) {
                int reward = (int) (compScore * 0.15);
                compScore += reward;
                log.println("Bonus\t0\t" + userScore + "\t" + reward + "\t" + compScore);
                break;
            }
            int u = gen.nextInt(100 + 1);
            int c = gen.nextInt(100 + 1);
            userScore += u;
            compScore += c;
            log.println(i + "\t" + u + "\t" + userScore + "\t" + c + "\t" + compScore);
            JOptionPane.showMessageDialog(null, "Round score\n" + userName + " - " + u + "\nComputer - " + c);
        }
        log.close();
    }

    static void showResults() throws IOException {
        JTextArea area = new JTextArea(16, 50);
        try (FileReader reader = new FileReader("game_log.txt")) {
            area.read(reader, null);
        }
        area.setFont(new Font(Font.MONOSPACED, Font.PLAIN, 12));
        area.setEditable(false);
        String headline = "No winner: it ended in a tie.";
        if (userScore > compScore) headline = "The winner is " + userName + ".";
        if (userScore < compScore) headline = "The winner is the computer.";
        JOptionPane.showMessageDialog(null, new Object[] {headline, new JScrollPane(area)}, "Results", JOptionPane.PLAIN_MESSAGE);
    }
}
