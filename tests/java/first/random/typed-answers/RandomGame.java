import java.io.*;
import java.util.Random;
import javax.swing.JOptionPane;

public class RandomGame {
    static String player;

    public static void main(String[] args) throws IOException {
        say("RULES\nWe both collect random points (0-100) for up to ten rounds, and the bigger total wins.\n"
                + "Quit sooner and the computer's total grows by 15 percent.");
        player = JOptionPane.showInputDialog(null, "Please enter your name:");
        while (!yes("Ready to start, " + player + "?")) {
            say("OK, take your time.");
        }
        do {
            game();
        } while (yes("Do you want to play again?"));
        System.exit(0);
    }

    static void game() throws IOException {
        Random r = new Random();
        BufferedWriter w = new BufferedWriter(new FileWriter("scoreboard.txt"));
        w.write(player + "\t\tComputer\n========================\n");
        int you = 0;
        double cpu = 0;
        int round = 0;
        boolean quit = false;
        while (round < 10 && !quit) {
            round++;
            say("This is turn number " + round + ".");
            say(player + " has " + you + " in total.\nThe computer has " + (int) cpu + " in total.");
            quit = !yes("Do you want to continue?");
            if (!quit) {
                int a = r.nextInt(101);
                say("You scored " + a + " this turn.");
                int b = r.nextInt(101);
                say("The computer scored " + b + " this turn.");
                you = you + a;
                cpu = cpu + b;
                w.write(a + "\t\t" + b + "\n");
            }
        }
        if (quit) {
            double extra = cpu * 15 / 100;
            cpu = cpu + extra;
            w.write("0\t\t" + String.format("%.2f", extra) + "\n");
        }
        w.close();

        String scores = String.format("Final scores: %s %d, computer %.2f\n", player, you, cpu);
        if (you == cpu) say(scores + "The game is a draw.");
        else if (you > cpu) say(scores + "Congratulations " + player + ", you won!");
        else say(scores + "Sorry " + player + ", you lost to the computer.");

        BufferedReader in = new BufferedReader(new FileReader("scoreboard.txt"));
        String all = "";
        String line;
        while ((line = in.readLine()) != null) {
            all = all + line + "\n";
        }
        in.close();
        say(all);
    }

    static void say(String text) {
        JOptionPane.showMessageDialog(null, text);
    }

    static boolean yes(String question) {
        String typed = JOptionPane.showInputDialog(question + " (yes/no)");
        return "yes".equalsIgnoreCase(typed);
    }
}
