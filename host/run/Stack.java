package oddsbox;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Where the program is, in its own lines. */
final class Stack {
    private static final int MOST_FRAMES = 64;

    private Stack() {}

    static List<Object> here() {
        return ownFrames(new Throwable().getStackTrace());
    }

    static Object line() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (Runner.FILES.containsKey(frame.getClassName())) {
                return placeOf(frame);
            }
        }
        return Map.of("file", "", "line", 0);
    }

    private static Object placeOf(StackTraceElement frame) {
        return Map.of("file", Runner.FILES.get(frame.getClassName()), "line", frame.getLineNumber());
    }

    /** Outermost first. */
    static List<Object> ownFrames(StackTraceElement[] stack) {
        List<Object> frames = new ArrayList<>();
        for (StackTraceElement frame : stack) {
            if (Runner.FILES.containsKey(frame.getClassName()) && frames.size() < MOST_FRAMES) {
                frames.add(0, Map.of("class", frame.getClassName(), "place", placeOf(frame)));
            }
        }
        return frames;
    }
}
