import java.util.Random;
import java.util.Scanner;

/** A model-written solution of the Guessing Game. Try: oddsbox check guess examples/GuessingGame.java */
public class GuessingGame {
    private static final int GUESSES = 5;
    private static final Random RAND = new Random();
    private static final Scanner KEYBOARD = new Scanner(System.in);

    private final int secret = RAND.nextInt(16);
    private final int[] guessed = new int[GUESSES];
    private int used = 0;

    public static void main(String[] args) {
        System.out.println("Welcome, new player! Let's play the guessing game!");
        boolean again = true;
        while (again) {
            again = new GuessingGame().play();
        }
        System.out.println("Have a nice day!");
    }

    /** Returns whether the player wants another game. */
    private boolean play() {
        System.out.println("Find my number from 0 to 15 in " + GUESSES + " guesses. I'll give you hints.");
        boolean won = false;
        while (!won && used < GUESSES) {
            System.out.println("So far, you've guessed:" + list());
            System.out.println("Guesses left: " + (GUESSES - used));
            System.out.print("Your next guess? ");
            int guess = KEYBOARD.nextInt();
            if (isRepeat(guess)) {
                System.out.println("You've already guessed " + guess + ", so that one is free.");
                continue;
            }
            guessed[used++] = guess;
            won = guess == secret;
            if (!won) {
                System.out.println("My secret number is " + (secret < guess ? "less" : "greater") + " than " + guess);
            }
        }
        System.out.println(won ? "You've won!" : "You're out of guesses! My secret number was " + secret + ".");
        System.out.print("Want to play again (type 1 for yes, and 0 for no) ");
        return KEYBOARD.nextInt() == 1;
    }

    private boolean isRepeat(int guess) {
        for (int i = 0; i < used; i++) {
            if (guessed[i] == guess) {
                return true;
            }
        }
        return false;
    }

    private String list() {
        String text = "";
        for (int i = 0; i < used; i++) {
            text += " " + guessed[i];
        }
        return text;
    }
}
