package project;

import java.util.Random;

final class Player {
    private static final int MAX_POINTS = 100;
    private final Random generator = new Random();
    final String name;
    int total;

    Player(String name) {
        this.name = name;
    }

    int draw() {
        int points = generator.nextInt(MAX_POINTS + 1);
        total += points;
        return points;
    }

    @Override
    public String toString() {
        return String.format("%s total: %,d", name, total);
    }
}
