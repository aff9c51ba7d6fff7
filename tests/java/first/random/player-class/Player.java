package randomgame;

import java.util.Random;

public class Player {
    private final Random luck = new Random();
    final String name;
    int total;

    Player(String name) {
        this.name = name;
    }

    int takeTurn() {
        int points = luck.nextInt(101);
        total += points;
        return points;
    }

    @Override
    public String toString() {
        return name + " is on " + total;
    }
}
