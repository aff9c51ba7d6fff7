public class Game_Program {
  public static void main(String[] args) {
    GuessingGame theGame = new GuessingGame();
    System.out.println("Welcome! Think you can read my mind?");
    String choice = theGame.start();
    while (choice.equalsIgnoreCase("yes")) {
      System.out.println("Alright, here we go.");
      choice = theGame.start();
    }
    System.out.println("Thanks for playing.");
  }
}
