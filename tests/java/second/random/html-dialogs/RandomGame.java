package cs1.project;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.text.DecimalFormat;
import java.util.Random;
import java.util.stream.Collectors;
import javax.swing.JOptionPane;

public class RandomGame {
    private final Random rng = new Random();
    private final DecimalFormat tidy = new DecimalFormat("0.##");
    private String userName;

    public static void main(String[] args) throws IOException {
        RandomGame game = new RandomGame();
        game.html("<h2>How to play</h2><ul><li>Each turn is worth 0 to 100 points to each side<li>You get up to 10 turns"
                + "<li>Finishing early gives the computer a 15% bonus<li>The best final score wins</ul>");
        game.userName = JOptionPane.showInputDialog(null, "Who is playing today?", "Your name");
        game.waitUntilReady();
        game.play();
    }

    void waitUntilReady() {
        if (JOptionPane.showConfirmDialog(null, "All set to begin, " + userName + "?") != JOptionPane.YES_OPTION) {
            waitUntilReady();
        }
    }

    void play() throws IOException {
        String[] choices = {"Keep playing", "End the game"};
        int userTotal = 0;
        double pcTotal = 0;
        FileWriter fw = new FileWriter("Score Sheet.txt");
        fw.write("SCORE SHEET\r\n\r\nRound\t" + userName + "\tComputer\r\n-----\t-----\t--------\r\n");
        for (int round = 1; round <= 10; round++) {
            html("<h3>Turn #" + round + "</h3>" + userName + ": <b>" + userTotal + "</b><br>Computer: <b>" + tidy.format(pcTotal) + "</b>");
            Object pick = JOptionPane.showInputDialog(null, "What next?", "Your move", JOptionPane.QUESTION_MESSAGE, null, choices, choices[0]);
            if (!choices[0].equals(pick)) {
                double bonus = pcTotal * 15.0 / 100.0;
                pcTotal = pcTotal + bonus;
                fw.write("Early end\t0\t" + tidy.format(bonus) + "\r\n");
                break;
            }
            int userPts = rng.nextInt(101);
            int pcPts = rng.nextInt(101);
            userTotal += userPts;
            pcTotal += pcPts;
            fw.write(round + ".\t" + userPts + "\t" + pcPts + "\r\n");
            String leader = userTotal > pcTotal ? "You are ahead." : userTotal < pcTotal ? "You are behind." : "Neck and neck.";
            html("Scored just now<br>" + userName + ": " + userPts + "<br>Computer: " + pcPts + "<br><i>" + leader + "</i>");
        }
        fw.write("Overall\t" + userTotal + "\t" + tidy.format(pcTotal) + "\r\n");
        fw.close();

        if (userTotal > pcTotal) html("<h1>Congratulations " + userName + ", you won!</h1>");
        else if (userTotal < pcTotal) html("<h1>The computer won. Better luck next time, " + userName + ".</h1>");
        else html("<h1>Tied! Neither of you won.</h1>");
        try (BufferedReader br = new BufferedReader(new FileReader("Score Sheet.txt"))) {
            html("<pre>" + br.lines().collect(Collectors.joining("<br>")) + "</pre>");
        }
        if (JOptionPane.showConfirmDialog(null, "Fancy playing once more?") == JOptionPane.YES_OPTION) {
            play();
        }
    }

    void html(String body) {
        JOptionPane.showMessageDialog(null, "<html>" + body + "</html>");
    }
}
