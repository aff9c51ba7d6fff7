import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class GuessingGame {
    private static final int LIMIT = 5;
    private final Scanner input = new Scanner(System.in);
    private final int[] history = new int[LIMIT];
    private int count;

    /** Plays one game and returns the answer to the replay question. */
    public String run() {
        int target = ThreadLocalRandom.current().nextInt(0, 16);
        count = 0;
        System.out.println("Directions: identify the secret integer, from 0 to 15 inclusive.");
        System.out.printf("You are allowed %d attempts. A hint follows each miss.%n", LIMIT);
        while (count < LIMIT) {
            showStatus();
            int value = readGuess();
            if (isDuplicate(value)) {
                System.out.printf("Pardon me, but %d was already entered. It will not be counted.%n", value);
            } else if (value == target) {
                System.out.println("That is correct. You've won!");
                return askReplay();
            } else {
                history[count++] = value;
                System.out.printf("Your guess is %s than the secret number.%n", value < target ? "lower" : "higher");
            }
        }
        System.out.println("You have used all of your attempts.");
        System.out.printf("The secret number was %d.%n", target);
        return askReplay();
    }

    private void showStatus() {
        String list = count == 0 ? "none" : "" + history[0];
        for (int i = 1; i < count; i++) {
            list += ", " + history[i];
        }
        System.out.printf("%nPrevious guesses : %s%n", list);
        System.out.printf("Attempts left    : %d%n", LIMIT - count);
    }

    private int readGuess() {
        while (true) {
            System.out.print("Please enter a number (0-15): ");
            String text = input.nextLine().trim();
            if (text.matches("[0-9]{1,2}") && Integer.parseInt(text) <= 15) {
                return Integer.parseInt(text);
            }
            System.out.println("That entry is not valid.");
        }
    }

    private boolean isDuplicate(int value) {
        for (int i = 0; i < count; i++) {
            if (history[i] == value) {
                return true;
            }
        }
        return false;
    }

    private String askReplay() {
        String reply;
        do {
            System.out.print("Would you like to play again? Type yes or no: ");
            reply = input.nextLine().trim();
        } while (!reply.equalsIgnoreCase("yes") && !reply.equalsIgnoreCase("no"));
        return reply;
    }
}
