public class DiceGame
{
    public static void main(String args[])
    {
        int won = 0, lost = 0, same = 0;
        int comp, me;

        System.out.println("Let's roll a 12-sided die 25 times. Highest roll wins!");
        for (int x = 1; x <= 25; x = x + 1)
        {
            comp = (int) (Math.random() * 12) + 1;
            me = (int) (Math.random() * 12 + 1);
            System.out.print("\n" + x + ") Computer rolled a " + comp + ", you rolled a " + me);
            System.out.println(" (difference " + Math.abs(me - comp) + ")");
            if (me > comp)
            {
                System.out.println("You win :)");
                won = won + 1;
            }
            if (me < comp)
            {
                System.out.println("You lose :(");
                lost = lost + 1;
            }
            if (me == comp)
            {
                System.out.println("It's a draw :|");
                same = same + 1;
            }
        }

        System.out.println("\nYour wins = " + won);
        System.out.println("Computer's wins = " + lost);
        System.out.println("Draws = " + same);
        if (won > lost)
            System.out.println("Congratulations, you beat the computer!");
        if (won < lost)
            System.out.println("Sorry, the computer beat you.");
        if (won == lost)
            System.out.println("Tie game!");
    }
}
