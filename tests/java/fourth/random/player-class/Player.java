import java.util.Random;

public class Player {
    private static final Random RANDOM = new Random();
    // stored in hundredths of a point so the bonus has no rounding error
    private int hundredths;

    public int takeTurn() {
        int points = RANDOM.nextInt(101);
        hundredths += points * 100;
        return points;
    }

    public double addBonus() {
        int extra = hundredths * 15 / 100;
        hundredths += extra;
        return extra / 100.0;
    }

    public double getScore() {
        return hundredths / 100.0;
    }
}
