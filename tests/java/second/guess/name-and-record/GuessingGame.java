package week7;

import java.util.Random;
import java.util.Scanner;

public class GuessingGame {
    private static final String[] ORDINAL = {"first", "second", "third", "fourth", "fifth"};
    private final Random brain = new Random();
    private final Scanner console;
    private final String who;
    private int wins, losses;

    public GuessingGame(Scanner console, String who) {
        this.console = console;
        this.who = who;
    }

    public boolean oneGame() {
        System.out.println("Read my mind, " + who + ": a number from 0 through 15, five chances.");
        System.out.print("Press Enter and I'll start concentrating...");
        console.nextLine();
        int thought = brain.nextInt(16);
        int[] past = new int[5];
        int count = 0;
        while (count < past.length && (count == 0 || past[count - 1] != thought)) {
            System.out.println("Chances left: " + (past.length - count));
            for (int i = 0; i < count; i++) {
                System.out.println("  Guess #" + (i + 1) + " was " + past[i]);
            }
            System.out.print("Your " + ORDINAL[count] + " guess: ");
            String typed = console.nextLine().trim();
            if (!typed.matches("\\d{1,3}")) {
                System.out.println("Digits only, please.");
                continue;
            }
            int pick = Integer.parseInt(typed);
            int at = 0;
            while (at < count && past[at] != pick) at++;
            if (at < count) {
                System.out.println("No worries " + who + ", but that was also your " + ORDINAL[at] + " guess.");
                continue;
            }
            past[count++] = pick;
            if (pick != thought) {
                System.out.println(pick + " is " + (pick < thought ? "less" : "greater") + " than what I'm thinking of.");
            }
        }
        if (past[count - 1] == thought) {
            wins++;
            System.out.println("Spooky! You've won, and it took you " + count + ".");
        } else {
            losses++;
            System.out.println("That's all your chances gone. I was thinking of " + thought + ".");
        }
        System.out.println("Record: " + wins + " won, " + losses + " lost");
        String reply;
        do {
            System.out.print("Rematch? Type yes or no: ");
            reply = console.nextLine().trim().toLowerCase();
        } while (!reply.equals("yes") && !reply.equals("no"));
        return reply.equals("yes");
    }
}
