package edu.intro.game;

import java.util.Scanner;

public class Game_Program {
    public static void main(String[] args) throws InterruptedException {
        GuessingGame game = new GuessingGame(new Scanner(System.in));
        System.out.println("Ahoy, and welcome aboard!");
        for (boolean go = true; go; ) {
            go = game.play();
        }
        System.out.println("Fair winds!");
    }
}
