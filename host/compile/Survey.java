package oddsbox;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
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
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** What the sources hold: main methods, loops, and calls that we do not run. */
final class Survey extends TreePathScanner<Void, Void> {
    private static final Pattern CLOCK =
            Pattern.compile("java\\.(lang\\.System\\.(nanoTime|currentTimeMillis)|time\\..*|util\\.(UUID|Date|Calendar).*)");

    final Set<String> uses = new TreeSet<>();
    final List<Tree> loopTrees = new ArrayList<>();
    private final List<Object> mains = new ArrayList<>();
    private final List<Object> loops = new ArrayList<>();
    private final JavacTask task;
    private final Trees trees;
    private final Sightings sightings;
    private final Flow flow;
    private boolean readsClock;
    private boolean drawsChance;

    Survey(JavacTask task) {
        this.task = task;
        trees = Trees.instance(task);
        sightings = new Sightings(trees);
        flow = new Flow(trees);
    }

    Map<String, Object> findings(List<Object> errors) {
        return Map.of("errors", errors, "uses", uses, "mains", mains, "loops", loops,
                "draws_chance", drawsChance, "reads_clock", readsClock, "sightings", sightings.found, "flow", flow.findings());
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree != null) {
            look(tree, new TreePath(getCurrentPath(), tree));
        }
        return super.scan(tree, null);
    }

    private void look(Tree tree, TreePath path) {
        sightings.look(path);
        flow.look(path);
        noteName(tree);
        switch (tree.getKind()) {
            case FOR_LOOP: case ENHANCED_FOR_LOOP: case WHILE_LOOP: case DO_WHILE_LOOP:
                noteLoop(tree, path);
                break;
            case METHOD:
                noteMethod((ExecutableElement) trees.getElement(path), path);
                break;
            case METHOD_INVOCATION: case NEW_CLASS: case MEMBER_REFERENCE:
                noteCall(trees.getElement(path));
                break;
            default:
        }
    }

    static Object placeOf(Trees trees, TreePath path) {
        CompilationUnitTree unit = path.getCompilationUnit();
        long start = trees.getSourcePositions().getStartPosition(unit, path.getLeaf());
        return Map.of("file", unit.getSourceFile().getName(), "line", unit.getLineMap().getLineNumber(Math.max(0, start)));
    }

    static long lastLineOf(Trees trees, TreePath path) {
        CompilationUnitTree unit = path.getCompilationUnit();
        return unit.getLineMap().getLineNumber(Math.max(0, trees.getSourcePositions().getEndPosition(unit, path.getLeaf())));
    }

    /** With the stand-ins' package it could call them, and with anything of that name it could replace them. */
    private void noteName(Tree tree) {
        Object name = tree instanceof IdentifierTree ? ((IdentifierTree) tree).getName()
                : tree instanceof VariableTree ? ((VariableTree) tree).getName()
                : tree instanceof ClassTree ? ((ClassTree) tree).getSimpleName()
                : tree instanceof TypeParameterTree ? ((TypeParameterTree) tree).getName() : "";
        if (name.toString().equals(Survey.class.getPackageName())) {
            uses.add("a name that the checker needs (" + name + ")");
        }
    }

    private void noteLoop(Tree loop, TreePath path) {
        loopTrees.add(loop);
        loops.add(Map.of(
                "place", placeOf(trees, path), "last", lastLineOf(trees, path), "is_for", loop.getKind().name().endsWith("FOR_LOOP")));
    }

    private void noteMethod(ExecutableElement method, TreePath path) {
        TypeElement owner = (TypeElement) method.getEnclosingElement();
        if (method.getModifiers().contains(Modifier.NATIVE)) {
            uses.add("native code (" + method.getSimpleName() + ")");
        }
        if (isMain(method)) {
            boolean isClassic = method.getParameters().size() == 1
                    && method.getModifiers().containsAll(List.of(Modifier.PUBLIC, Modifier.STATIC));
            mains.add(Map.of(
                    "class", task.getElements().getBinaryName(owner).toString(),
                    "place", placeOf(trees, path),
                    "needs_newer_java", !isClassic && Runtime.version().feature() < 25));
        }
        if (method.getSimpleName().toString().startsWith("next") && overridesGenerator(method, owner)) {
            uses.add("a generator of its own (" + Api.nameOf(method) + ")");
        }
    }

    private static boolean isMain(ExecutableElement method) {
        int parameters = method.getParameters().size();
        return method.getSimpleName().contentEquals("main")
                && method.getReturnType().getKind() == TypeKind.VOID
                && !method.getModifiers().contains(Modifier.PRIVATE)
                && (parameters == 0 || parameters == 1
                        && method.getParameters().get(0).asType().toString().matches("java\\.lang\\.String(\\[]|\\.{3})"));
    }

    private boolean overridesGenerator(ExecutableElement method, TypeElement owner) {
        TypeElement random = task.getElements().getTypeElement("java.util.Random");
        return ElementFilter.methodsIn(task.getElements().getAllMembers(random)).stream()
                .anyMatch(theirs -> task.getElements().overrides(method, theirs, owner));
    }

    private void noteCall(Element method) {
        if (method instanceof ExecutableElement) {
            String name = Api.nameOf(method);
            String refused = Api.lookUp(Api.UNSTEERED, name);
            drawsChance |= Api.isDraw(name);
            readsClock |= CLOCK.matcher(name).matches();
            if (refused != null) {
                uses.add(refused + " (" + name.replace(".<init>", "") + ")");
            }
        }
    }
}
