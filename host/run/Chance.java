package oddsbox;

import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Stands in for every generator, with each method that draws: oddsbox chooses the value. */
public final class Chance {
    static final Chance STEERED = new Chance();

    private Chance() {}

    public static Chance of(Object generator) {
        Objects.requireNonNull(generator, "the Random is null");
        return STEERED;
    }

    /** Tells oddsbox what the program has made of its latest draw, if that is a whole number. */
    public static double made(double number) {
        if (number == Math.rint(number)) {
            Run.current().mention("made", (long) number);
        }
        return number;
    }

    public static float made(float number) {
        return (float) made((double) number);
    }

    public static long made(long number) {
        made((double) number);
        return number;
    }

    public static int made(int number) {
        return (int) made((double) number);
    }

    private static void require(boolean holds, String complaint) {
        if (!holds) {
            throw new IllegalArgumentException(complaint);
        }
    }

    private static void requireRange(boolean isRange) {
        require(isRange, "bound must be greater than origin");
    }

    private static void requireBound(boolean isPositive) {
        require(isPositive, "bound must be positive");
    }

    private static LongStream times(long count) {
        require(count >= 0, "size must be non-negative");
        return LongStream.range(0, count);
    }

    public long nextLong() {
        return Long.parseLong(Run.current().draw("any"));
    }

    public long nextLong(long end) {
        requireBound(end > 0);
        return nextLong(0, end);
    }

    public long nextLong(long low, long end) {
        requireRange(low < end);
        return Long.parseLong(Run.current().draw(Map.of("whole", Map.of("low", low, "end", end))));
    }

    public int nextInt() {
        return (int) nextLong();
    }

    public int nextInt(int end) {
        return (int) nextLong(end);
    }

    public int nextInt(int low, int end) {
        return (int) nextLong(low, end);
    }

    /** For a subclass of Random. */
    public int next(int bits) {
        return bits == Integer.SIZE ? nextInt() : (int) nextLong(1L << bits);
    }

    public boolean nextBoolean() {
        return nextInt(2) == 1;
    }

    public void nextBytes(byte[] bytes) {
        for (int index = 0; index < bytes.length; index++) {
            bytes[index] = (byte) nextLong(Byte.MIN_VALUE, Byte.MAX_VALUE + 1);
        }
    }

    public double nextDouble() {
        return Double.parseDouble(Run.current().draw("fraction"));
    }

    public double nextDouble(double end) {
        requireBound(end > 0);
        return nextDouble(0, end);
    }

    public double nextDouble(double low, double end) {
        requireRange(low < end);
        return Math.min(low + (end - low) * nextDouble(), Math.nextDown(end));
    }

    public float nextFloat() {
        return nextFloat(1);
    }

    public float nextFloat(float end) {
        requireBound(end > 0);
        return nextFloat(0, end);
    }

    public float nextFloat(float low, float end) {
        return Math.min((float) nextDouble(low, end), Math.nextDown(end));
    }

    /** By the logistic curve, which is within 1% of the normal one. */
    public double nextGaussian() {
        double fraction = Math.max(nextDouble(), Double.MIN_NORMAL);
        return Math.log(fraction / (1 - fraction)) / 1.702;
    }

    public double nextGaussian(double mean, double deviation) {
        require(deviation >= 0, "standard deviation must be non-negative");
        return mean + deviation * nextGaussian();
    }

    public double nextExponential() {
        return -Math.log1p(-nextDouble());
    }

    public IntStream ints() {
        return ints(Long.MAX_VALUE);
    }

    public IntStream ints(long count) {
        return longs(count).mapToInt(value -> (int) value);
    }

    public IntStream ints(int low, int end) {
        return ints(Long.MAX_VALUE, low, end);
    }

    public IntStream ints(long count, int low, int end) {
        return longs(count, low, end).mapToInt(value -> (int) value);
    }

    public LongStream longs() {
        return longs(Long.MAX_VALUE);
    }

    public LongStream longs(long count) {
        return times(count).map(unused -> nextLong());
    }

    public LongStream longs(long low, long end) {
        return longs(Long.MAX_VALUE, low, end);
    }

    public LongStream longs(long count, long low, long end) {
        requireRange(low < end);
        return times(count).map(unused -> nextLong(low, end));
    }

    public DoubleStream doubles() {
        return doubles(Long.MAX_VALUE);
    }

    public DoubleStream doubles(long count) {
        return doubles(count, 0, 1);
    }

    public DoubleStream doubles(double low, double end) {
        return doubles(Long.MAX_VALUE, low, end);
    }

    public DoubleStream doubles(long count, double low, double end) {
        requireRange(low < end);
        return times(count).mapToDouble(unused -> nextDouble(low, end));
    }

    public DoubleStream equiDoubles(double left, double right, boolean hasLeft, boolean hasRight) {
        return doubles(hasLeft ? left : Math.nextUp(left), hasRight ? Math.nextUp(right) : right);
    }
}
