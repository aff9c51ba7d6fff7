import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

public class GuessingGame {
    private static final int HIGHEST = 15;
    private static final int TRIES = 5;

    private final Scanner in = new Scanner(System.in);
    private final Random rng = new Random();
    private final ArrayList<Integer> history = new ArrayList<>();

    /** Plays one game and says whether the player wants another. */
    public boolean play() {
        history.clear();
        int target = rng.nextInt(HIGHEST + 1);
        int remaining = TRIES;
        System.out.println("I picked a whole number from 0 to " + HIGHEST + ".");
        System.out.println("Find it in " + TRIES + " tries. I will give a hint after each miss.");

        while (remaining > 0) {
            System.out.println();
            System.out.println("Previous guesses: " + history);
            System.out.println("Tries remaining: " + remaining);
            System.out.print("Enter a guess: ");
            int n = in.nextInt();
            if (history.contains(n)) {
                System.out.println("Oops, you tried " + n + " already. No worries, that one is free.");
                continue;
            }
            if (n == target) {
                System.out.println("You've won!");
                return askAgain();
            }
            history.add(n);
            remaining--;
            String side = n > target ? "high" : "low";
            System.out.println(n + " is too " + side + ".");
        }
        System.out.println("No tries left, you lose. The number was " + target + ".");
        return askAgain();
    }

    private boolean askAgain() {
        System.out.print("Play again? (y/n) ");
        String reply = in.next();
        return reply.toLowerCase().startsWith("y");
    }
}
