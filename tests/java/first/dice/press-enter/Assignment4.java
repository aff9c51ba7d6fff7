import java.util.Random;
import java.util.Scanner;

class DiceGame {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random dice = new Random();
        int pcTotal = 0;
        int userTotal = 0;
        int tieTotal = 0;

        for (int count = 1; count <= 25; count++) {
            System.out.println("========== Round " + count + " ==========");
            int pc = dice.nextInt(12);
            pc++;
            System.out.println("Computer throws: " + pc);
            System.out.println("Press Enter to throw your die.");
            keyboard.nextLine();
            int user = dice.nextInt(12);
            user++;
            System.out.println("User throws: " + user);
            System.out.println("Absolute difference: " + Math.abs(pc - user));

            if (pc > user) {
                System.out.println("Computer takes the round.");
                pcTotal++;
            } else if (pc < user) {
                System.out.println("User takes the round.");
                userTotal++;
            } else {
                System.out.println("Round tied.");
                tieTotal++;
            }
        }
        keyboard.close();

        System.out.println("========== Final ==========");
        System.out.println("Rounds to Computer....." + pcTotal);
        System.out.println("Rounds to User........." + userTotal);
        System.out.println("Rounds tied............" + tieTotal);
        if (pcTotal > userTotal) {
            System.out.println("COMPUTER IS THE GRAND WINNER");
        } else if (pcTotal < userTotal) {
            System.out.println("USER IS THE GRAND WINNER");
        } else {
            System.out.println("Tie game!");
        }
    }
}
