package randomgame;

import java.io.FileWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;

public class Scoreboard {
    private final FileWriter writer;

    Scoreboard(String left, String right) throws IOException {
        writer = new FileWriter("board.dat");
        row("Turn", left, right);
        writer.write("~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~\n");
    }

    final void row(Object label, Object left, Object right) throws IOException {
        writer.write(label + "\t" + left + "\t" + right + "\n");
    }

    String finish() throws IOException {
        writer.close();
        return new String(Files.readAllBytes(Paths.get("board.dat")));
    }
}
