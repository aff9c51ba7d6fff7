public class Game_Program
{
    public static void main(String[] args)
    {
        System.out.println("Welcome, newcomer! Time for the guessing game!");
        GuessingGame gg = new GuessingGame();
        int again = 1;
        while (again == 1)
        {
            again = gg.playGame();
        }
        System.out.println("Enjoy the rest of your day!");
    }
}
