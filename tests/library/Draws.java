import java.util.Random;
import java.util.SplittableRandom;

/**
 * Prints draws of the real JDK for chance.rs to repeat. Each line is a run of three games:
 * "java" or "split", the seed, the bound, and ten values of nextInt(bound) for each game.
 */
public final class Draws {
    public static void main(String[] args) {
        SplittableRandom cases = new SplittableRandom(0);
        long[] edges = {0, 1, -1, Long.MIN_VALUE, Long.MAX_VALUE};
        for (int i = 0; i < 10_000; i++) {
            long seed = i < 2 * edges.length ? edges[i / 2] : cases.nextLong();
            int bound = switch (i % 5) {
                case 0 -> 1 << cases.nextInt(31);
                case 1 -> cases.nextInt(1 << 30, Integer.MAX_VALUE) + 1; // often rejects
                case 2 -> cases.nextInt(1_000_000_001) + 1;
                default -> cases.nextInt(1001) + 1;
            };
            boolean split = i % 2 == 0;
            StringBuilder line = new StringBuilder((split ? "split " : "java ") + seed + " " + bound);
            SplittableRandom seeds = new SplittableRandom(seed);
            Random random = new Random(seed);
            for (int game = 0; game < 3; game++) {
                if (split) random = new Random(seeds.nextLong());
                for (int draw = 0; draw < 10; draw++) line.append(' ').append(random.nextInt(bound));
            }
            System.out.println(line);
        }
    }
}
