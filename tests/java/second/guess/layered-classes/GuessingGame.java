package guessing;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.Arrays;

public class GuessingGame {
    static final int MIN = 0;
    static final int MAX = 15;
    static final int LIMIT = 5;

    private final Prompter prompter;
    private final int target = new SecureRandom().nextInt(MAX - MIN + 1) + MIN;
    private int[] history = new int[0];

    public GuessingGame(Prompter prompter) {
        this.prompter = prompter;
    }

    public boolean run() throws IOException {
        System.out.printf("Objective: identify an integer from %d to %d within %d attempts.%n", MIN, MAX, LIMIT);
        System.out.println(search() ? "SUCCESS: you have won." : "FAILURE: attempts exhausted. Target value: " + target);
        System.out.println("1) Start a new game");
        System.out.println("2) Exit");
        return prompter.number("Selection", 1, 2) == 1;
    }

    private boolean search() throws IOException {
        while (history.length < LIMIT) {
            System.out.println("History: " + Arrays.toString(history));
            System.out.println("Attempts remaining: " + (LIMIT - history.length) + "/" + LIMIT);
            int entry = prompter.number("Enter guess", MIN, MAX);
            if (Arrays.stream(history).anyMatch(h -> h == entry)) {
                System.out.println("NOTICE: that value was submitted earlier. Please select a different one.");
                continue;
            }
            history = Arrays.copyOf(history, history.length + 1);
            history[history.length - 1] = entry;
            if (entry == target) {
                return true;
            }
            System.out.println("MISS: your guess is " + (entry > target ? "above" : "below") + " the target.");
        }
        return false;
    }
}
