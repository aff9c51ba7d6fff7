package oddsbox;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** What the sources hold: main methods, loops, arrays, and calls that we do not run. */
final class Survey extends TreePathScanner<Void, Void> {
    /** Matched against the start of "package.Class.method". */
    private static final Map<String, Pattern> REFUSED = Map.of(
            "the network", Pattern.compile("(javax?\\.(net|rmi|sql|naming)|java\\.nio\\.channels\\.\\w*(Socket|Datagram))"),
            "other processes", Pattern.compile("java\\.(lang\\.(Process|Runtime\\.exec)|awt\\.(Desktop|Robot))"),
            "reflection", Pattern.compile("java\\.lang\\.(reflect|invoke|ClassLoader|Class\\.(?!get(Simple)?Name|getResource))"),
            "native code", Pattern.compile("java\\.lang\\.(foreign|(System|Runtime)\\.load)"),
            "files in a way that oddsbox cannot lead into its folder", Pattern.compile(
                    "java(\\.util\\.(zip|jar|prefs|logging\\.FileHandler)|\\.nio\\.file\\.Files\\.create\\w*Link"
                            + "|\\.io\\.FileDescriptor|x\\.swing\\.JFileChooser)"),
            "a library beyond a first course", Pattern.compile(
                    "(?!java\\.(lang|util|io|nio|text|math|time|security|awt)\\.|javax\\.(swing|sound)\\.)"
                            + "(javax?|jdk|sun|com\\.sun)\\."));

    final Set<String> uses = new TreeSet<>();
    private final Set<String> mains = new TreeSet<>();
    private final Set<String> variableTypes = new TreeSet<>();
    private final List<Object> loops = new ArrayList<>();
    private final JavacTask task;
    private final Trees trees;
    private boolean readsClock;

    Survey(JavacTask task) {
        this.task = task;
        trees = Trees.instance(task);
    }

    Map<String, Object> findings(List<String> errors) {
        return Map.of("errors", errors, "uses", uses, "mains", mains, "loops", loops,
                "variable_types", variableTypes, "reads_clock", readsClock);
    }

    /** "package.Class.method". */
    static String fullName(Element method) {
        return method.getEnclosingElement() + "." + method.getSimpleName();
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree instanceof CompilationUnitTree && getCurrentPath() == null) {
            return scan(new TreePath((CompilationUnitTree) tree), null);
        }
        if (tree != null) {
            look(tree, new TreePath(getCurrentPath(), tree));
        }
        return super.scan(tree, null);
    }

    private void look(Tree tree, TreePath path) {
        switch (tree.getKind()) {
            case FOR_LOOP: case ENHANCED_FOR_LOOP: case WHILE_LOOP: case DO_WHILE_LOOP:
                noteLoop(tree, path.getCompilationUnit());
                break;
            case VARIABLE:
                Element variable = trees.getElement(path);
                if (variable != null && variable.getKind() != ElementKind.PARAMETER) {
                    variableTypes.add(variable.asType().toString());
                }
                break;
            case METHOD:
                noteMethod((ExecutableElement) trees.getElement(path));
                break;
            case METHOD_INVOCATION: case NEW_CLASS: case MEMBER_REFERENCE:
                noteCall(tree, trees.getElement(path));
                break;
            default:
        }
    }

    private void noteLoop(Tree loop, CompilationUnitTree unit) {
        SourcePositions positions = trees.getSourcePositions();
        loops.add(Map.of(
                "file", unit.getSourceFile().getName(),
                "first", unit.getLineMap().getLineNumber(positions.getStartPosition(unit, loop)),
                "last", unit.getLineMap().getLineNumber(positions.getEndPosition(unit, loop)),
                "is_for", loop.getKind().name().endsWith("FOR_LOOP")));
    }

    private void noteMethod(ExecutableElement method) {
        if (method.getModifiers().contains(Modifier.NATIVE)) {
            uses.add("native code (" + method.getSimpleName() + ")");
        }
        if (method.getSimpleName().contentEquals("main") && method.getParameters().size() <= 1) {
            mains.add(task.getElements().getBinaryName((TypeElement) method.getEnclosingElement()).toString());
        }
    }

    private void noteCall(Tree call, Element method) {
        if (!(method instanceof ExecutableElement)) {
            return;
        }
        String name = fullName(method);
        String shown = " (" + name.replace(".<init>", "") + ")";
        readsClock |= name.matches("java\\.(lang\\.System\\.(nanoTime|currentTimeMillis)|time\\..*|util\\.UUID.*)");
        REFUSED.keySet().stream().sorted().filter(what -> REFUSED.get(what).matcher(name).lookingAt())
                .reduce((general, particular) -> particular).ifPresent(what -> uses.add(what + shown));
        if (call.getKind() == Tree.Kind.MEMBER_REFERENCE && Redirection.opensFile((ExecutableElement) method)) {
            uses.add("a reference to a method that opens files" + shown);
        }
    }
}
