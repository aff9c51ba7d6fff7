import java.io.File;
import java.io.IOException;
import java.util.Formatter;
import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;
import javax.swing.JOptionPane;

public class RandomGame {
    static int gamesWon = 0, gamesLost = 0;

    public static void main(String[] args) throws IOException {
        JOptionPane.showMessageDialog(null, "Rule 1: We both get a random score from 0 to 100 every turn.");
        JOptionPane.showMessageDialog(null, "Rule 2: There are 10 turns. You may leave sooner, but then I get 15% more.");
        JOptionPane.showMessageDialog(null, "Rule 3: Whoever has more at the end is the winner.");
        String player = "";
        while (player == null || player.isEmpty()) {
            player = JOptionPane.showInputDialog("I'm the computer. Please type your first name.");
        }
        char answer = 'n';
        while (answer == 'n') {
            answer = letter("Shall we start, " + player + "? (y/n)", "yn");
        }
        while (answer == 'y') {
            playOnce(player);
            answer = letter("Games so far: you " + gamesWon + ", me " + gamesLost + ".\nDo you want another game? (y/n)", "yn");
        }
    }

    static void playOnce(String player) throws IOException {
        Formatter sheet = new Formatter("points.txt");
        sheet.format("Turn\t%s\tComputer\t%s total\tComputer total%n", player, player);
        sheet.format("* * * * * * * * * * * * * * * * * * * *%n");
        int yours = 0, mine = 0, played = 0;
        while (played != 10) {
            char move = letter("This is turn " + (played + 1) + ", " + player + ".\nYou have " + yours + " and I have " + mine
                    + ".\nType C to continue or Q to quit.", "cq");
            if (move == 'q') break;
            played++;
            int forYou = ThreadLocalRandom.current().nextInt(0, 101);
            int forMe = ThreadLocalRandom.current().nextInt(0, 101);
            yours += forYou;
            mine += forMe;
            sheet.format("%d\t%d\t%d\t%d\t%d%n", played, forYou, forMe, yours, mine);
            JOptionPane.showMessageDialog(null, "You got " + forYou + " and I got " + forMe + ".");
        }
        if (played < 10) {
            int gift = Math.round(mine * 0.15f);
            mine += gift;
            sheet.format("Bonus\t0\t%d\t%d\t%d%n", gift, yours, mine);
        }
        sheet.close();
        String text = "";
        try (Scanner back = new Scanner(new File("points.txt"))) {
            while (back.hasNextLine()) text += back.nextLine().replace("\t", "     ") + "\n";
        }
        if (yours > mine) {
            gamesWon++;
            text += "\nYou win by " + (yours - mine) + ", " + player + ".";
        } else if (mine > yours) {
            gamesLost++;
            text += "\nI win by " + (mine - yours) + ", " + player + ".";
        } else {
            text += "\nWe finished level, " + player + ", so it's a draw.";
        }
        JOptionPane.showMessageDialog(null, text);
    }

    static char letter(String question, String allowed) {
        while (true) {
            String s = JOptionPane.showInputDialog(question);
            if (s != null && s.length() == 1 && allowed.contains(s.toLowerCase())) {
                return s.toLowerCase().charAt(0);
            }
            JOptionPane.showMessageDialog(null, "That is not one of the choices.", "Oops", JOptionPane.ERROR_MESSAGE);
        }
    }
}
