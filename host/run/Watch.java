package oddsbox;

import java.time.Duration;

/** Waits for each run to end, and holds it to its limits. */
final class Watch {
    private static final long MOST_FILE_BYTES = 1 << 24;
    private static final int MILLISECONDS_A_LOOK = 50;
    private static final int MOST_IDLE_LOOKS = 20;

    private Duration computed = Duration.ZERO;
    private long charged;

    /** {@code patience} is how long it may compute between two events. */
    void untilOver(Run run, Thread program, Duration patience) throws InterruptedException {
        long seen = -1;
        int idleLooks = 0;
        Duration computedAtEvent = null;
        for (program.join(MILLISECONDS_A_LOOK); run.ending == null; program.join(MILLISECONDS_A_LOOK)) {
            Wire.pulse();
            computed = Wire.processorTime();
            if (seen != run.events) {
                seen = run.events;
                idleLooks = 0;
                computedAtEvent = computed;
            }
            idleLooks += program.getState() == Thread.State.RUNNABLE ? 0 : 1;
            Duration thought = computed.minus(computedAtEvent);
            long bytes = run.scratch.bytes();
            String how = bytes > MOST_FILE_BYTES ? "flooding" : idleLooks > MOST_IDLE_LOOKS ? "waiting" : "looping";
            if (bytes > 2 * MOST_FILE_BYTES || idleLooks > MOST_IDLE_LOOKS || thought.compareTo(patience.plusSeconds(1)) > 0) {
                run.end(Loops.endless(how, Stack.ownFrames(program.getStackTrace())));
            } else if (bytes > MOST_FILE_BYTES || thought.compareTo(patience) > 0) {
                Loops.suspect(how);
            }
        }
    }

    /** The milliseconds of computing since this was last asked. */
    long spent() {
        long before = charged;
        charged = computed.toMillis();
        return charged - before;
    }
}
