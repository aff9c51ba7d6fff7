import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Makes one-line slips by rule from correct solutions, and writes a seeded sample of those that compile.
 *
 * <p>Usage: {@code java Slips.java OUT SEED COUNT SOLUTION...}, where each solution is a folder
 * SET/GAME/NAME. A slip goes into OUT/GAME/NUMBER, and its number, name and line are printed.
 */
public final class Slips extends TreePathScanner<Void, Void> {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);
    private static final Map<String, List<String>> SWAPS = Map.ofEntries(
            Map.entry("<", List.of("<=", ">")), Map.entry("<=", List.of("<", ">=")),
            Map.entry(">", List.of(">=", "<")), Map.entry(">=", List.of(">", "<=")),
            Map.entry("==", List.of("!=")), Map.entry("!=", List.of("==")),
            Map.entry("&&", List.of("||")), Map.entry("||", List.of("&&")),
            Map.entry("+", List.of("-")), Map.entry("-", List.of("+")),
            Map.entry("*", List.of("/")), Map.entry("/", List.of("*")));

    private final List<Slip> slips = new ArrayList<>();
    private final List<Element> variables = new ArrayList<>();
    private final Trees trees;
    private final Path solution;
    private final List<Source> sources;
    private Source source;

    private Slips(Trees trees, Path solution, List<Source> sources) {
        this.trees = trees;
        this.solution = solution;
        this.sources = sources;
    }

    public static void main(String[] arguments) throws IOException {
        List<Slip> all = new ArrayList<>();
        for (String solution : List.of(arguments).subList(3, arguments.length)) {
            all.addAll(of(Path.of(solution)));
        }
        Collections.shuffle(all, new Random(Long.parseLong(arguments[1])));
        int written = 0;
        for (Slip slip : all) {
            if (written < Integer.parseInt(arguments[2]) && slip.compiles()) {
                slip.write(Path.of(arguments[0]), ++written);
            }
        }
    }

    private static List<Slip> of(Path solution) throws IOException {
        List<Source> sources = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(solution)) {
            for (Path path : paths.filter(it -> it.toString().matches(".*(?<!Test|-info)\\.java")).sorted().collect(Collectors.toList())) {
                sources.add(new Source(path.getFileName().toString(), Files.readString(path, StandardCharsets.ISO_8859_1)));
            }
        }
        JavacTask task = task(sources, new DiagnosticCollector<>());
        Iterable<? extends CompilationUnitTree> units = task.parse();
        task.analyze();
        Slips maker = new Slips(Trees.instance(task), solution, sources);
        int place = 0;
        for (CompilationUnitTree unit : units) {
            maker.source = sources.get(place++);
            maker.variables.clear();
            maker.scan(new TreePath(unit), null);
        }
        return maker.slips;
    }

    private static JavacTask task(List<Source> sources, DiagnosticCollector<JavaFileObject> problems) {
        return (JavacTask) JAVAC.getTask(null, FILES, problems, List.of("-proc:none"), null, sources);
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree != null && end(tree) > start(tree) && start(tree) >= 0) {
            slipOn(tree, new TreePath(getCurrentPath(), tree));
        }
        return super.scan(tree, null);
    }

    private void slipOn(Tree tree, TreePath path) {
        String text = source.text.substring(start(tree), end(tree));
        String kind = tree.getKind().name();
        if (tree instanceof BinaryTree && !trees.getTypeMirror(path).toString().endsWith("String")) {
            int from = end(((BinaryTree) tree).getLeftOperand());
            int to = start(((BinaryTree) tree).getRightOperand());
            String sign = source.text.substring(from, Math.max(from, to));
            SWAPS.getOrDefault(sign.trim(), List.of()).forEach(other -> add(from, to, sign.replace(sign.trim(), other)));
        } else if (kind.endsWith("INCREMENT") || kind.equals("PLUS_ASSIGNMENT")) {
            add(start(tree), end(tree), text.replaceFirst("\\+\\+", "--").replaceFirst("\\+=", "-="));
        } else if (kind.endsWith("DECREMENT")) {
            add(start(tree), end(tree), text.replaceFirst("--", "++"));
        } else if (kind.equals("LOGICAL_COMPLEMENT")) {
            add(start(tree), start(tree) + 1, "");
        } else if (kind.equals("BOOLEAN_LITERAL")) {
            add(start(tree), end(tree), String.valueOf(!text.equals("true")));
        } else if (kind.equals("INT_LITERAL")) {
            List.of(1, -1).forEach(step -> add(start(tree), end(tree), String.valueOf((int) ((LiteralTree) tree).getValue() + step)));
        } else if (kind.equals("EXPRESSION_STATEMENT") && text.endsWith(";") || kind.equals("BREAK") || kind.equals("CONTINUE")) {
            add(start(tree), end(tree), ";");
        } else if (tree instanceof VariableTree) {
            variables.add(trees.getElement(path));
        } else if (tree instanceof IdentifierTree && variables.contains(trees.getElement(path))) {
            slipToNeighbour(tree, trees.getElement(path));
        }
    }

    /** The variable of the same type that is declared nearest to it. */
    private void slipToNeighbour(Tree use, Element own) {
        variables.stream()
                .filter(other -> other.asType().toString().equals(own.asType().toString()) && other.getSimpleName() != own.getSimpleName())
                .min(Comparator.comparing(other -> Math.abs(variables.indexOf(other) - variables.indexOf(own))))
                .ifPresent(other -> add(start(use), end(use), other.getSimpleName().toString()));
    }

    private void add(int start, int end, String text) {
        slips.add(new Slip(source, start, end, text));
    }

    private int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(getCurrentPath().getCompilationUnit(), tree);
    }

    private int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(getCurrentPath().getCompilationUnit(), tree);
    }

    private final class Slip {
        private final Source file;
        private final int start;
        private final int end;
        private final String text;

        Slip(Source file, int start, int end, String text) {
            this.file = file;
            this.start = start;
            this.end = end;
            this.text = text;
        }

        List<Source> applied() {
            Source changed = new Source(file.name, file.text.substring(0, start) + text + file.text.substring(end));
            return sources.stream().map(other -> other == file ? changed : other).collect(Collectors.toList());
        }

        boolean compiles() throws IOException {
            DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
            task(applied(), problems).analyze();
            return problems.getDiagnostics().stream().noneMatch(it -> it.getKind() == Diagnostic.Kind.ERROR);
        }

        void write(Path out, int number) throws IOException {
            Path name = solution.subpath(solution.getNameCount() - 3, solution.getNameCount());
            Path folder = Files.createDirectories(out.resolve(name.getName(1)).resolve(String.valueOf(number)));
            for (Source source : applied()) {
                Files.writeString(folder.resolve(source.name), source.text, StandardCharsets.ISO_8859_1);
            }
            int lineStart = file.text.lastIndexOf('\n', start) + 1;
            long line = file.text.substring(0, start).chars().filter(letter -> letter == '\n').count() + 1;
            String slip = (file.text.substring(start, end).trim() + " -> " + text.trim()).replaceAll("\\s+", " ");
            System.out.printf("%d\t%s/%s:%d:%d %s%n", number, name.toString().replace('\\', '/'), file.name, line, start - lineStart + 1,
                    text.equals(";") ? "dropped" : slip.trim());
        }
    }

    private static final class Source extends SimpleJavaFileObject {
        final String name;
        final String text;

        Source(String name, String text) {
            super(URI.create("source:///" + name.replace(' ', '_')), Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String className, Kind kind) {
            return !className.endsWith("-info");
        }
    }
}
