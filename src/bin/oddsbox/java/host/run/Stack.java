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

    /** Outermost first. */
    static List<Object> ownFrames(StackTraceElement[] stack) {
        List<Object> frames = new ArrayList<>();
        for (StackTraceElement frame : stack) {
            String file = Runner.FILES.get(frame.getClassName());
            if (file != null && frames.size() < MOST_FRAMES) {
                frames.add(0, Map.of("class", frame.getClassName(), "place", Map.of("file", file, "line", frame.getLineNumber())));
            }
        }
        return frames;
    }
}
