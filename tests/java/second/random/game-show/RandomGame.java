import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Random;
import java.util.Scanner;
import javax.swing.JOptionPane;

public class RandomGame {
    public static void main(String[] args) throws IOException {
        Random wheel = new Random();
        say("Live from your desktop, it's Spin For Glory!\nYou and the computer each spin for 0 to 100 points, up to 10 times.\n"
                + "Walk away early and the computer's score grows by 15%. Highest score wins!");
        String name = JOptionPane.showInputDialog("Tell the folks at home your name!");
        while (!ask("Are you ready to play, " + name + "?")) {
            say("Take your time, we'll go to a commercial.");
        }
        do {
            int guest = 0, house = 0;
            PrintWriter card = new PrintWriter("scorecard.txt");
            card.println("Turn\t" + name + "\tComputer");
            card.println("--------------------------------");
            for (int turn = 1; turn <= 10; turn++) {
                say("Ladies and gentlemen, it's time for turn " + turn + "!");
                say(name + " is sitting on " + guest + " points, while the computer has " + house + ".");
                if (!ask("So what will it be? Do you want to keep playing?")) {
                    int extra = (int) Math.round(house * 0.15);
                    house += extra;
                    card.println("Bonus\t0\t" + extra);
                    say("Ooh! That hands the computer " + extra + " bonus points.");
                    break;
                }
                int g = wheel.nextInt(101);
                int h = wheel.nextInt(101);
                guest += g;
                house += h;
                card.println(turn + "\t" + g + "\t" + h);
                say("The wheel gives " + name + " " + g + " points!\nAnd the computer picks up " + h + "!");
            }
            card.println("Total\t" + guest + "\t" + house);
            card.close();
            if (guest > house) {
                say("Drop the confetti, " + name + " is tonight's winner!");
            } else if (house > guest) {
                say("So sorry, " + name + ". The computer is tonight's winner.");
            } else {
                say("Would you believe it, we have a tie!");
            }
            String recap = "";
            Scanner in = new Scanner(new File("scorecard.txt"));
            while (in.hasNextLine()) {
                recap += in.nextLine() + "\n";
            }
            in.close();
            say("Let's see the replay:\n" + recap);
        } while (ask("Would you like to come back and play again?"));
    }

    static void say(String text) {
        JOptionPane.showMessageDialog(null, text);
    }

    static boolean ask(String text) {
        return JOptionPane.showConfirmDialog(null, text, "Spin For Glory", JOptionPane.YES_NO_OPTION) == JOptionPane.YES_OPTION;
    }
}
