import java.util.Random;
import java.util.Scanner;

class Game_Program {
    static Scanner sc = new Scanner(System.in);
    static Random rng = new Random();

    public static void main(String[] args) {
        System.out.println("Welcome, challenger.");
        while (oneGame()) {
            System.out.println("Here we go again!");
        }
    }

    static boolean oneGame() {
        System.out.printf("I am thinking of an integer in [%d, %d]. Get it within %d attempts.%n", 0, 15, 5);
        int answer = rng.nextInt(16);
        int[] past = new int[5];

        for (int attempt = 0; attempt < 5; attempt++) {
            System.out.print("Already played ->");
            for (int k = 0; k < attempt; k++) {
                System.out.printf("%3d", past[k]);
            }
            System.out.printf("%nAttempt #%d (%d left): ", attempt + 1, 5 - attempt);
            int pick = sc.nextInt();
            if (contains(past, attempt, pick)) {
                System.out.printf("Pardon me, but %d was played earlier.%n", pick);
                attempt--;
                continue;
            }
            past[attempt] = pick;
            if (pick == answer) {
                System.out.printf("Yes, %d it is. You've won!%n", answer);
                return again();
            }
            System.out.printf("%d is %s than the secret.%n", pick, pick > answer ? "bigger" : "smaller");
        }
        System.out.printf("All attempts are used up. I was thinking of %d.%n", answer);
        return again();
    }

    static boolean contains(int[] values, int length, int wanted) {
        for (int i = 0; i < length; i++) {
            if (values[i] == wanted) {
                return true;
            }
        }
        return false;
    }

    static boolean again() {
        System.out.println("1) Play again");
        System.out.println("2) Quit");
        System.out.print("Choice: ");
        return sc.nextInt() == 1;
    }
}
