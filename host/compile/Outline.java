package oddsbox;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The names that one file declares, as far as javac can parse it. From them oddsbox picks the files to compile. */
final class Outline extends TreeScanner<Void, Void> {
    private static final Pattern JUNIT = Pattern.compile("(org\\.)?junit\\..*");

    private final Set<String> names = new TreeSet<>();

    private Outline() {}

    static List<Object> of(Javac javac, List<Source> sources) throws IOException {
        List<Object> outlines = new ArrayList<>();
        for (CompilationUnitTree unit : javac.task(sources).parse()) {
            List<String> classes = new ArrayList<>();
            for (Tree type : unit.getTypeDecls()) {
                if (type instanceof ClassTree) {
                    classes.add(((ClassTree) type).getSimpleName().toString());
                }
            }
            Outline outline = new Outline();
            outline.scan(unit, null);
            outlines.add(Map.of(
                    "package", Objects.toString(unit.getPackageName(), ""), "classes", classes, "names", outline.names,
                    "is_test", unit.getImports().stream().anyMatch(it -> JUNIT.matcher(it.getQualifiedIdentifier().toString()).matches())));
        }
        return outlines;
    }

    @Override
    public Void visitClass(ClassTree type, Void unused) {
        names.add(type.getSimpleName().toString());
        return super.visitClass(type, null);
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        names.add(method.getName().toString());
        return super.visitMethod(method, null);
    }

    @Override
    public Void visitVariable(VariableTree variable, Void unused) {
        // In `Die Die`, the name still stands for the class.
        if (!variable.getName().contentEquals(String.valueOf(variable.getType()))) {
            names.add(variable.getName().toString());
        }
        return super.visitVariable(variable, null);
    }
}
