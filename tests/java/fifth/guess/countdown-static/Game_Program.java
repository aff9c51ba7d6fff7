import java.util.Scanner;

public class Game_Program {
  public static void main(String[] args) {
    Scanner console = new Scanner(System.in);
    System.out.println("Hello and welcome to our team's guessing game.");
    for (;;) {
      String answer = GuessingGame.run(console);
      if (!answer.equals("1")) {
        break;
      }
    }
    System.out.println("See you next time.");
    console.close();
  }
}
