import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Random;
import javax.swing.JOptionPane;

public class RandomGame {
    private static final int MAX_TURNS = 10;
    private static final String FILE = "results.txt";
    private static final Random RANDOM = new Random();

    public static void main(String[] args) throws IOException {
        JOptionPane.showMessageDialog(null, "Outscore the computer in 10 turns of luck, worth 0-100 each.\n"
                + "You may end the game early, but that hands it a 15% bonus.", "How to play", JOptionPane.INFORMATION_MESSAGE);
        do {
            String name = JOptionPane.showInputDialog(null, "Who is playing?", "Name", JOptionPane.QUESTION_MESSAGE);
            boolean ready;
            do {
                ready = ask("Shall we begin, " + name + "?");
            } while (!ready);
            play(name);
        } while (ask("Would you like another game?"));
    }

    private static boolean ask(String question) {
        return JOptionPane.showConfirmDialog(null, question, "Choose", JOptionPane.YES_NO_OPTION) == 0;
    }

    private static void play(String name) throws IOException {
        int playerSum = 0;
        int computerSum = 0;
        try (PrintWriter table = new PrintWriter(FILE, "UTF-8")) {
            table.printf("%-8s%12s%12s%n", "TURN", "COMPUTER", name);
            table.println("_".repeat(32));
            int turn = 1;
            while (turn <= MAX_TURNS) {
                String status = String.format("TURN %d of %d%nComputer total = %d%n%s total = %d", turn, MAX_TURNS, computerSum, name, playerSum);
                if (ask(status + "\n\nEnd the game?")) {
                    break;
                }
                int c = RANDOM.nextInt(101);
                int p = RANDOM.nextInt(101);
                computerSum += c;
                playerSum += p;
                JOptionPane.showMessageDialog(null, String.format("Computer +%d%n%s +%d", c, name, p));
                table.printf("%-8d%12d%12d%n", turn, c, p);
                turn++;
            }
            if (turn <= MAX_TURNS) {
                int boosted = computerSum * 115 / 100;
                table.printf("%-8s%12d%12d%n", "15%", boosted - computerSum, 0);
                computerSum = boosted;
            }
            table.printf("%-8s%12d%12d%n", "FINAL", computerSum, playerSum);
        }
        String winner = playerSum > computerSum ? name : playerSum < computerSum ? "Computer" : "nobody, the scores are tied";
        JOptionPane.showMessageDialog(null, Files.readString(Paths.get(FILE)) + "\nWinner: " + winner);
    }
}
