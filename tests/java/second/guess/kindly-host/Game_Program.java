public class Game_Program {
    public static void main(String[] args) {
        System.out.println("Oh hello there, come on in! I'm so glad you came to play.");
        GuessingGame game = new GuessingGame();
        boolean more = true;
        while (more) {
            more = game.play();
        }
        System.out.println("That was lovely. Get home safe!");
    }
}
