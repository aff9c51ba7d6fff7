import java.util.Random;
import java.util.Scanner;

public class GuessingGame
{
    public int playGame(Scanner keyboard)
    {
        System.out.println("Rules of the guessing game:");
        System.out.println("1. You've got 5 guesses to guess my secret number");
        System.out.println("2. The number is a whole number that's between 0 and 15 (inclusive at both ends)");
        System.out.println("3. I'll give you hints about the number, if you don't guess right.");
        int secret = new Random().nextInt(16);
        int[] guesses = new int[5];
        int used = 0;
        boolean won = false;
        System.out.println("Ok, I just thought of a new number for you to guess.");

        while (used < 5 && !won)
        {
            System.out.print("So far, you've guessed:");
            for (int i = 0; i < used; i++)
                System.out.print(" " + guesses[i]);
            System.out.println();
            System.out.println("You have " + (5 - used) + " guesses left");
            System.out.print("Your next guess? ");
            int guess = keyboard.nextInt();

            boolean repeat = false;
            for (int i = 0; i < used; i++)
            {
                if (guesses[i] == guess)
                    repeat = true;
            }

            if (repeat)
            {
                System.out.println("You've already guessed " + guess + ", please pick another one.");
            }
            else if (guess == secret)
            {
                System.out.println("Great guess!!! That's my number!! You've won!");
                won = true;
            }
            else
            {
                guesses[used] = guess;
                used++;
                System.out.print("I'm sorry, but my secret number is not " + guess);
                if (secret < guess)
                    System.out.println(", my secret number is less than " + guess);
                else
                    System.out.println(", my secret number is greater than " + guess);
            }
        }

        if (!won)
        {
            System.out.println("You've run out of guesses.");
            System.out.println("My secret number was " + secret);
        }
        System.out.println("Want to play again (type 1 for yes, and 0 for no)");
        return keyboard.nextInt();
    }
}
