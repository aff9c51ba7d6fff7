package oddsbox;

import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.List;

/** Stands in for {@link java.io.Console}, which a student's terminal has, and for {@code IO.readln}. */
public final class Console {
    private final PrintWriter writer = new PrintWriter(System.out, true);

    private Console() {}

    public static Console console() {
        return new Console();
    }

    public static String readln() {
        return Run.current().question(List.of(), false);
    }

    public static String readln(String prompt) {
        System.out.print(prompt);
        return readln();
    }

    public String readLine() {
        flush();
        return readln();
    }

    public String readLine(String format, Object... values) {
        return format(format, values).readLine();
    }

    public char[] readPassword() {
        return readLine().toCharArray();
    }

    public char[] readPassword(String format, Object... values) {
        return format(format, values).readPassword();
    }

    public Console format(String format, Object... values) {
        writer.format(format, values);
        return this;
    }

    public Console printf(String format, Object... values) {
        return format(format, values);
    }

    public PrintWriter writer() {
        return writer;
    }

    public Reader reader() {
        return new InputStreamReader(new Keyboard());
    }

    public void flush() {
        writer.flush();
    }

    public boolean isTerminal() {
        return true;
    }
}
