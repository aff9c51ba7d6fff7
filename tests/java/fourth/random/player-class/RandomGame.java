import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.text.DecimalFormat;
import javax.swing.JOptionPane;

public class RandomGame {
    public static void main(String[] args) throws IOException {
        JOptionPane.showMessageDialog(null, "Step right up! Outscore the computer over as many as ten turns.\n"
                + "Every turn pays each of you from 0 to 100 points.\n"
                + "Walk away early and the computer collects a 15% bonus.");
        String name = JOptionPane.showInputDialog("Contestant, tell us your name!");
        while (!yes("Are you ready to play, " + name + "?")) {
            JOptionPane.showMessageDialog(null, "The audience will wait.");
        }
        do {
            match(name);
        } while (yes(name + ", do you want to play again?"));
    }

    private static void match(String name) throws IOException {
        Player human = new Player();
        Player computer = new Player();
        DecimalFormat df = new DecimalFormat("0.##");
        try (PrintWriter file = new PrintWriter("GameScores.txt")) {
            file.print("Turn\t| Computer\t| " + name + "\n");
            file.print("________________________________________\n");
            for (int t = 1; t <= 10; t++) {
                JOptionPane.showMessageDialog(null, "*** Turn " + t + " ***\nComputer's total: "
                        + df.format(computer.getScore()) + "\n" + name + "'s total: " + df.format(human.getScore()));
                if (yes("Would you like to stop here and end the game?")) {
                    file.print("Bonus\t| " + df.format(computer.addBonus()) + "\t\t| 0\n");
                    break;
                }
                int h = human.takeTurn();
                int c = computer.takeTurn();
                file.print(t + "\t| " + c + "\t\t| " + h + "\n");
                JOptionPane.showMessageDialog(null, "Computer earns " + c + " points!\n" + name + " earns " + h + " points!");
            }
            file.print("Total\t| " + df.format(computer.getScore()) + "\t\t| " + df.format(human.getScore()) + "\n");
        }
        String result = "Folks, we have a tie!";
        if (human.getScore() > computer.getScore()) {
            result = name + " is the winner!";
        } else if (human.getScore() < computer.getScore()) {
            result = "The computer is the winner!";
        }
        String table = Files.readString(Paths.get("GameScores.txt"));
        JOptionPane.showMessageDialog(null, table.replace("\t", "    ") + "\n" + result);
    }

    private static boolean yes(String question) {
        return JOptionPane.showConfirmDialog(null, question, "Game Show", JOptionPane.YES_NO_OPTION) == JOptionPane.YES_OPTION;
    }
}
