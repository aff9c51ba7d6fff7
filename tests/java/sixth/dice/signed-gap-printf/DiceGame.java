import java.util.Random;

/**
 * Twenty-five rounds of high roll with a d12.
 */
public class DiceGame {
  public static void main(String[] args) {
    final int SIDES = 12;
    final int ROUNDS = 25;
    Random generator = new Random();
    int cpuScore = 0;
    int myScore = 0;
    int draws = 0;

    System.out.println("*** BATTLE OF THE DICE ***");
    for (int i = 0; i < ROUNDS; i++) {
      int cpu = 1 + generator.nextInt(SIDES);
      int me = 1 + generator.nextInt(SIDES);
      int gap = me - cpu;
      System.out.printf("%n[Round %d]%n", i + 1);
      System.out.printf("  The computer rolled %2d%n", cpu);
      System.out.printf("  You rolled          %2d%n", me);
      System.out.printf("  Difference          %2d%n", Math.abs(gap));
      if (gap == 0) {
        draws += 1;
        System.out.println("  It's a draw.");
      } else if (gap > 0) {
        myScore += 1;
        System.out.println("  You take the round.");
      } else {
        cpuScore += 1;
        System.out.println("  The computer takes the round.");
      }
    }

    System.out.printf("%n*** RESULTS ***%n");
    System.out.printf("%-22s%3d%n", "Rounds won by computer", cpuScore);
    System.out.printf("%-22s%3d%n", "Rounds won by you", myScore);
    System.out.printf("%-22s%3d%n", "Rounds tied", draws);
    if (myScore == cpuScore) {
      System.out.println("Tie game!");
    } else if (myScore > cpuScore) {
      System.out.println("You are the grand winner!");
    } else {
      System.out.println("The computer is the grand winner!");
    }
  }
}
