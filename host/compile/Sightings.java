package oddsbox;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.VariableElement;

/** Lines that may explain a fault, such as {@code ==} on strings. check/run/source.rs says what each kind means. */
final class Sightings {
    private static final Map<Pattern, String> CALLS = Map.of(
            Pattern.compile("java\\.util\\.Scanner\\.nextLine"), "reads_line",
            Pattern.compile("java\\.util\\.Scanner\\.next(Int|Long|Double|Boolean)?"), "reads_word",
            Pattern.compile("java\\.(io\\.\\w*(Writer|OutputStream|PrintStream)|util\\.Formatter)\\.(close|flush)"), "closes",
            Pattern.compile("java\\.(io\\.(\\w*(Writer|OutputStream|PrintStream)|RandomAccessFile)|util\\.Formatter|nio\\.file\\.Files)"
                    + "\\.(print\\w*|write\\w*|format|append)"), "writes",
            Pattern.compile("java\\.(lang\\.\\w*Math\\.random|util\\.concurrent\\.ThreadLocalRandom\\.current)"), "fresh_seed");
    private static final Pattern SEEDS = Pattern.compile("java\\.util\\.(Splittable)?Random\\.(<init>|setSeed)");
    private static final Pattern OWN_PATH = Pattern.compile("([A-Za-z]:[\\\\/]|/(Users|home)/)[^\n]*");

    final List<Object> found = new ArrayList<>();
    private final Set<Element> holdingDraws = new HashSet<>();
    private final Trees trees;
    private TreePath path;

    Sightings(Trees trees) {
        this.trees = trees;
    }

    void look(TreePath at) {
        path = at;
        Tree tree = at.getLeaf();
        if (tree instanceof MethodInvocationTree) {
            lookAtCall(((MethodInvocationTree) tree).getArguments());
        } else if (tree instanceof NewClassTree) {
            lookAtCall(((NewClassTree) tree).getArguments());
        } else if (tree instanceof BinaryTree) {
            lookAtOperation((BinaryTree) tree);
        } else if (tree instanceof VariableTree) {
            noteDraw(trees.getElement(at), ((VariableTree) tree).getInitializer());
        } else if (tree instanceof AssignmentTree) {
            noteDraw(elementOf(((AssignmentTree) tree).getVariable()), ((AssignmentTree) tree).getExpression());
        } else if (tree instanceof CompoundAssignmentTree) {
            noteIf(holdsDraw(((CompoundAssignmentTree) tree).getVariable()), "adjusts_draw");
        } else if (tree instanceof UnaryTree) {
            noteIf(holdsDraw(((UnaryTree) tree).getExpression()), "adjusts_draw");
        } else if (tree instanceof TryTree) {
            noteIf(((TryTree) tree).getResources().stream().anyMatch(resource -> !typeOf(resource).matches(".*(Reader|Scanner)")), "closes");
        } else if (tree.getKind() == Tree.Kind.STRING_LITERAL) {
            noteIf(OWN_PATH.matcher((String) ((LiteralTree) tree).getValue()).matches(), "own_path");
        }
    }

    private void lookAtCall(List<? extends ExpressionTree> arguments) {
        Element method = trees.getElement(path);
        String name = method == null ? "" : Api.nameOf(method);
        String kind = Api.lookUp(CALLS, name);
        if (name.startsWith("java.security.SecureRandom.")) {
            // Its seed is added to a fresh one, also when it is held as a Random.
            noteIf(true, "fresh_seed");
        } else if (SEEDS.matcher(name).matches()) {
            noteIf(true, !arguments.isEmpty() && isConstant(arguments.get(0)) ? "fixed_seed" : "fresh_seed");
        } else if (kind != null) {
            Tree select = ((MethodInvocationTree) path.getLeaf()).getMethodSelect();
            noteIf(!select.toString().matches("System\\.(out|err)\\..*"), kind);
        }
    }

    private void lookAtOperation(BinaryTree operation) {
        Tree left = operation.getLeftOperand();
        Tree right = operation.getRightOperand();
        if (operation.getKind() == Tree.Kind.EQUAL_TO || operation.getKind() == Tree.Kind.NOT_EQUAL_TO) {
            noteIf(typeOf(left).equals("java.lang.String") && typeOf(right).equals("java.lang.String"), "compares_strings");
        } else if (operation.getKind() == Tree.Kind.PLUS && typeOf(operation).equals("int")) {
            noteIf(isConstant(right) && holdsDraw(left) || isConstant(left) && holdsDraw(right), "adjusts_draw");
        }
    }

    private void noteDraw(Element variable, Tree value) {
        if (value != null && Redirection.isMadeOfChance(trees, new TreePath(path, value))) {
            holdingDraws.add(variable);
        }
    }

    /** What a method of the program returns, or an array holds, may be a draw too. */
    private boolean holdsDraw(Tree value) {
        Element element = elementOf(value);
        return element == null ? !(value instanceof LiteralTree)
                : holdingDraws.contains(element) || element.getKind() == ElementKind.METHOD && trees.getTree(element) != null;
    }

    private boolean isConstant(Tree value) {
        Element element = elementOf(value);
        return value instanceof LiteralTree || element instanceof VariableElement && ((VariableElement) element).getConstantValue() != null;
    }

    private void noteIf(boolean isSeen, String kind) {
        if (isSeen) {
            found.add(Map.of("kind", kind, "place", Survey.placeOf(trees, path)));
        }
    }

    private Element elementOf(Tree child) {
        return trees.getElement(new TreePath(path, child));
    }

    private String typeOf(Tree child) {
        return String.valueOf(trees.getTypeMirror(new TreePath(path, child)));
    }
}
