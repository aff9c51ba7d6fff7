package oddsbox;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Has javac judge the sources as they are, and then compiles a copy whose calls come to us. */
final class Compilation {
    private static final int MOST_ERRORS = 3;
    /** Joining texts the newer way has a cost for each fresh class, and every run has fresh ones. */
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-XDstringConcat=inline");

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final List<Source> sources = new ArrayList<>();
    private final Map<String, byte[]> classes = new HashMap<>();
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final JavaFileManager files =
            new ForwardingJavaFileManager<>(javac.getStandardFileManager(null, Locale.ENGLISH, null)) {
                @Override
                public JavaFileObject getJavaFileForOutput(
                        Location place, String name, JavaFileObject.Kind kind, FileObject source) {
                    return new ClassFile(name);
                }
            };

    /** Each source is alone in a numbered folder of {@code folder}. */
    Compilation(Path folder) throws IOException {
        for (File numbered : new TreeSet<>(List.of(folder.toFile().listFiles()))) {
            File file = numbered.listFiles()[0];
            sources.add(new Source(numbered.getName() + "/" + file.getName(), Files.readString(file.toPath())));
        }
    }

    /** Tells oddsbox what was found, and returns the classes. */
    Map<String, byte[]> compile() throws IOException {
        dropCopies();
        JavacTask task = task(sources, diagnostics);
        Iterable<? extends CompilationUnitTree> units = task.parse();
        if (errors().isEmpty()) {
            task.analyze();
        }
        List<String> errors = errors();
        Survey survey = new Survey(task);
        if (errors.isEmpty()) {
            List<Source> redirected = new ArrayList<>();
            for (CompilationUnitTree unit : units) {
                survey.scan(unit, null);
                Source source = sources.get(redirected.size());
                redirected.add(new Source(source.path, new Redirection(task, unit).applyTo(source.text)));
            }
            if (survey.uses.isEmpty() && !task(redirected, diagnostics).call()) {
                survey.uses.add("Java in a way that oddsbox cannot steer");
            }
        }
        Wire.send("compiled", survey.findings(errors));
        return classes;
    }

    /** A backup of a file would be a "duplicate class", which its author never saw. */
    private void dropCopies() throws IOException {
        Set<String> seen = new HashSet<>();
        List<Source> all = List.copyOf(sources);
        int index = 0;
        for (CompilationUnitTree unit : task(all, new DiagnosticCollector<>()).parse()) {
            List<String> names = new ArrayList<>();
            for (Tree type : unit.getTypeDecls()) {
                if (type instanceof ClassTree) {
                    names.add(unit.getPackageName() + "." + ((ClassTree) type).getSimpleName());
                }
            }
            if (!names.isEmpty() && !seen.addAll(names)) {
                sources.remove(all.get(index));
            }
            index++;
        }
    }

    private JavacTask task(List<Source> units, DiagnosticCollector<JavaFileObject> listener) {
        return (JavacTask) javac.getTask(null, files, listener, OPTIONS, null, units);
    }

    private List<String> errors() {
        List<String> errors = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> found : diagnostics.getDiagnostics()) {
            if (found.getKind() == Diagnostic.Kind.ERROR && errors.size() < MOST_ERRORS) {
                errors.add(found.toString());
            }
        }
        return errors;
    }

    private static final class Source extends SimpleJavaFileObject {
        final String path;
        final String text;

        Source(String path, String text) {
            super(URI.create("source:///" + path), Kind.SOURCE);
            this.path = path;
            this.text = text;
        }

        @Override
        public String getName() {
            return path.substring(path.indexOf('/') + 1);
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
        }

        /** Course sites rename files, so a public class may be in a file of any name. */
        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }
    }

    private final class ClassFile extends SimpleJavaFileObject {
        private final String name;

        ClassFile(String name) {
            super(URI.create("class:///" + name.hashCode()), Kind.CLASS);
            this.name = name;
        }

        @Override
        public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override
                public void close() {
                    classes.put(name, toByteArray());
                }
            };
        }
    }
}
