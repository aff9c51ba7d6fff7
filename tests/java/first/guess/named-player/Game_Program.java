import java.util.*;

public class Game_Program {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.println("Welcome! What is your name?");
        String name = scan.nextLine();
        GuessingGame game = new GuessingGame();
        int played = 0;
        int result;
        do {
            played++;
            System.out.println("----- Game " + played + " -----");
            result = game.go(scan, name);
        } while (result != 0);
        System.out.println("Bye, " + name + ". Games played: " + played);
    }
}

class GuessingGame {
    Random random = new Random();
    List<Integer> misses = new ArrayList<Integer>();

    int go(Scanner scan, String name) {
        misses.clear();
        int magic = random.nextInt(16);
        int left = 5;
        System.out.println("* The magic number is at least 0 and at most 15");
        System.out.println("* Five wrong guesses and you lose");
        System.out.println("* After a miss I say whether you were too big or too small");

        while (left != 0) {
            System.out.println(name + ", you can guess " + left + " more time(s).");
            if (misses.size() > 0) {
                System.out.println("Your guesses up to now:");
                for (int miss : misses) {
                    System.out.println("  - " + miss);
                }
            }
            System.out.print("Guess: ");
            int g = scan.nextInt();
            scan.nextLine();
            if (g == magic) {
                System.out.println("Hooray " + name + ", you've won!");
                break;
            } else if (misses.indexOf(g) >= 0) {
                System.out.println("That is a duplicate. Please choose something new.");
            } else {
                misses.add(g);
                left -= 1;
                if (left == 0) {
                    System.out.println("Game over, you have no guesses left. " + magic + " was the magic number.");
                } else if (g > magic) {
                    System.out.println(g + " is too big, try a smaller number.");
                } else {
                    System.out.println(g + " is too small, try a bigger number.");
                }
            }
        }
        System.out.print("Enter 0 to stop or 1 to play again: ");
        return Integer.parseInt(scan.nextLine().trim());
    }
}
