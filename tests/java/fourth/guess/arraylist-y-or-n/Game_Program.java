import java.util.Scanner;

public class Game_Program {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Hey there, welcome to Guess My Number!");
        boolean more;
        do {
            more = new GuessingGame().play(in);
        } while (more);
        System.out.println("See ya!");
    }
}
