import java.util.Random;
import java.util.Scanner;

public class GuessingGame {
    private final Random random = new Random();

    public boolean play() {
        System.out.println("I'll think of a whole number from 0 to 15, and you get 5 tries to find it.");
        System.out.println("If you miss, don't worry, I'll tell you whether to go higher or lower.");
        int secret = random.nextInt(16);
        int[] tried = new int[5];
        int used = 0;
        boolean found = false;
        while (used < 5 && !found) {
            if (used > 0) {
                System.out.print("Just to jog your memory, you have tried ");
                for (int i = 0; i < used; i++) {
                    System.out.print((i == 0 ? "" : i == used - 1 ? " and " : ", ") + tried[i]);
                }
                System.out.println(".");
            }
            System.out.print("With " + (5 - used) + " to go, what would you like to try, dear? ");
            int guess = new Scanner(System.in).nextInt();
            boolean seen = false;
            for (int i = 0; i < used; i++) {
                if (tried[i] == guess) seen = true;
            }
            if (seen) {
                System.out.println("We've had that one before, but no harm done. It's on the house.");
                continue;
            }
            tried[used] = guess;
            used++;
            if (guess == secret) {
                found = true;
            } else if (guess < secret) {
                System.out.println("Nice try! That's a bit low, so aim higher.");
            } else {
                System.out.println("Nice try! That's a bit high, so aim lower.");
            }
        }
        if (found) {
            System.out.println("Oh how clever, you've won!");
        } else {
            System.out.println("Oh dear, that was your last try. I had " + secret + " in mind all along.");
        }
        System.out.print("Will you stay for another? (yes/no) ");
        return new Scanner(System.in).nextLine().trim().equalsIgnoreCase("yes");
    }
}
