package oddsbox;

import java.io.File;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Takes one program's classes, and then runs it as often as oddsbox asks. */
public final class Runner extends ClassLoader {
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    /** The source file of each class. */
    static final Map<String, String> FILES = new HashMap<>();

    /** Each run has its own loader, and so its own static variables. */
    private Runner() {}

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] code = CLASSES.get(name);
        return code == null ? super.findClass(name) : defineClass(name, code, 0, code.length);
    }

    public static void main(String[] arguments) throws InterruptedException {
        Wire.send("ready", true);
        Watch watch = new Watch();
        int loops = Integer.parseInt(Wire.receive());
        for (int count = Integer.parseInt(Wire.receive()); count > 0; count--) {
            String name = Wire.receive();
            FILES.put(name, Wire.receive());
            CLASSES.put(name, Wire.receiveBytes());
        }
        while (true) {
            String mainClass = Wire.receive();
            Duration patience = Duration.ofMillis(Long.parseLong(Wire.receive()));
            Run run = new Run(new File("files").getAbsoluteFile(), Detail.valueOf(Wire.receive()));
            Loops.reset(loops, run.detail);
            Thread program = run.start(new Runner(), mainClass);
            watch.untilOver(run, program, patience);
            boolean isClean = run.tidyUp(program);
            Wire.send("ended", Map.of("how", run.ending, "is_clean", isClean, "milliseconds", watch.spent()));
            if (!isClean) {
                Wire.pulse();
                Wire.quit();
            }
        }
    }
}
