package oddsbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Base64;
import java.util.Collection;
import java.util.Map;

/**
 * The pipes to oddsbox: a line of JSON goes out for each event, and plain lines come back. When
 * either pipe closes this process ends, so it never outlives oddsbox.
 */
final class Wire {
    private static final BufferedReader IN =
            new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in), UTF_8));
    private static final OutputStream OUT = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));

    private Wire() {}

    static String receive() {
        try {
            OUT.flush();
            String line = IN.readLine();
            return line == null ? quit() : line;
        } catch (IOException gone) {
            return quit();
        }
    }

    static byte[] receiveBytes() {
        return Base64.getDecoder().decode(receive());
    }

    static void send(String kind, Object content) {
        write(json(Map.of(kind, content), new StringBuilder()).append('\n').toString(), false);
    }

    /** During long work, lets oddsbox notice a Ctrl-C, and us that oddsbox is gone. */
    static void pulse() {
        write("\n", true);
    }

    /** Limits go by this, because a busy machine does not stretch it. */
    static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }

    /** Never returns. */
    static <T> T quit() {
        Runtime.getRuntime().halt(0);
        return null;
    }

    private static synchronized void write(String line, boolean isUrgent) {
        try {
            OUT.write(line.getBytes(UTF_8));
            if (isUrgent) {
                OUT.flush();
            }
        } catch (IOException gone) {
            quit();
        }
    }

    private static StringBuilder json(Object value, StringBuilder out) {
        String comma = "";
        if (value instanceof Map) {
            out.append('{');
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                json(entry.getValue(), json(entry.getKey(), out.append(comma)).append(':'));
                comma = ",";
            }
            return out.append('}');
        }
        if (value instanceof Collection) {
            out.append('[');
            for (Object item : (Collection<?>) value) {
                json(item, out.append(comma));
                comma = ",";
            }
            return out.append(']');
        }
        if (!(value instanceof String)) {
            return out.append(value);
        }
        out.append('"');
        for (char letter : ((String) value).toCharArray()) {
            if (letter >= ' ' && letter != '"' && letter != '\\') {
                out.append(letter);
            } else {
                out.append("\\u").append(Integer.toHexString(0x10000 + letter), 1, 5);
            }
        }
        return out.append('"');
    }
}
