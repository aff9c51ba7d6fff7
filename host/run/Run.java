package oddsbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;

/** One run of the program, with fresh streams, clock and folder: its conversation with oddsbox, and its end. */
final class Run {
    private static final int MOST_OUTPUT = 1 << 20;
    private static final long STACK_BYTES = 4 << 20;
    private static final List<String> NUMBER_READERS = List.of("nextInt", "hasNextInt", "nextLong", "nextDouble");
    private static final Properties PROPERTIES = System.getProperties();
    private static volatile Run current;
    /** Given up when memory runs out, so that this can still be reported. */
    private static byte[] reserve = new byte[1 << 20];

    final Detail detail;
    final Scratch scratch;
    final Time time = new Time();
    final Shuffles shuffles = new Shuffles();
    final Stores stores = new Stores();
    volatile long events;
    /** Null until the run is over. */
    volatile Object ending;

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private Map<String, String> filesSent = Map.of();
    private long output;

    /** Unwinds a thread whose run is over. A program that catches it gets it again in its next loop or call. */
    static final class Over extends Error {
        private static final long serialVersionUID = 1;
    }

    Run(File folder, Detail detail) {
        scratch = new Scratch(folder);
        this.detail = detail;
    }

    static Run current() {
        return current;
    }

    Thread start(ClassLoader loader, String mainClass) {
        current = this;
        Locale.setDefault(Locale.US);
        System.setProperties((Properties) PROPERTIES.clone());
        System.setIn(new Keyboard());
        System.setOut(new PrintStream(new Screen(), true, UTF_8));
        System.setErr(new PrintStream(new Screen(), true, UTF_8));
        Thread program = new Thread(null, () -> callMain(loader, mainClass), "main", STACK_BYTES);
        program.start();
        return program;
    }

    private void callMain(ClassLoader loader, String mainClass) {
        try {
            Launcher.callMain(loader.loadClass(mainClass));
            end("finished");
        } catch (InvocationTargetException thrown) {
            crash(thrown.getCause());
        } catch (ReflectiveOperationException | Error thrown) {
            crash(thrown);
        }
    }

    private void crash(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            reserve = null;
        }
        Throwable cause = thrown instanceof ExceptionInInitializerError ? thrown.getCause() : thrown;
        Object stack = Stack.ownFrames(cause.getStackTrace());
        end(Map.of("crashed", Map.of("exception", scratch.hide(cause.toString()), "stack", stack)));
    }

    /** Only the first end counts. */
    synchronized void end(Object how) {
        if (ending == null) {
            sendPrinted();
            sendFiles();
            ending = how;
            Loops.stop();
        }
    }

    /** Returns whether this process is fit for another run. */
    boolean tidyUp(Thread program) throws InterruptedException {
        program.interrupt();
        program.join(50);
        scratch.delete();
        return !program.isAlive() && reserve != null;
    }

    void ensureGoingOn() {
        if (ending != null) {
            throw new Over();
        }
    }

    /** Tells oddsbox something that needs no reply. */
    synchronized void tell(String kind, Object content) {
        ensureGoingOn();
        events++;
        sendPrinted();
        if (!kind.equals("draw") && scratch.mayHaveChanged()) {
            sendFiles();
        }
        if (kind.equals("dialog")) {
            trace("at");
        }
        Wire.send(kind, content);
    }

    /** Returns oddsbox's reply, or never, if oddsbox has seen enough. */
    synchronized String ask(String kind, Object content) {
        tell(kind, content);
        String reply = Wire.receive();
        if (!reply.startsWith("=")) {
            end("stopped");
        }
        ensureGoingOn();
        return reply.substring(1);
    }

    String draw(Object kind) {
        return ask("draw", Map.of("kind", kind, "place", Stack.line()));
    }

    /** With no buttons, the answer is typed. */
    String question(List<String> buttons, boolean isDialog) {
        StackTraceElement[] stack = new Throwable().getStackTrace();
        boolean wantsNumber = false;
        for (StackTraceElement frame : stack) {
            wantsNumber |= frame.getClassName().equals("java.util.Scanner") && NUMBER_READERS.contains(frame.getMethodName());
        }
        if (detail == Detail.TRACED) {
            mention("held", stores.contents());
        }
        return ask("question", Map.of(
                "buttons", buttons, "is_dialog", isDialog, "wants_number", wantsNumber, "stack", Stack.ownFrames(stack)));
    }

    synchronized void countOutput(int length) {
        output += length;
        if (output > MOST_OUTPUT) {
            Loops.suspect("flooding");
        }
        if (output > 2 * MOST_OUTPUT) {
            end(Loops.endless("flooding", Stack.here()));
        }
        ensureGoingOn();
    }

    /** Tells oddsbox something that is no event of the game. */
    synchronized void mention(String kind, Object content) {
        if (ending == null) {
            Wire.send(kind, content);
        }
    }

    /** As {@link #mention}, in its place among what is printed. */
    synchronized void mark(String kind, Object content) {
        sendPrinted();
        mention(kind, content);
    }

    void trace(String kind) {
        if (detail == Detail.TRACED) {
            mention(kind, Stack.here());
        }
    }

    private void sendPrinted() {
        if (printed.size() > 0) {
            Wire.send("printed", scratch.hide(printed.toString(UTF_8)));
            printed.reset();
        }
    }

    private void sendFiles() {
        Map<String, String> files = scratch.contents();
        if (!files.equals(filesSent)) {
            filesSent = files;
            Wire.send("files", files);
        }
    }

    private synchronized void print(byte[] bytes, int start, int length) {
        countOutput(length);
        printed.write(bytes, start, length);
        if (detail == Detail.TRACED && length > 0 && bytes[start + length - 1] >= 0) {
            trace("at");
            sendPrinted();
        }
    }

    private final class Screen extends OutputStream {
        @Override
        public void write(int letter) {
            print(new byte[] {(byte) letter}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            print(bytes, start, length);
        }
    }
}
