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
    /** Only this many passes of each loop are reported, which is more than a game has rounds. */
    private static final int MOST_TURNS_TOLD = 250;
    private static final Set<Integer> TURNING = ConcurrentHashMap.newKeySet();
    private static final AtomicInteger TURNS = new AtomicInteger();

    /** How the run is about to end, or null while all is well. */
    private static volatile String suspicion;
    private static long[] turnsTold;

    private Loops() {}

    /** {@code loop} is its place among the source's loops. */
    public static void turn(int loop) {
        if (turnsTold != null && turnsTold[loop]++ < MOST_TURNS_TOLD) {
            Run.current().mark("turn", loop);
        }
        if (suspicion != null) {
            Run.current().ensureGoingOn();
            TURNING.add(loop);
            if (TURNS.incrementAndGet() > TURNS_WATCHED) {
                Run.current().end(endless(suspicion, Stack.here()));
            }
        }
    }

    public static void turned(int loop) {
        if (turnsTold != null && turnsTold[loop] <= MOST_TURNS_TOLD) {
            Run.current().mark("turned", loop);
        }
    }

    static void reset(int loops, Detail detail) {
        turnsTold = detail == Detail.PLAIN ? null : new long[loops];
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
