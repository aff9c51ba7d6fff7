import java.util.Random;
import java.util.Scanner;

public class DiceGame {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random rand = new Random();
        int myWins = 0;
        int yourWins = 0;
        int draws = 0;

        System.out.println("Hi, I'm the computer! Let's play 25 rounds with 12-sided dice.");
        for (int i = 0; i < 25; i++) {
            System.out.println();
            System.out.println("~~~ Round " + (i + 1) + " of 25 ~~~");
            int mine = rand.nextInt(12) + 1;
            System.out.println("I rolled " + mine + ".");
            System.out.print("Press Enter to throw your die...");
            keyboard.nextLine();
            int yours = rand.nextInt(12) + 1;
            System.out.println("You rolled " + yours + ".");
            System.out.println("That's a difference of " + Math.abs(mine - yours) + ".");

            if (mine == yours) {
                System.out.println("We tied, so nobody gets this one.");
                draws++;
            } else if (mine > yours) {
                System.out.println("Ha, I win this one!");
                myWins++;
            } else {
                System.out.println("Nice throw, you win this one.");
                yourWins++;
            }
        }

        System.out.println();
        System.out.println("I won " + myWins + " rounds.");
        System.out.println("You won " + yourWins + " rounds.");
        System.out.println("We tied " + draws + " times.");
        if (myWins == yourWins) {
            System.out.println("Tie game! We need a rematch.");
        } else if (myWins > yourWins) {
            System.out.println("I am the grand winner. Better luck next time!");
        } else {
            System.out.println("You are the grand winner. Well played!");
        }
        keyboard.close();
    }
}
