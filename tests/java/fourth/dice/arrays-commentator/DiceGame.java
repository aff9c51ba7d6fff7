import java.util.Random;

public class DiceGame {

    public static void main(String[] args) {
        String[] names = {"The computer", "The user"};
        int[] rolls = new int[2];
        int computerTotal = 0;
        int userTotal = 0;
        int tieTotal = 0;
        Random rand = new Random();

        System.out.println("Ladies and gentlemen, welcome to the Dice Bowl!");
        for (int round = 1; round <= 25; round++) {
            System.out.println("\n+------------ Round " + round + " ------------+");

            // each side takes a turn
            for (int side = 0; side < rolls.length; side++) {
                rolls[side] = rand.nextInt(12) + 1;
                System.out.println(names[side] + " steps up and throws a " + rolls[side] + "!");
            }

            int gap = Math.abs(rolls[0] - rolls[1]);
            System.out.println("The rolls are " + gap + " apart.");
            if (gap == 0) {
                tieTotal = tieTotal + 1;
                System.out.println("Unbelievable, it's a tie!");
            } else if (rolls[0] > rolls[1]) {
                computerTotal = computerTotal + 1;
                System.out.println("This round goes to the computer!");
            } else {
                userTotal = userTotal + 1;
                System.out.println("This round goes to the user!");
            }
        }

        String verdict = "Tie game!";
        if (computerTotal > userTotal) {
            verdict = names[0] + " is our grand winner!";
        } else if (userTotal > computerTotal) {
            verdict = names[1] + " is our grand winner!";
        }
        System.out.println("\nThere's the final whistle. " + verdict);
        System.out.println(names[0] + " finished with " + computerTotal + " win(s).");
        System.out.println(names[1] + " finished with " + userTotal + " win(s).");
        System.out.println("There were " + tieTotal + " tie(s).");
    }
}
