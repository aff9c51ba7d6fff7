package oddsbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/**
 * Compiles the submission in the working folder, and then runs it as often as oddsbox asks.
 *
 * <p>Each line from oddsbox names the class to run. {@link Run} has the rest of the conversation.
 */
public final class Host {
    private Host() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Wire.open();
        Map<String, byte[]> classes = new Compilation(Path.of("sources")).compile();
        for (int number = 1; ; number++) {
            new Run(Path.of("run-" + number).toAbsolutePath()).start(Wire.receive(), classes);
        }
    }
}
