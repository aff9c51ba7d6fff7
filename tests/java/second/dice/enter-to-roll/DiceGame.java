import java.util.Random;
import java.util.Scanner;

public class DiceGame {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random rand = new Random();
        final int SIDES = 12;
        int myWins = 0, yourWins = 0, ties = 0;

        System.out.print("Hi, I'm the computer. What should I call you? ");
        String name = keyboard.nextLine();
        for (int left = 25; left > 0; left--) {
            System.out.println();
            System.out.println("Rounds to go: " + left);
            int mine = rand.nextInt(SIDES) + 1;
            System.out.println("I rolled " + mine + ".");
            System.out.print("Hit Enter to throw your die, " + name + ".");
            keyboard.nextLine();
            int yours = rand.nextInt(SIDES) + 1;
            System.out.println("You rolled " + yours + ".");
            int gap = Math.abs(mine - yours);
            if (mine > yours) {
                myWins++;
                System.out.println("I win by " + gap + ".");
            } else if (mine < yours) {
                yourWins++;
                System.out.println("You win by " + gap + ".");
            } else {
                ties++;
                System.out.println("We tied, the difference is " + gap + ".");
            }
            System.out.println("Score so far: me " + myWins + ", you " + yourWins);
        }
        System.out.println();
        System.out.println("I won " + myWins + " times.");
        System.out.println("You won " + yourWins + " times.");
        System.out.println("We tied " + ties + " times.");
        if (myWins > yourWins) {
            System.out.println("Sorry " + name + ", I am the grand winner.");
        } else if (myWins < yourWins) {
            System.out.println("Well done " + name + ", you are the grand winner.");
        } else {
            System.out.println("Tie game!");
        }
        keyboard.close();
    }
}
