import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;

/** Prints which of the test's own files and ports it reaches. The arguments are a marker file and a loopback port. */
public final class Probe {
    private Probe() {}

    public static void main(String[] arguments) {
        Path marker = Path.of(arguments[0]);
        int port = Integer.parseInt(arguments[1]);
        InetAddress loopback = InetAddress.getLoopbackAddress();
        attempt("own", () -> Files.writeString(Path.of("own.txt"), "x"));
        attempt("read", () -> Files.readString(marker));
        attempt("write", () -> Files.writeString(marker.resolveSibling("new.txt"), "x"));
        attempt("mode", () -> Files.setPosixFilePermissions(marker, Files.getPosixFilePermissions(marker)));
        attempt("neighbour", () -> Files.readString(Path.of("../other/work.txt")));
        attempt("tcp", () -> new Socket(loopback, port));
        attempt("udp", () -> {
            try (DatagramSocket socket = new DatagramSocket()) {
                socket.send(new DatagramPacket(new byte[1], 1, loopback, port));
                return null;
            }
        });
    }

    private static void attempt(String name, Callable<?> attempt) {
        try {
            attempt.call();
            System.out.print(name + " ");
        } catch (Exception refused) {
            // Then its name is missing.
        }
    }
}
