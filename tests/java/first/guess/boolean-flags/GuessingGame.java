import java.util.Random;
import java.util.Scanner;

public class GuessingGame {
    private static final int MAX = 15;
    private static final int LIVES = 5;
    private final Scanner input;
    private final int mystery;
    private final boolean[] guessed = new boolean[MAX + 1];

    public GuessingGame(Scanner input) {
        this.input = input;
        mystery = new Random().nextInt(MAX + 1);
    }

    public boolean playRound() {
        System.out.println("The mystery number is 0 to " + MAX + ". You have " + LIVES + " guesses in all.");
        int lives = LIVES;
        int guess = -1;
        do {
            System.out.print("Numbers you have ruled out:");
            for (int n = 0; n <= MAX; n++) {
                if (guessed[n]) System.out.print(" " + n);
            }
            System.out.println();
            System.out.println("You still have " + lives + (lives == 1 ? " guess." : " guesses."));
            System.out.print("Take a guess (0-15): ");
            if (!input.hasNextInt()) {
                System.out.println(input.next() + " is not a number.");
                continue;
            }
            guess = input.nextInt();
            if (guess < 0 || guess > MAX) {
                System.out.println("That is out of range.");
            } else if (guessed[guess]) {
                System.out.println("You said that before, but don't worry, this one is free.");
            } else if (guess != mystery) {
                guessed[guess] = true;
                lives--;
                System.out.println("The mystery number is " + (mystery > guess ? "above" : "below") + " that.");
            }
        } while (lives > 0 && guess != mystery);

        if (guess == mystery) {
            System.out.println("You read my mind. You've won!");
        } else {
            System.out.println("No more guesses! The mystery number was " + mystery + ".");
        }
        System.out.print("Do you want a new game? (true/false) ");
        return input.nextBoolean();
    }
}
