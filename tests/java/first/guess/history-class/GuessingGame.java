package edu.intro.game;

import java.util.Scanner;

public class GuessingGame {
    private final Scanner console;

    public GuessingGame(Scanner console) {
        this.console = console;
    }

    public boolean play() throws InterruptedException {
        System.out.println("My chest holds between 0 and 15 coins. Name the amount in 5 guesses to win it.");
        System.out.println("Counting the coins...");
        Thread.sleep(800);
        int coins = (int) Math.floor(Math.random() * (15 - 0 + 1));
        History history = new History();
        boolean right = false;

        while (history.room() > 0 && !right) {
            System.out.println("Guessed: " + history + " | Remaining: " + history.room());
            System.out.println("How many coins?");
            int amount = console.nextInt();
            if (history.has(amount)) {
                System.out.println("Begging your pardon, you have already asked about " + amount + ".");
            } else if (amount == coins) {
                right = true;
            } else {
                history.add(amount);
                System.out.println(amount < coins ? "My number is larger." : "My number is smaller.");
            }
        }
        System.out.println(right ? "You've won the treasure!" : "Your guesses are gone. The number was " + coins + ".");
        System.out.println("Shall we play again, yes or no?");
        return console.next().equalsIgnoreCase("yes");
    }
}
