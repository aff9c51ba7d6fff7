import java.util.*;

public class DiceGame {
    public static void main(String[] args) {
        Random dice = new Random(System.currentTimeMillis());
        int compScore = 0;
        int playerScore = 0;
        int tieScore = 0;
        String stars = "*".repeat(40);

        System.out.println(stars + "\n*        D 1 2   S H O W D O W N       *\n" + stars);
        for (int round = 1; round < 26; round++) {
            int comp = dice.nextInt(12) + 1;
            int player = dice.nextInt(12) + 1;
            System.out.printf("%n~~~~~~~~~~~[ ROUND %02d ]~~~~~~~~~~~%n", round);
            System.out.println("   COMPUTER          PLAYER");
            System.out.println("   +------+         +------+");
            System.out.printf("   |  %2d  |   vs    |  %2d  |%n", comp, player);
            System.out.println("   +------+         +------+");
            System.out.println("   <-- " + Math.abs(player - comp) + " apart -->");
            if (comp == player) {
                System.out.println("   === STALEMATE ===");
                tieScore += 1;
            } else if (comp < player) {
                System.out.println("   >>> POINT TO PLAYER <<<");
                playerScore += 1;
            } else {
                System.out.println("   >>> POINT TO COMPUTER <<<");
                compScore += 1;
            }
        }
        System.out.println("\n" + stars);
        if (playerScore > compScore) System.out.println("  \\o/  PLAYER IS THE CHAMPION  \\o/");
        if (playerScore < compScore) System.out.println("  [o_o]  COMPUTER IS THE CHAMPION  [o_o]");
        if (playerScore == compScore) System.out.println("  -_-  Tie game!  -_-");
        System.out.println(stars);
        System.out.println("| PLAYER ......... " + playerScore);
        System.out.println("| COMPUTER ....... " + compScore);
        System.out.println("| STALEMATES ..... " + tieScore);
        System.out.println(stars);
    }
}
