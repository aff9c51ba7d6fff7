import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Random;

public class Game_Program {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        GuessingGame game = new GuessingGame();
        System.out.println("Hi there, and welcome!");
        while (true) {
            String reply = game.run(reader);
            if (!reply.startsWith("y")) {
                System.out.println("Goodbye.");
                System.exit(0);
            }
        }
    }
}

class GuessingGame {
    String run(BufferedReader reader) throws IOException {
        int number = new Random().nextInt(16);
        int[] history = {-1, -1, -1, -1, -1};
        int chances = 5;
        System.out.println("Directions: I picked a whole number 0-15. You get 5 chances to name it.");

        while (chances > 0) {
            String shown = "";
            for (int h : history) {
                if (h != -1) shown += h + " ";
            }
            if (!shown.isEmpty()) System.out.println("Previous guesses: " + shown);
            System.out.print(chances + " chance(s) to go. What is your guess? ");
            int guess = Integer.parseInt(reader.readLine().trim());
            if (guess < 0 || guess > 15) {
                System.out.println("Please stay between 0 and 15.");
                continue;
            }
            if (guess == number) {
                System.out.println("Bingo! You've won!");
                break;
            }
            boolean seen = false;
            for (int old : history) {
                seen = seen || old == guess;
            }
            if (seen) {
                System.out.println("Friendly reminder: " + guess + " is a repeat, so it does not count.");
                continue;
            }
            history[5 - chances] = guess;
            chances--;
            if (guess < number) System.out.println("Your guess is lower than my number.");
            else System.out.println("Your guess is higher than my number.");
        }
        if (chances == 0) {
            System.out.println("That was your last chance. I had picked " + number + ".");
        }
        System.out.print("Would you like to play again? Type yes or no: ");
        return reader.readLine().trim().toLowerCase();
    }
}
