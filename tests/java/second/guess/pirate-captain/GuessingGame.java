import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

public class GuessingGame {
    private int coins = new Random().nextInt(16);
    private int[] log = new int[5];

    public char voyage(Scanner in) throws InterruptedException {
        System.out.println("Me chest holds between 0 and 15 doubloons. Name the number in five guesses and it be yers.");
        Arrays.fill(log, -1);
        int shots = 5;
        while (shots > 0) {
            System.out.println("Ye have " + shots + (shots == 1 ? " guess" : " guesses") + " afore the plank.");
            String squawk = "";
            for (int old : log) {
                if (old != -1) squawk += old + "! ";
            }
            System.out.println("The parrot squawks yer old guesses: " + squawk);
            System.out.println("What number say ye?");
            int said = Integer.parseInt(in.nextLine().trim());
            Thread.sleep(300);
            if (inLog(said)) {
                System.out.println("Beggin' yer pardon, matey, ye said " + said + " already.");
            } else if (said == coins) {
                System.out.println("Shiver me timbers, ye've won the loot!");
                break;
            } else {
                log[5 - shots] = said;
                shots--;
                System.out.println("Har har! There be " + (coins > said ? "more" : "fewer") + " than " + said + " in me chest.");
            }
        }
        if (shots == 0) {
            System.out.println("Out o' guesses! SPLASH. 'Twas " + coins + ", ye soggy landlubber.");
        }
        System.out.println("Do ye want to quit? (Y/N)");
        return in.nextLine().trim().toUpperCase().charAt(0);
    }

    private boolean inLog(int number) {
        for (int entry : log) {
            if (entry == number) return true;
        }
        return false;
    }
}
