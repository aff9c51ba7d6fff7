package math130.dice;

import java.util.concurrent.ThreadLocalRandom;

public class DiceGame {
    public static void main(String[] args) throws InterruptedException {
        int mine = 0;
        int yours = 0;
        int even = 0;

        System.out.println("Hello, I am the computer. Think you can beat me at dice?");
        for (int turn = 1; turn <= 25; ++turn) {
            System.out.println("~~~ Turn " + turn + " ~~~");
            System.out.print("Shaking... ");
            Thread.sleep(300);
            int a = ThreadLocalRandom.current().nextInt(1, 13);
            System.out.println("I got " + a + "!");
            System.out.print("Shaking... ");
            Thread.sleep(300);
            int b = ThreadLocalRandom.current().nextInt(1, 13);
            System.out.println("You got " + b + "!");

            int margin = Math.abs(a - b);
            if (a > b) {
                mine++;
                System.out.println("I win this turn by " + margin + ".");
            } else if (b > a) {
                yours++;
                System.out.println("You win this turn by " + margin + ".");
            } else {
                even++;
                System.out.println("We tied, so the difference is " + margin + ".");
            }
        }

        System.out.println("My wins: " + mine + "   Your wins: " + yours + "   Ties: " + even);
        if (mine > yours) {
            System.out.println("I win the match. Better luck next time!");
        } else if (yours > mine) {
            System.out.println("You win the match. Well played!");
        } else {
            System.out.println("Tie game! We should have a rematch.");
        }
        System.exit(0);
    }
}
