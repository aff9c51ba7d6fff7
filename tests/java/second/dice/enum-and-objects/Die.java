package math130.dice;

import java.util.Random;

/** A fair die. It always has some face up, even before the first throw. */
public final class Die {
    private final Random source = new Random();
    private final int sides;
    private int face;

    public Die(int sides) {
        this.sides = sides;
        roll();
    }

    public void roll() {
        face = source.nextInt(sides) + 1;
    }

    public int face() {
        return face;
    }

    @Override
    public String toString() {
        return face + " (d" + sides + ")";
    }
}
