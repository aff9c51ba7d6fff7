import java.util.Random;

/** A fair die. It always has a face up, so a new one is rolled at once. */
public class Die {
    private final Random random = new Random();
    private final int sides;
    private int value;

    public Die(int sides) {
        this.sides = sides;
        roll();
    }

    public final void roll() {
        value = random.nextInt(sides) + 1;
    }

    public int getValue() {
        return value;
    }
}
