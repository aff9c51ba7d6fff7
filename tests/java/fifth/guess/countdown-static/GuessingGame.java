import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

public class GuessingGame {
  static Random rng = new Random();

  static void directions() {
    System.out.println("HOW TO PLAY");
    System.out.println(" - The secret number is between 0 and 15, inclusive.");
    System.out.println(" - You are allowed 5 guesses. Repeats are free.");
    System.out.println(" - After a wrong guess you get a hint.");
  }

  /* plays once, then hands the play again answer back to main */
  static String run(Scanner console) {
    directions();
    int secretNum = rng.nextInt(16);
    int[] tried = new int[0];
    int triesLeft = 5;
    int num;

    do {
      System.out.println("--------------------");
      System.out.println("Your guesses so far: " + Arrays.toString(tried));
      System.out.printf("%d left. Guess a number: ", triesLeft);
      num = Integer.parseInt(console.nextLine().trim());

      int matches = 0;
      for (int old : tried) {
        if (old == num) {
          matches++;
        }
      }

      if (matches > 0) {
        System.out.printf("Just a friendly reminder, you guessed %d before.%n", num);
      } else {
        // make the array one bigger for the new guess
        tried = Arrays.copyOf(tried, tried.length + 1);
        tried[tried.length - 1] = num;
        triesLeft--;
        if (num < secretNum) {
          System.out.printf("Nope. The secret number is higher than %d.%n", num);
        } else if (num > secretNum) {
          System.out.printf("Nope. The secret number is lower than %d.%n", num);
        }
      }
    } while (num != secretNum && triesLeft > 0);

    if (num == secretNum) {
      System.out.println("You've won! Nice work.");
    } else {
      System.out.println("Sorry, you ran out of guesses.");
      System.out.println("The secret number: " + secretNum);
    }
    System.out.print("Another game? (1 for yes, 0 for no) ");
    return console.nextLine().trim();
  }
}
