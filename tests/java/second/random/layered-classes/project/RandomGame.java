package project;

import java.io.IOException;
import javax.swing.JOptionPane;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;

public final class RandomGame {
    private static final int MAX_TURNS = 10;
    private static final int BONUS_PERCENT = 15;

    private RandomGame() { }

    public static void main(String[] args) {
        show("Instructions", "Each turn awards both participants between 0 and 100 points.\nA match lasts up to " + MAX_TURNS
                + " turns. Ending it sooner grants the computer a " + BONUS_PERCENT + "% bonus.\nThe greater total prevails.");
        String name;
        do {
            name = JOptionPane.showInputDialog(null, "Player name (required):", "Registration", JOptionPane.PLAIN_MESSAGE);
        } while (name == null || name.isBlank());
        try {
            do {
                boolean confirmed = false;
                while (!confirmed) {
                    confirmed = confirm("Confirmation", "Are you ready to begin?");
                }
                match(new Player(name.trim()), new Player("Computer"));
            } while (confirm("Match complete", "Start another match?"));
        } catch (IOException e) {
            show("Error", "The scoreboard is unavailable: " + e.getMessage());
        }
    }

    private static void match(Player human, Player computer) throws IOException {
        Scoreboard board = new Scoreboard(human.name, computer.name);
        for (int turn = 1; turn <= MAX_TURNS; turn++) {
            if (confirm("Standings", "Turn " + turn + " of " + MAX_TURNS + "\n" + human + "\n" + computer + "\nEnd the match now?")) {
                int bonus = (int) Math.ceil(computer.total * BONUS_PERCENT / 100.0);
                computer.total += bonus;
                board.row("Bonus " + BONUS_PERCENT + "%", 0, bonus);
                break;
            }
            int first = human.draw();
            int second = computer.draw();
            board.row("Turn " + turn, first, second);
            show("Points awarded", human.name + " earned " + first + " (now " + human.total + ")\n"
                    + computer.name + " earned " + second + " (now " + computer.total + ")");
        }
        board.row("Final", human.total, computer.total);
        Player best = human.total > computer.total ? human : computer;
        String result = human.total == computer.total ? "Result: drawn match" : "Result: victory for " + best.name;
        JTextArea area = new JTextArea(board.read(), 16, 44);
        area.setEditable(false);
        JOptionPane.showMessageDialog(null, new Object[] {result, new JScrollPane(area)});
    }

    private static void show(String title, String text) {
        JOptionPane.showMessageDialog(null, text, title, JOptionPane.INFORMATION_MESSAGE);
    }

    private static boolean confirm(String title, String text) {
        return JOptionPane.showConfirmDialog(null, text, title, JOptionPane.YES_NO_OPTION) == JOptionPane.YES_OPTION;
    }
}
