package oddsbox;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.concurrent.TimeUnit;

/** A run's clock. It starts at the same moment in every run, and a pause only sets it forward. */
public final class Time {
    private static final long START = 1_767_225_600_000L;
    private static final long LONGEST_WAIT = TimeUnit.DAYS.toMillis(36_500);

    private long now = START;

    Time() {}

    private static long pass(long milliseconds) {
        return Run.current().time.now += Math.max(0, Math.min(milliseconds, LONGEST_WAIT));
    }

    public static void sleep(long milliseconds, int... nanoseconds) throws InterruptedException {
        if (milliseconds < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        if (Thread.interrupted()) {
            throw new InterruptedException("sleep interrupted");
        }
        pass(milliseconds);
    }

    public static void sleep(Duration time) throws InterruptedException {
        sleep(Math.max(0, time.toMillis()));
    }

    /** For {@code TimeUnit.sleep}. */
    public interface Sleeper {
        void sleep(long time) throws InterruptedException;
    }

    public static Sleeper of(TimeUnit unit) {
        return time -> sleep(Math.max(0, unit.toMillis(time)));
    }

    /** For a wait that only another thread could end. There is none, so the shortest will do. */
    public static long timeout(long time) {
        return Math.min(time, 1);
    }

    public static long timeoutInMilliseconds(long milliseconds) {
        pass(milliseconds);
        return timeout(milliseconds);
    }

    /** Each look takes a millisecond, so that a loop which watches the clock ends. */
    public static long currentTimeMillis() {
        return pass(1);
    }

    public static long nanoTime() {
        return TimeUnit.MILLISECONDS.toNanos(currentTimeMillis() - START);
    }

    /** For the {@code now()} of java.time's classes. */
    public static Clock clock() {
        return Clock.fixed(Instant.ofEpochMilli(currentTimeMillis()), ZoneOffset.UTC);
    }

    public static Calendar setToNow(Calendar calendar) {
        calendar.setTimeInMillis(currentTimeMillis());
        return calendar;
    }
}
