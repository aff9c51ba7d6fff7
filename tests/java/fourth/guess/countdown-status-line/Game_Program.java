public class Game_Program
{
    public static void main(String[] args)
    {
        System.out.println("===== WELCOME TO THE GUESSING GAME =====");
        char choice;
        int played = 0;
        do
        {
            GuessingGame g = new GuessingGame();
            choice = g.start();
            played++;
        } while (choice == 'Y');
        System.out.println("Games played: " + played + ". Goodbye.");
    }
}
