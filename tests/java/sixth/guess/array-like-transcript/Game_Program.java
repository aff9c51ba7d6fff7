import java.util.Scanner;

public class Game_Program
{
    public static void main(String[] args)
    {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Welcome, new player! Let's play the guessing game!");
        GuessingGame game = new GuessingGame();
        int again = 1;
        while (again == 1)
        {
            again = game.playGame(keyboard);
        }
        System.out.println("Have a nice day!");
    }
}
