public class Game_Program {
	public static void main(String[] args) {
		System.out.println("Ahoy, and welcome aboard the guessing game!");
		GuessingGame captain = new GuessingGame();
		while (captain.voyage()) {
			System.out.println("That's the spirit! Bring out the next chest.\n");
		}
		System.out.println("Fair winds, matey!");
	}
}
