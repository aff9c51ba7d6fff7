package project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.util.List;

final class Scoreboard {
    private static final String LAYOUT = "%-12s\t%12s\t%12s";
    private final Path path = Paths.get("results", "scoreboard.txt");

    Scoreboard(String left, String right) throws IOException {
        Files.createDirectories(path.getParent());
        Files.write(path, List.of(String.format(LAYOUT, "Entry", left, right), "_".repeat(44)));
    }

    void row(String label, int left, int right) throws IOException {
        Files.write(path, List.of(String.format(LAYOUT, label, left, right)), StandardOpenOption.APPEND);
    }

    String read() throws IOException {
        return String.join("\n", Files.readAllLines(path));
    }
}
