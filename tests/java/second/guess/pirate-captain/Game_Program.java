import java.util.Scanner;

public class Game_Program {
    public static void main(String[] args) throws InterruptedException {
        Scanner spyglass = new Scanner(System.in);
        System.out.println("Ahoy, and welcome aboard the Soggy Biscuit!");
        char quit;
        do {
            quit = new GuessingGame().voyage(spyglass);
        } while (quit != 'Y');
        System.out.println("Off with ye, then. Mind the gangplank.");
    }
}
