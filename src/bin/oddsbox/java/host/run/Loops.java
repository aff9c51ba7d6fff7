package oddsbox;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Every turn of the program's loops comes by here. That is how a thread is stopped, and an endless loop found. */
public final class Loops {
    /** Enough for an endless loop to come round again, whatever the loops inside it do. */
    private static final int TURNS_WATCHED = 200_000;
    private static final Set<Integer> TURNING = ConcurrentHashMap.newKeySet();
    private static final AtomicInteger TURNS = new AtomicInteger();

    /** How the run is about to end, or null while all is well. */
    private static volatile String suspicion;

    private Loops() {}

    /** {@code line} is where the loop starts. */
    public static void turn(int line) {
        if (suspicion != null) {
            Run.current().ensureGoingOn();
            TURNING.add(line);
            if (TURNS.incrementAndGet() > TURNS_WATCHED) {
                Run.current().end(endless(suspicion, Stack.here()));
            }
        }
    }

    static void reset() {
        suspicion = null;
        TURNING.clear();
        TURNS.set(0);
    }

    static void suspect(String how) {
        suspicion = how;
    }

    static void stop() {
        suspect("over");
    }

    static Object endless(String how, List<Object> stack) {
        return Map.of(how, Map.of("stack", stack, "turning", List.copyOf(TURNING)));
    }
}
