import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;

public class DiceGame {
  public static void main(String[] args) {
    Random rand = ThreadLocalRandom.current();
    int won = 0;
    int lost = 0;
    int tied = 0;

    for (int r = 1; r < 26; r++) {
      int c = rand.nextInt(12) + 1;
      int u = rand.nextInt(12) + 1;
      System.out.print("#" + r + ": computer " + c + " vs you " + u);
      System.out.print(" (diff " + Math.abs(u - c) + ") -> ");
      // signum is 1 when my roll is higher and -1 when it is lower
      switch (Integer.signum(u - c)) {
        case 1:
          System.out.println("you win");
          won++;
          break;
        case -1:
          System.out.println("computer wins");
          lost++;
          break;
        default:
          System.out.println("tie");
          tied++;
      }
    }

    System.out.println();
    System.out.println("your wins = " + won + " | computer wins = " + lost + " | ties = " + tied);
    if (won == lost) {
      System.out.println("Tie game!");
    } else {
      System.out.println(won > lost ? "you win overall :)" : "computer wins overall :(");
    }
  }
}
