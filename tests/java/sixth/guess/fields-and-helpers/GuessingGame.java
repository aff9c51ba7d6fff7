import java.util.Scanner;

public class GuessingGame {
	private Scanner input;
	private int number;
	private int[] tried = new int[5];
	private int count;

	public GuessingGame(Scanner sc) {
		input = sc;
		number = (int) (Math.random() * 16);
	}

	public int run() {
		printDirections();
		boolean found = false;
		while (!found && count < tried.length) {
			printStatus();
			int pick = readPick();
			if (seenBefore(pick)) {
				System.out.println("Just a friendly reminder, you guessed " + pick + " before.");
			} else {
				tried[count++] = pick;
				found = check(pick);
			}
		}
		if (found) {
			System.out.println("You've won! It took you " + count + " guess(es).");
		} else {
			System.out.println("Sorry, you are out of guesses.");
			System.out.println("The secret number: " + number);
		}
		System.out.print("Another game? 1 = yes, 0 = no: ");
		return input.nextInt();
	}

	private void printDirections() {
		System.out.println("Directions: guess the secret number (0-15). You get 5 guesses, with hints.");
	}

	private void printStatus() {
		String list = "";
		for (int k = 0; k < count; k++) {
			list += tried[k] + " ";
		}
		System.out.println("Guessed so far: " + list);
		System.out.println("Guesses left: " + (tried.length - count));
	}

	private int readPick() {
		System.out.print("What is your guess? ");
		return input.nextInt();
	}

	private boolean seenBefore(int pick) {
		for (int k = 0; k < count; k++) {
			if (tried[k] == pick) {
				return true;
			}
		}
		return false;
	}

	private boolean check(int pick) {
		if (pick < number) {
			System.out.println("Your guess is lower than the secret number.");
		} else if (pick > number) {
			System.out.println("Your guess is higher than the secret number.");
		}
		return pick == number;
	}
}
