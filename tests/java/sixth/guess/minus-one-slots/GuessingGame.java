import java.util.*;

public class GuessingGame {
  Scanner console = new Scanner(System.in);
  Random random = new Random();
  int[] slots = new int[5]; // -1 means the slot is empty

  public String start() {
    Arrays.fill(slots, -1);
    int mystery = random.nextInt(16);
    System.out.println("HOW TO PLAY");
    System.out.println(" * My number is between 0 and 15, both included.");
    System.out.println(" * You may guess 5 times and I will help you along.");

    for (int turn = 0; turn < 5; turn++) {
      slots[turn] = getNewGuess(5 - turn);
      if (slots[turn] == mystery) {
        System.out.println("That's it. You've won!");
        break;
      }
      if (slots[turn] < mystery) {
        System.out.println("Nope, go higher.");
      } else {
        System.out.println("Nope, go lower.");
      }
      if (turn == 4) {
        System.out.println("Game over, you used up all your guesses.");
        System.out.println("I was thinking of " + mystery + ".");
      }
    }
    System.out.println("Would you like to play again? (yes/no)");
    return console.nextLine().trim();
  }

  // keeps asking until the guess is in range and is not a repeat
  int getNewGuess(int left) {
    int value;
    boolean ok;
    do {
      System.out.print("Your guesses: ");
      for (int s : slots) {
        if (s != -1) {
          System.out.print(s + " ");
        }
      }
      System.out.println("\n" + left + " guess(es) to go.");
      System.out.print("Type a number: ");
      value = Integer.parseInt(console.nextLine().trim());
      ok = true;
      if (value < 0 || value > 15) {
        System.out.println("Please stay between 0 and 15.");
        ok = false;
      } else {
        for (int s : slots) {
          if (s == value) {
            System.out.println("Pardon me, but you have already used " + value + ".");
            ok = false;
          }
        }
      }
    } while (!ok);
    return value;
  }
}
