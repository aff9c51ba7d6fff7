import java.util.Random;

public class DiceGame {
    public static void main(String[] args) throws InterruptedException {
        Random luck = new Random();
        int machine = 0, human = 0, level = 0;

        System.out.println("Good evening folks! Tonight it's YOU against THE COMPUTER over 25 rounds.");
        System.out.println("Each side has a die with 12 faces and the bigger number wins. Here we go!");
        for (int r = 1; r <= 25; r++) {
            System.out.println("\nDing ding, round " + r + " of 25!");
            int a = luck.nextInt(12) + 1;
            System.out.println("The computer steps up and throws... " + a + "!");
            Thread.sleep(150);
            int b = luck.nextInt(12) + 1;
            System.out.println("You answer back with... " + b + "!");
            System.out.println("That's a gap of " + Math.abs(a - b) + ", folks.");
            if (a > b) {
                machine++;
                System.out.println("The computer takes it, and you won't be happy about that.");
            } else if (b > a) {
                human++;
                System.out.println("You beat the computer, and the crowd goes wild!");
            } else {
                level++;
                System.out.println("Dead even, nobody wins that one.");
            }
        }
        System.out.println("\nThere's the final whistle.");
        System.out.println("The computer took " + machine + " rounds, you took " + human + ", and " + level + " ended in a draw.");
        if (machine > human) {
            System.out.println("The trophy goes home with the computer tonight.");
        } else if (human > machine) {
            System.out.println("The trophy goes home with you tonight.");
        } else {
            System.out.println("Tie game! We'll have to saw the trophy in half.");
        }
        System.out.println("Thank you and good night!");
    }
}
