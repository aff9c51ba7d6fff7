package oddsbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** One run of the submission, with fresh classes, streams and folder, and under limits. */
final class Run {
    private static final int MOST_OUTPUT = 1 << 20;
    private static final long MOST_FILE_BYTES = 1 << 24;
    /** Of the processor's time between two events, which a busy machine does not stretch. */
    private static final Duration LONGEST_THOUGHT = Duration.ofSeconds(4);
    private static final InheritableThreadLocal<Run> CURRENT = new InheritableThreadLocal<>();

    final Scratch scratch;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final CountDownLatch over = new CountDownLatch(1);
    private Set<String> ownClasses;
    private Map<String, String> filesSent = Map.of();
    private long output;
    private volatile long events;

    Run(Path folder) {
        scratch = new Scratch(folder);
    }

    static Run current() {
        return CURRENT.get();
    }

    /** Returns when the run is over. */
    void start(String mainClass, Map<String, byte[]> classes) throws InterruptedException {
        ownClasses = classes.keySet();
        CURRENT.set(this);
        System.setIn(new Keyboard());
        System.setOut(new PrintStream(new Screen(), true, UTF_8));
        System.setErr(new PrintStream(new Screen(), true, UTF_8));
        ClassLoader loader = new ClassLoader(Run.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] code = classes.get(name);
                return code == null ? super.findClass(name) : defineClass(name, code, 0, code.length);
            }
        };
        new Thread(new ThreadGroup("submission"), () -> play(loader, mainClass)).start();
        watch();
        scratch.delete();
    }

    private void play(ClassLoader loader, String mainClass) {
        try {
            callMain(loader.loadClass(mainClass));
            Thread[] others = new Thread[16];
            for (int index = Thread.enumerate(others) - 1; index >= 0; index--) {
                if (others[index] != Thread.currentThread() && !others[index].isDaemon()) {
                    others[index].join();
                }
            }
            end("finished");
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            crash(thrown.getCause());
        } catch (ReflectiveOperationException | InterruptedException | LinkageError thrown) {
            crash(thrown);
        }
    }

    private static void callMain(Class<?> type) throws ReflectiveOperationException {
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().equals("main") && method.getParameterCount() <= 1) {
                Object receiver = null;
                if (!Modifier.isStatic(method.getModifiers())) {
                    Constructor<?> constructor = type.getDeclaredConstructor();
                    constructor.setAccessible(true);
                    receiver = constructor.newInstance();
                }
                method.setAccessible(true);
                method.invoke(receiver, method.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
                return;
            }
        }
    }

    private void crash(Throwable thrown) {
        end(Map.of("crashed", Map.of("exception", scratch.hide(thrown.toString()), "stack", ownFrames(thrown))));
    }

    /** No thread can be stopped from outside, so one that breaks a limit ends the whole process. */
    private void watch() throws InterruptedException {
        long seen = -1;
        Duration since = Duration.ZERO;
        while (!over.await(50, TimeUnit.MILLISECONDS)) {
            Duration used = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
            if (seen != events) {
                seen = events;
                since = used;
            }
            boolean isLooping = used.minus(since).compareTo(LONGEST_THOUGHT) > 0;
            if (isLooping || scratch.bytes() > MOST_FILE_BYTES) {
                Wire.send("ended", isLooping ? "looping" : "flooding");
                Runtime.getRuntime().halt(0);
            }
        }
    }

    /** Tells oddsbox something that needs no reply. */
    synchronized void tell(String kind, Object content) {
        if (over.getCount() == 0) {
            park();
        }
        events++;
        if (printed.size() > 0) {
            Wire.send("printed", scratch.hide(printed.toString(UTF_8)));
            printed.reset();
        }
        Map<String, String> files = kind.equals("draw") ? filesSent : scratch.contents();
        if (!files.equals(filesSent)) {
            filesSent = files;
            Wire.send("files", files);
        }
        Wire.send(kind, content);
    }

    /** Returns oddsbox's reply, or never, if oddsbox has seen enough. */
    synchronized String ask(String kind, Object content) {
        tell(kind, content);
        try {
            String reply = Wire.receive();
            if (reply.startsWith("=")) {
                return reply.substring(1);
            }
        } catch (InterruptedException ignored) {
            // The run is stopped just the same.
        }
        end("stopped");
        return null;
    }

    /** With no buttons, the answer is typed. */
    String question(List<String> buttons, boolean isDialog) {
        return ask("question", Map.of("buttons", buttons, "is_dialog", isDialog, "stack", ownFrames(new Throwable())));
    }

    /** Never returns: an exception could be caught, and the program would go on. */
    synchronized void end(Object how) {
        tell("ended", how);
        over.countDown();
        park();
    }

    synchronized void countOutput(int length) {
        output += length;
        if (output > MOST_OUTPUT) {
            end("flooding");
        }
    }

    private static void park() {
        while (true) {
            LockSupport.park();
        }
    }

    /** Outermost first. */
    private List<Object> ownFrames(Throwable thrown) {
        List<Object> frames = new ArrayList<>();
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (ownClasses.contains(frame.getClassName())) {
                frames.add(0, Map.of(
                        "class", frame.getClassName(), "file", "" + frame.getFileName(), "line", frame.getLineNumber()));
            }
        }
        return frames;
    }

    private static final class Screen extends OutputStream {
        @Override
        public void write(int letter) throws IOException {
            write(new byte[] {(byte) letter});
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            current().countOutput(length);
            current().printed.write(bytes, start, length);
        }
    }
}
