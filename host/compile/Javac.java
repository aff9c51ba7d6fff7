package oddsbox;

import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** The JDK's compiler, from memory to memory. It holds what the latest task has found and made. */
final class Javac {
    private static final int MOST_ERRORS = 3;
    /** Joining texts the newer way has a cost for each fresh class, and every run has fresh ones. */
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-XDstringConcat=inline");

    List<Object> errors;
    List<Object> classes;
    List<ClassFile> classFiles;

    private final JavaCompiler compiler =
            Objects.requireNonNull(ToolProvider.getSystemJavaCompiler(), "this Java has no compiler");
    private final JavaFileManager files =
            new ForwardingJavaFileManager<>(compiler.getStandardFileManager(null, Locale.ENGLISH, null)) {
                @Override
                public JavaFileObject getJavaFileForOutput(
                        Location place, String name, JavaFileObject.Kind kind, FileObject source) {
                    return new Output(name, source.getName());
                }
            };

    JavacTask task(List<Source> sources) {
        errors = new ArrayList<>();
        classes = new ArrayList<>();
        classFiles = new ArrayList<>();
        return (JavacTask) compiler.getTask(null, files, this::note, OPTIONS, null, sources);
    }

    private void note(Diagnostic<? extends JavaFileObject> found) {
        if (found.getKind() == Diagnostic.Kind.ERROR && errors.size() < MOST_ERRORS) {
            String file = found.getSource() == null ? "" : found.getSource().getName();
            String text = found.getSource() instanceof Source ? ((Source) found.getSource()).text : "";
            int before = (int) Math.max(0, Math.min(found.getPosition(), text.length()));
            errors.add(Map.of("text", found.toString(), "needs_java", Newer.versionFor(found.toString(), text, before),
                    "place", Map.of("file", file, "line", found.getLineNumber())));
        }
    }

    private final class Output extends SimpleJavaFileObject {
        private final String name;
        private final String file;

        Output(String name, String file) {
            super(URI.create("class:///" + name.hashCode()), Kind.CLASS);
            this.name = name;
            this.file = file;
        }

        @Override
        public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override
                public void close() throws IOException {
                    classFiles.add(new ClassFile(toByteArray()));
                    classes.add(List.of(name, file, Base64.getEncoder().encodeToString(toByteArray())));
                }
            };
        }
    }
}
