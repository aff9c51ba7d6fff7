package randomgame;

import java.io.IOException;
import javax.swing.JOptionPane;

public class RandomGame {
    public static void main(String[] args) {
        tell("Ten turns, 0 to 100 points a turn, best total wins.\nLeave early and your rival gets a bonus of 15%.");
        String name = JOptionPane.showInputDialog("Tell me your name.");
        boolean go = false;
        while (!go) {
            go = agree("All set to start?");
        }
        try {
            while (go) {
                new RandomGame().run(new Player(name), new Player("Computer"));
                go = agree("Fancy playing again?");
            }
        } catch (IOException e) {
            tell("The scoreboard could not be saved: " + e.getMessage());
        }
    }

    private void run(Player human, Player bot) throws IOException {
        Scoreboard board = new Scoreboard(human.name, bot.name);
        for (int turn = 1; turn <= 10; turn++) {
            if (!agree("-- Turn " + turn + " --\n" + human + "\n" + bot + "\nYes to keep playing, No to end the game.")) {
                int bonus = bot.total * 15 / 100;
                bot.total += bonus;
                board.row("Early exit", 0, bonus);
                break;
            }
            int h = human.takeTurn();
            int b = bot.takeTurn();
            board.row(turn, h, b);
            tell(h + " points for " + human.name + ", " + b + " points for " + bot.name + ".");
        }
        board.row("Totals", human.total, bot.total);
        tell(board.finish());
        if (human.total == bot.total) {
            tell("You drew with the computer.");
        } else {
            Player best = human.total > bot.total ? human : bot;
            tell(best.name + " is the champion with " + best.total + " points!");
        }
    }

    private static void tell(String text) {
        JOptionPane.showMessageDialog(null, text, "RandomGame", JOptionPane.PLAIN_MESSAGE);
    }

    private static boolean agree(String text) {
        return JOptionPane.showConfirmDialog(null, text, "RandomGame", JOptionPane.YES_NO_OPTION) == JOptionPane.YES_OPTION;
    }
}
