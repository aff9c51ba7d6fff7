import java.util.Scanner;

public class Game_Program {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println("*** Welcome to Guess My Number ***");
        boolean keepGoing;
        do {
            keepGoing = new GuessingGame(input).play();
        } while (keepGoing);
        System.out.println("Thanks for playing. Goodbye!");
    }
}
