import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

public class GuessingGame {
    private final ArrayList<Integer> tried = new ArrayList<>();
    private final int answer = new Random().nextInt(16);

    public boolean play(Scanner in) {
        System.out.println("I'm thinking of a whole number between 0 and 15 (inclusive).");
        System.out.println("You get 5 tries, and I'll say if you're too high or too low.");
        while (true) {
            System.out.println("\nTried: " + tried);
            System.out.println("Tries remaining: " + (5 - tried.size()));
            System.out.print("Take a guess: ");
            int pick = in.nextInt();
            if (tried.contains(pick)) {
                System.out.println("Oops, you tried that one before. No worries, it's free!");
                continue;
            }
            tried.add(pick);
            if (pick == answer) {
                System.out.println("Woohoo! You've won!");
                break;
            }
            System.out.println(pick > answer ? "Too high!" : "Too low!");
            if (tried.size() == 5) {
                System.out.println("Aww, no more tries. I was thinking of " + answer + ".");
                break;
            }
        }
        System.out.print("Another round? (y/n) ");
        return in.next().toLowerCase().startsWith("y");
    }
}
