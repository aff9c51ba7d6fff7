package guessing;

import java.util.Arrays;
import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class GuessingGame {
    private int[] list = new int[5];
    private int size;
    private int secret;

    public char start() {
        size = 0;
        secret = ThreadLocalRandom.current().nextInt(0, 16);
        System.out.println("How to play: guess the hidden number (0 through 15). You may guess 5 times.");
        boolean found = false;
        while (!found && size < list.length) {
            int value = ask();
            if (isOld(value)) {
                System.out.println("Sorry, you already used that number. Have another go.");
            } else {
                list[size++] = value;
                found = value == secret;
                if (value < secret) System.out.println("Nope. Go higher.");
                if (value > secret) System.out.println("Nope. Go lower.");
            }
        }
        if (found) {
            System.out.println("CORRECT! You've won in " + size + " guess(es).");
        } else {
            System.out.println("You ran out of guesses.");
            System.out.println("Hidden number: " + secret);
        }
        return askAgain();
    }

    private int ask() {
        Scanner numbers = new Scanner(System.in);
        System.out.println("Guesses left: " + (list.length - size));
        System.out.println("Your guesses: " + Arrays.toString(Arrays.copyOf(list, size)));
        System.out.print("> ");
        return numbers.nextInt();
    }

    private boolean isOld(int value) {
        for (int i = 0; i < size; i++) {
            if (list[i] == value) return true;
        }
        return false;
    }

    private char askAgain() {
        Scanner letters = new Scanner(System.in);
        System.out.print("Play again [Y/N]? ");
        return letters.next().toUpperCase().charAt(0);
    }
}
