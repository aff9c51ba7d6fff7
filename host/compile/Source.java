package oddsbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import javax.lang.model.SourceVersion;
import javax.tools.SimpleJavaFileObject;

/** One of the student's files. */
final class Source extends SimpleJavaFileObject {
    final String text;
    private final String name;

    Source(String name, String text) {
        super(URI.create("source:///" + Integer.toHexString(name.hashCode()) + "/" + className(name) + ".java"), Kind.SOURCE);
        this.name = name;
        this.text = text;
    }

    static Source receive() {
        return new Source(Wire.receive(), new String(Wire.receiveBytes(), UTF_8));
    }

    /** A compact source file's class is named after it. */
    private static String className(String path) {
        String name = path.replaceAll("^.*/|\\.\\w+$|\\W", "");
        return SourceVersion.isName(name) ? name : "Main";
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreErrors) {
        return text;
    }

    /** Course sites rename files, so a public class may be in a file of any name. */
    @Override
    public boolean isNameCompatible(String className, Kind kind) {
        return !className.endsWith("-info");
    }
}
