public class Game_Program {
    public static void main(String[] args) {
        System.out.println("Ahoy, and welcome aboard the guessing game!");
        GuessingGame game = new GuessingGame();
        while (game.playOnce()) {
            System.out.println("Hoist the sails, here we go!\n");
        }
        System.out.println("Fair winds, matey.");
    }
}
