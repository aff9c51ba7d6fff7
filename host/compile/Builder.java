package oddsbox;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads and compiles whatever sources oddsbox sends. One serves a whole class, because a warm javac is quick. */
public final class Builder {
    private static final Duration LONGEST_WORK = Duration.ofSeconds(30);
    private static volatile Object work;

    private Builder() {}

    public static void main(String[] arguments) throws IOException {
        Locale.setDefault(Locale.US);
        Javac javac = new Javac();
        Allowed allowed = new Allowed();
        Wire.send("ready", true);
        Thread watch = new Thread(Builder::watch);
        watch.setDaemon(true);
        watch.start();
        while (true) {
            String task = Wire.receive();
            List<Source> sources = new ArrayList<>();
            for (int count = Integer.parseInt(Wire.receive()); count > 0; count--) {
                sources.add(Source.receive());
            }
            work = sources;
            Object result = task.equals("outline") ? Outline.of(javac, sources) : Compilation.of(javac, allowed, sources);
            work = null;
            Wire.send(task, result);
        }
    }

    /** Ends this process if javac does not get through some sources. */
    private static void watch() {
        Object seen = null;
        Duration since = null;
        while (true) {
            try {
                Thread.sleep(200);
            } catch (InterruptedException never) {
                return;
            }
            if (work != seen) {
                seen = work;
                since = Wire.processorTime();
            } else if (seen != null) {
                Wire.pulse();
                if (Wire.processorTime().minus(since).compareTo(LONGEST_WORK) > 0) {
                    Wire.quit();
                }
            }
        }
    }
}
