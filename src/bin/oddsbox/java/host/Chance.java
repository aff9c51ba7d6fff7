package oddsbox;

import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Stands in for every generator: oddsbox chooses each draw. */
public final class Chance {
    public static final Chance STEERED = new Chance();

    /** For the draws that no game of ours needs. */
    private final Random others = new Random(1);

    private Chance() {}

    public int nextInt(int low, int end) {
        if (end <= low) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
        Object range = Map.of("whole", Map.of("low", low, "end", end));
        return (int) Double.parseDouble(Run.current().ask("draw", range));
    }

    public int nextInt(int end) {
        return nextInt(0, end);
    }

    public int nextInt() {
        return nextInt(Integer.MAX_VALUE);
    }

    public long nextLong() {
        return nextInt();
    }

    public long nextLong(long low, long end) {
        return nextInt((int) low, (int) end);
    }

    public double nextDouble() {
        return Double.parseDouble(Run.current().ask("draw", "fraction"));
    }

    public double nextDouble(double end) {
        return end * nextDouble();
    }

    public double nextDouble(double low, double end) {
        return low + nextDouble(end - low);
    }

    public float nextFloat() {
        return Math.min((float) nextDouble(), Math.nextDown(1f));
    }

    public boolean nextBoolean() {
        return nextInt(2) == 1;
    }

    public double nextGaussian() {
        return others.nextGaussian();
    }

    public IntStream ints(int low, int end) {
        return IntStream.generate(() -> nextInt(low, end));
    }

    public IntStream ints(long count, int low, int end) {
        return ints(low, end).limit(count);
    }

    public DoubleStream doubles() {
        return DoubleStream.generate(this::nextDouble);
    }
}
