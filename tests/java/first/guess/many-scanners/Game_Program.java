package guessing;

public class Game_Program {
    public static void main(String[] args) {
        System.out.println("WELCOME TO THE GUESSING GAME");
        GuessingGame g = new GuessingGame();
        char choice = 'Y';
        while (choice == 'Y') {
            choice = g.start();
        }
        System.out.println("THANKS FOR PLAYING");
    }
}
