import java.util.Random;
import java.util.Scanner;

public class GuessingGame {
    private Scanner scan = new Scanner(System.in);
    private Random rng = new Random();

    public boolean playOnce() {
        int coins = rng.nextInt(16);
        Logbook log = new Logbook();
        boolean found = false;
        System.out.println("Me chest holds a secret number of coins, from 0 to 15.");
        System.out.println("Ye get five guesses, and I'll steer ye when ye miss.");
        while (!found && log.roomLeft() > 0) {
            System.out.println("Yer guesses so far: " + log);
            System.out.println("Ye have " + log.roomLeft() + " left. What be yer guess?");
            int guess = scan.nextInt();
            if (log.has(guess)) {
                System.out.println("Beggin' yer pardon, ye already said " + guess + ".");
            } else if (guess == coins) {
                found = true;
            } else {
                log.add(guess);
                if (guess < coins) {
                    System.out.println("Nay, that be too low. Aim higher!");
                } else {
                    System.out.println("Nay, that be too high. Aim lower!");
                }
            }
        }
        if (found) {
            System.out.println("Shiver me timbers! You've won!");
        } else {
            System.out.println("Ye be out of guesses! The secret number was " + coins + ".");
        }
        System.out.println("What now?\n  1) Play again\n  2) Quit");
        return scan.nextInt() == 1;
    }
}
