package oddsbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;

/** The pipes to oddsbox: a line of JSON goes out for each event, and plain lines come back. */
final class Wire {
    private static final PrintStream OUT = System.out;
    private static final BlockingQueue<String> LINES = new LinkedBlockingQueue<>();

    private Wire() {}

    /** Listens on a thread of its own, so that this process never outlives oddsbox. */
    static void open() {
        InputStream in = System.in;
        new Thread(() -> {
            new BufferedReader(new InputStreamReader(in, UTF_8)).lines().forEach(LINES::add);
            Runtime.getRuntime().halt(0);
        }).start();
    }

    static String receive() throws InterruptedException {
        return LINES.take();
    }

    static void send(String kind, Object content) {
        OUT.print(json(Map.of(kind, content)) + "\n");
        OUT.flush();
    }

    private static String json(Object value) {
        if (value instanceof Map) {
            return ((Map<?, ?>) value).entrySet().stream()
                    .map(entry -> json(entry.getKey()) + ":" + json(entry.getValue()))
                    .collect(Collectors.joining(",", "{", "}"));
        }
        if (value instanceof Collection) {
            return ((Collection<?>) value).stream().map(Wire::json).collect(Collectors.joining(",", "[", "]"));
        }
        if (!(value instanceof String)) {
            return String.valueOf(value);
        }
        StringBuilder text = new StringBuilder("\"");
        // The round trip replaces half a surrogate pair, which JSON readers refuse.
        for (char letter : new String(((String) value).getBytes(UTF_8), UTF_8).toCharArray()) {
            if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') {
                text.append(letter);
            } else {
                text.append("\\u").append(Integer.toHexString(0x10000 + letter), 1, 5);
            }
        }
        return text.append('"').toString();
    }
}
