import java.util.Random;
import java.util.Scanner;

public class GuessingGame
{
    private Scanner keyboard = new Scanner(System.in);
    private Random rand = new Random();

    // Plays one game. Returns 1 to play again and 0 to stop.
    public int playGame()
    {
        int secret = rand.nextInt(16);
        int[] guesses = new int[5];
        int count = 0;
        boolean won = false;

        System.out.println("Rules of the guessing game:");
        System.out.println("1. You've got 5 guesses to guess my secret number");
        System.out.println("2. The number is a whole number that's between 0 and 15 (inclusive at both ends)");
        System.out.println("3. I'll give you hints about the number, if you don't guess right.");
        System.out.println("Ok, I just thought of a new number for you to guess.");

        while (count < 5 && !won)
        {
            System.out.print("So far, you've guessed:");
            for (int i = 0; i < count; i++)
                System.out.print(" " + guesses[i]);
            System.out.println();
            System.out.println("You have " + (5 - count) + " guesses left");
            System.out.println("Your next guess?");
            int guess = keyboard.nextInt();

            boolean repeat = false;
            for (int i = 0; i < count; i++)
            {
                if (guesses[i] == guess)
                    repeat = true;
            }

            if (repeat)
                System.out.println("You've already guessed " + guess + ", please try another number.");
            else if (guess == secret)
                won = true;
            else
            {
                guesses[count] = guess;
                count++;
                System.out.print("I'm sorry, but my secret number is not " + guess);
                if (secret < guess)
                    System.out.println(", my secret number is less than " + guess);
                else
                    System.out.println(", my secret number is greater than " + guess);
            }
        }

        if (won)
            System.out.println("Great guess!!! That's my number!! You've won!");
        else
            System.out.println("You've run out of guesses. My secret number was " + secret);

        System.out.println("Want to play again (type 1 for yes, and 0 for no)");
        return keyboard.nextInt();
    }
}
