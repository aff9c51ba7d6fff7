package oddsbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** System.in. Like a terminal it gives one line at a time, so several Scanners can share it. */
final class Keyboard extends InputStream {
    private InputStream line = InputStream.nullInputStream();
    private boolean isClosed;

    private InputStream line() throws IOException {
        if (isClosed) {
            throw new IOException("Stream closed");
        }
        if (line.available() == 0) {
            line = new ByteArrayInputStream((Run.current().question(List.of(), false) + "\n").getBytes(UTF_8));
        }
        return line;
    }

    @Override
    public int read() throws IOException {
        return line().read();
    }

    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
        return line().read(bytes, start, length);
    }

    @Override
    public int available() throws IOException {
        return line.available();
    }

    @Override
    public void close() {
        isClosed = true;
    }
}
