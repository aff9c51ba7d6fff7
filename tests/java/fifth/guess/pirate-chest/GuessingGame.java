import java.util.Scanner;

// Pirate version: guess how many coins are in the chest
public class GuessingGame {
	Scanner sc = new Scanner(System.in);
	int[] logbook;
	int used;

	boolean voyage() {
		int coins = (int) (Math.random() * 16);
		logbook = new int[5];
		used = 0;

		System.out.println("Me chest holds a secret number of coins, between 0 and 15.");
		System.out.println("Name it in 5 guesses and the loot is yours. Miss and I'll give ye a hint.");

		while (used < logbook.length) {
			int left = logbook.length - used;
			System.out.println("\nGuessed so far: " + readLog());
			System.out.println("Ye have " + left + (left == 1 ? " guess" : " guesses") + " left.");
			System.out.print("What be yer guess? ");
			int g = sc.nextInt();

			if (inLog(g)) {
				System.out.println("Beg pardon, matey, ye already guessed " + g + ". Have another go.");
				continue;
			}
			logbook[used++] = g;

			if (g == coins) {
				System.out.println("Shiver me timbers! You've won!");
				return askAgain();
			}
			System.out.println("Arr, " + g + " is " + (g > coins ? "higher" : "lower") + " than my number.");
		}

		System.out.println("Ye be out of guesses! The secret number was " + coins + ".");
		return askAgain();
	}

	boolean inLog(int g) {
		for (int i = 0; i < used; i++) {
			if (logbook[i] == g) {
				return true;
			}
		}
		return false;
	}

	String readLog() {
		if (used == 0) {
			return "nothing yet";
		}
		String s = "" + logbook[0];
		for (int i = 1; i < used; i++) {
			s += ", " + logbook[i];
		}
		return s;
	}

	boolean askAgain() {
		System.out.print("Want to play again? Type 1 for yes or 0 for no: ");
		return sc.nextInt() == 1;
	}
}
