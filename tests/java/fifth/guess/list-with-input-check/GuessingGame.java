import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

/** One game of Guess My Number. */
public class GuessingGame {
    private static final int MAX_GUESSES = 5;
    private static final int HIGHEST = 15;

    private final ArrayList<Integer> history = new ArrayList<>();
    private final int target = new Random().nextInt(HIGHEST + 1);
    private final Scanner input;

    public GuessingGame(Scanner input) {
        this.input = input;
    }

    /** Runs the game and returns true if the player wants another one. */
    public boolean play() {
        System.out.println("\nI have picked a whole number from 0 to " + HIGHEST + ".");
        System.out.println("You get " + MAX_GUESSES + " tries, with a hint after each miss.");

        while (history.size() < MAX_GUESSES && !history.contains(target)) {
            System.out.println("\nPrevious guesses: " + history);
            System.out.println("Guesses remaining: " + (MAX_GUESSES - history.size()));
            check(readNumber("Enter a guess: ", HIGHEST));
        }

        if (!history.contains(target)) {
            System.out.println("You have no guesses left. The number was " + target + ".");
        }
        return readNumber("Play again? (1 = yes, 0 = no): ", 1) == 1;
    }

    private void check(int guess) {
        if (history.contains(guess)) {
            System.out.println("You already tried " + guess + ". No worries, I won't count it.");
            return;
        }
        history.add(guess);
        if (guess < target) {
            System.out.println("Your guess is too low.");
        } else if (guess > target) {
            System.out.println("Your guess is too high.");
        } else {
            System.out.println("Correct! You've won!");
        }
    }

    private int readNumber(String prompt, int max) {
        while (true) {
            System.out.print(prompt);
            if (input.hasNextInt()) {
                int value = input.nextInt();
                if (value >= 0 && value <= max) {
                    return value;
                }
            } else {
                input.next();
            }
            System.out.println("Please type a whole number from 0 to " + max + ".");
        }
    }
}
