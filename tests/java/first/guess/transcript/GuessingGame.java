import java.util.Random;
import java.util.Scanner;

public class GuessingGame {
    private Scanner keyboard = new Scanner(System.in);
    private Random rand = new Random();

    public int playGame() {
        System.out.println("Rules of the guessing game:");
        System.out.println("1. You've got 5 guesses to guess my secret number");
        System.out.println("2. The number is a whole number that's between 0 and 15 (inclusive at both ends)");
        System.out.println("3. I'll give you hints about the number, if you don't guess right.");
        int secret = rand.nextInt(16);
        System.out.println("Ok, I just thought of a new number for you to guess.");
        int[] guesses = new int[5];
        int used = 0;
        boolean won = false;

        while (used < 5 && !won) {
            System.out.print("So far, you've guessed:");
            for (int i = 0; i < used; i++) {
                System.out.print(" " + guesses[i]);
            }
            System.out.println();
            System.out.println("You have " + (5 - used) + " guesses left");
            System.out.println("Your next guess?");
            int guess = keyboard.nextInt();

            boolean repeat = false;
            for (int j = 0; j < used; j++) {
                if (guesses[j] == guess) {
                    repeat = true;
                }
            }
            if (repeat) {
                System.out.println("You've already guessed " + guess + ", please pick another");
            } else if (guess == secret) {
                System.out.println("Great guess!!! That's my number!! You _SOO_ win!!");
                won = true;
            } else {
                guesses[used] = guess;
                used++;
                System.out.print("I'm sorry, but my secret number is not " + guess + ", my secret number is ");
                if (secret < guess) {
                    System.out.println("less than " + guess);
                } else {
                    System.out.println("greater than " + guess);
                }
            }
        }
        if (!won) {
            System.out.println("You're out of guesses. My secret number was " + secret);
        }
        System.out.println("Want to play again (type 1 for yes, and 0 for no)");
        return keyboard.nextInt();
    }
}
