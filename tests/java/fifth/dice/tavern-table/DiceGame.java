import java.util.*;

// I play D&D so I already own a d12 :)
public class DiceGame {
	public static void main(String[] args) {
		Random d12 = new Random();
		int mine = 0;
		int theirs = 0;
		int even = 0;

		System.out.println("Welcome to the Rusty Dragon Tavern!");
		System.out.println("The computer slides a twelve-sided die across the table...");

		for (int n = 1; n < 26; n++) {
			System.out.println("\n~~~ Round " + n + " ~~~");

			int a = d12.nextInt(12) + 1;
			System.out.println("The computer throws its die and gets " + a + ".");

			int b = d12.nextInt(12) + 1;
			System.out.println("You throw your die and get " + b + ".");

			System.out.println("That is a difference of " + Math.abs(a - b) + ".");

			if (a > b) {
				System.out.println("Ouch, the computer takes this round.");
				theirs = theirs + 1;
			}
			if (b > a) {
				System.out.println("Huzzah, you take this round!");
				mine = mine + 1;
			}
			if (a == b) {
				System.out.println("Same number, so it's a tie.");
				even = even + 1;
			}
		}

		System.out.println("\nThe barkeep adds up the chalk marks.");
		System.out.println("The computer won " + theirs + " round(s).");
		System.out.println("You won " + mine + " round(s).");
		System.out.println(even + " round(s) ended in a tie.\n");

		if (mine > theirs) {
			System.out.println("You are the grand winner! Enjoy the gold.");
		} else if (mine < theirs) {
			System.out.println("The computer is the grand winner. Better luck next time!");
		} else {
			System.out.println("Tie game! Everybody keeps their gold.");
		}
	}
}
