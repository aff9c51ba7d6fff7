import java.util.Scanner;

public class Game_Program {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		System.out.println("~~ Welcome to the Guessing Game ~~");
		while (true) {
			GuessingGame round = new GuessingGame(sc);
			int answer = round.run();
			if (answer == 0) {
				break;
			}
		}
		System.out.println("Goodbye!");
		sc.close();
	}
}
