import java.util.Scanner;

public class Game_Program {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println("Welcome to my mind reading test!");
        boolean playing = true;
        while (playing) {
            GuessingGame round = new GuessingGame(input);
            playing = round.playRound();
        }
        input.close();
        System.out.println("Come back soon!");
    }
}
