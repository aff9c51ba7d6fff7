import java.util.Arrays;
import java.util.Scanner;

public class GuessingGame
{
    static Scanner sc = new Scanner(System.in);

    public char start()
    {
        System.out.println("HOW TO PLAY");
        System.out.println(" * Find the hidden number, 0 through 15");
        System.out.println(" * 5 chances, with a hint after each miss");
        int hidden = (int) Math.floor(Math.random() * 16);
        int[] past = new int[0];
        int left = 5;
        while (left > 0)
        {
            System.out.println("----------------------------------------");
            System.out.println("Guessed: " + Arrays.toString(past) + " | Chances left: " + left);
            System.out.print("Guess> ");
            int num = Integer.parseInt(sc.nextLine().trim());
            if (num == hidden)
            {
                System.out.println("*** YOU'VE WON! ***");
                break;
            }
            // past is kept sorted so it can be searched
            if (Arrays.binarySearch(past, num) >= 0)
            {
                System.out.println("Friendly reminder: " + num + " is a repeat, so it doesn't count.");
                continue;
            }
            past = Arrays.copyOf(past, past.length + 1);
            past[past.length - 1] = num;
            Arrays.sort(past);
            left--;
            String word = num < hidden ? "below" : "above";
            System.out.println(num + " is " + word + " the hidden number.");
        }
        if (left == 0)
        {
            System.out.println("GAME OVER - you ran out of chances.");
            System.out.println("Hidden number: " + hidden);
        }
        System.out.print("Replay? [Y/N] ");
        String line = sc.nextLine().trim().toUpperCase();
        return line.isEmpty() ? 'N' : line.charAt(0);
    }
}
