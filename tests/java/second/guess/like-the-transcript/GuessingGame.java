import java.util.Random;
import java.util.Scanner;

public class GuessingGame
{
    private Scanner keyboard = new Scanner(System.in);

    public int playGame()
    {
        System.out.println("How it works:");
        System.out.println("1. You get 5 guesses at my secret number");
        System.out.println("2. It is a whole number between 0 and 15 (both included)");
        System.out.println("3. Wrong guesses earn a hint");
        int secretNumber = new Random().nextInt(16);
        System.out.println("Alright, I have a fresh number.");
        boolean[] guessed = new boolean[16];
        int guessesLeft = 5;
        int guess = -1;
        while (guessesLeft > 0 && guess != secretNumber)
        {
            System.out.print("Up to now, you've guessed: ");
            for (int i = 0; i < guessed.length; i++)
            {
                if (guessed[i])
                    System.out.print(i + " ");
            }
            System.out.println("\nYou still have " + guessesLeft + " guesses");
            System.out.print("Next guess? ");
            guess = keyboard.nextInt();
            if (guess < 0 || guess > 15)
                System.out.println("Please stay between 0 and 15");
            else if (guessed[guess])
                System.out.print("Sorry, you did already guess " + guess + ". ");
            else
            {
                guessed[guess] = true;
                guessesLeft--;
                if (secretNumber < guess)
                    System.out.println("Sadly " + guess + " is not it, my secret number is smaller than " + guess);
                else if (secretNumber > guess)
                    System.out.println("Sadly " + guess + " is not it, my secret number is larger than " + guess);
            }
        }
        if (guess == secretNumber)
            System.out.println("Brilliant guess!!! You _TOTALLY_ win!!");
        else
            System.out.println("You've run out of guesses. My secret number was " + secretNumber);
        System.out.println("Another game? (1 means yes, 0 means no)");
        return keyboard.nextInt();
    }
}
