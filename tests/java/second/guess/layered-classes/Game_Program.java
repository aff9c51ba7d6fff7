package guessing;

import java.io.IOException;

public class Game_Program {
    public static void main(String[] args) throws IOException {
        Prompter prompter = new Prompter();
        System.out.println("Welcome to Number Finder v1.0");
        int played = 0;
        boolean replay;
        do {
            played++;
            System.out.println("--- Game " + played + " ---");
            replay = new GuessingGame(prompter).run();
        } while (replay);
        System.out.println("Games played: " + played + ". Shutting down.");
    }
}
