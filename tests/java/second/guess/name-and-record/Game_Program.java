package week7;

import java.util.Scanner;

public class Game_Program {
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        System.out.println("Welcome to Mind Reader!");
        System.out.print("First things first, what's your name? ");
        GuessingGame reader = new GuessingGame(console, console.nextLine());
        boolean rematch = reader.oneGame();
        while (rematch) {
            rematch = reader.oneGame();
        }
        System.out.println("See you around.");
    }
}
