import java.io.BufferedReader;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.util.Random;
import javax.swing.JOptionPane;

public class RandomGame {
    static final String FILE = "scoreboard.txt";
    static Random random = new Random();

    public static void main(String[] args) throws IOException {
        say("Hey! It's you against me for 10 turns at most.\nWe each grab 0-100 points a turn and the most points wins."
                + "\nBail out early and my score goes up 15%!");
        String name = JOptionPane.showInputDialog(null, "What should I call you?");
        while (!ask("Ready to start, " + name + "?")) {
            say("No rush, take your time.");
        }
        do {
            play(name);
        } while (ask("That was fun, " + name + "! Want to play again?"));
    }

    static void play(String name) throws IOException {
        int human = 0;
        int cpu = 0;
        int turn = 1;
        double bonus = 0;
        boolean quit = false;
        FileWriter writer = new FileWriter(FILE);
        writer.write("Round\t\t" + name + "\t\tComputer\n");
        writer.write("========================================\n");
        while (turn <= 10 && !quit) {
            say("Turn " + turn + "!");
            say(name + " has " + human + " points and the computer has " + cpu + " points.");
            quit = ask("Do you want to end the game now?");
            if (quit) {
                bonus = cpu * 15 / 100.0;
                writer.write("Bonus\t\t0\t\t" + bonus + "\n");
            } else {
                int a = random.nextInt(101);
                int b = random.nextInt(101);
                human += a;
                cpu += b;
                writer.write(turn + "\t\t" + a + "\t\t" + b + "\n");
                say("This round " + name + " got " + a + " and the computer got " + b + ".");
                turn++;
            }
        }
        writer.write(String.format("Final\t\t%d\t\t%.2f\n", human, cpu + bonus));
        writer.close();
        if (human == cpu + bonus) {
            say("Whoa, we tied!");
        } else if (human > cpu + bonus) {
            say("Congrats " + name + ", you won!");
        } else {
            say("Sorry " + name + ", the computer won this time.");
        }
        showFile();
    }

    static void showFile() throws IOException {
        String text = "";
        try (BufferedReader reader = new BufferedReader(new FileReader(FILE))) {
            String line = reader.readLine();
            while (line != null) {
                text += line.replace("\t", "    ") + "\n";
                line = reader.readLine();
            }
        }
        say(text);
    }

    static boolean ask(String question) {
        String answer = JOptionPane.showInputDialog(question + " (type yes or no)");
        return answer != null && answer.trim().toLowerCase().startsWith("y");
    }

    static void say(String text) {
        JOptionPane.showMessageDialog(null, text);
    }
}
