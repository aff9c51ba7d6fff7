import java.util.Scanner;

public class GuessingGame {
    private Scanner keyboard = new Scanner(System.in);

    public int playGame() {
        System.out.println("Rules:");
        System.out.println("1. You get 5 guesses to find my secret number.");
        System.out.println("2. It is a whole number from 0 to 15, including both ends.");
        System.out.println("3. I'll give you a hint when you miss.");
        int secret = (int) (Math.random() * 16);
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
            System.out.print("Your next guess? ");
            int guess = keyboard.nextInt();

            boolean repeat = false;
            for (int i = 0; i < used; i++) {
                if (guesses[i] == guess) {
                    repeat = true;
                }
            }
            if (repeat) {
                System.out.println("You've already guessed " + guess + ", please pick another.");
            } else {
                guesses[used] = guess;
                used++;
                if (guess == secret) {
                    won = true;
                    System.out.println("You've won!");
                } else if (secret < guess) {
                    System.out.println("Sorry, my secret number is less than " + guess);
                } else {
                    System.out.println("Sorry, my secret number is greater than " + guess);
                }
            }
        }
        if (!won) {
            System.out.println("You've run out of guesses. My number was " + secret + ".");
        }
        System.out.print("Want to play again (1 for yes, 0 for no)? ");
        return keyboard.nextInt();
    }
}
