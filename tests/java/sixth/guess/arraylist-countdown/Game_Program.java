public class Game_Program {
    public static void main(String[] args) {
        System.out.println("Hi there, and welcome to Guess My Number!");
        GuessingGame g = new GuessingGame();
        boolean keepGoing;
        int played = 0;
        do {
            keepGoing = g.play();
            played++;
        } while (keepGoing);
        System.out.println("Games played: " + played + ". See you!");
    }
}
