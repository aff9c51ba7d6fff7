public class Game_Program {
    public static void main(String[] args) {
        System.out.println("Welcome to the Number Guessing Program.");
        GuessingGame game = new GuessingGame();
        String reply = "yes";
        while (reply.equalsIgnoreCase("yes")) {
            reply = game.run();
        }
        System.out.println("Thank you for participating.");
    }
}
