package oddsbox;

import java.awt.HeadlessException;
import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Stands in for single methods of the JDK, each under its own name. */
public final class Calls {
    private Calls() {}

    public static double random() {
        return Chance.STEERED.nextDouble();
    }

    /** One draw picks what comes first, which is all that a game takes from a shuffled list. */
    public static void shuffle(List<?> list, Random... unused) {
        if (!list.isEmpty()) {
            Collections.swap(list, 0, Chance.STEERED.nextInt(list.size()));
        }
    }

    public static void exit(int status) {
        Run.current().end("finished");
    }

    public static void halt(int status) {
        exit(status);
    }

    public static void sleep(long time, int... nanoseconds) throws InterruptedException {}

    public static void sleep(Duration time) throws InterruptedException {}

    public static void invokeLater(Runnable work) {
        work.run();
    }

    public static void invokeAndWait(Runnable work) throws InterruptedException, InvocationTargetException {
        work.run();
    }

    public static void printf(String format, Object... values) {
        System.out.printf(format, values);
    }

    public static String readLine() {
        return Run.current().question(List.of(), false);
    }

    public static String readLine(String format, Object... values) {
        printf(format, values);
        return readLine();
    }

    /** For what is only set on a window. */
    public static void ignore(Object... arguments) {}

    /** For a window that is really used. */
    public static <T> T window() {
        throw new HeadlessException();
    }
}
