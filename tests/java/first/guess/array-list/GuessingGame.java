import java.util.ArrayList;
import java.util.Scanner;

public class GuessingGame {
    private static final Scanner IN = new Scanner(System.in);
    private final ArrayList<Integer> tried = new ArrayList<>();
    private final int target = (int) (Math.random() * 16);

    public boolean play() {
        System.out.println("Find my number, from 0 to 15, in five tries. I will tell you when you are off.");
        while (true) {
            System.out.println("Tried: " + tried);
            System.out.println("Tries remaining: " + (5 - tried.size()));
            System.out.print("Enter a number: ");
            int n = Integer.parseInt(IN.nextLine().trim());
            if (tried.contains(n)) {
                System.out.println("Oops, you tried that one before. No harm done.");
                continue;
            }
            tried.add(n);
            if (n == target) {
                System.out.println("You've won!");
                break;
            }
            System.out.println(n > target ? "Too high!" : "Too low!");
            if (tried.size() == 5) {
                System.out.println("No tries remain. The answer: " + target);
                break;
            }
        }
        System.out.print("Another game? (y/n) ");
        return IN.nextLine().trim().equalsIgnoreCase("y");
    }
}
