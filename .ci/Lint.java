import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Runs javac's lints on each file or folder that it is given, apart from the others but in one process. */
public final class Lint {
    private Lint() {}

    public static void main(String[] programs) throws IOException {
        Path folder = Files.createDirectories(Path.of(System.getProperty("classes")));
        for (String program : programs) {
            String classes = Files.createTempDirectory(folder, "").toString();
            // Latin-1 reads any bytes, and some samples are in another encoding on purpose.
            Stream<String> flags = Stream.of("-Xlint:all", "-Werror", "--release", "11", "-encoding", "ISO-8859-1", "-d", classes);
            try (Stream<Path> paths = Files.walk(Path.of(program))) {
                Stream<String> sources = paths.map(Path::toString).filter(path -> path.matches(".*(?<!Test)\\.java"));
                String[] arguments = Stream.concat(flags, sources).toArray(String[]::new);
                if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments) != 0) {
                    System.exit(1);
                }
            }
        }
    }
}
