package oddsbox;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;

/** Which lines branch, and which set and read each value. From a print, oddsbox follows them back to its cause. */
final class Flow {
    private static final int LONGEST_CODE = 200;

    private final List<Object> branches = new ArrayList<>();
    private final List<Object> sets = new ArrayList<>();
    private final List<Object> reads = new ArrayList<>();
    /** Variables and methods, numbered. */
    private final Map<Element, Integer> values = new HashMap<>();
    private final Trees trees;

    Flow(Trees trees) {
        this.trees = trees;
    }

    Object findings() {
        return Map.of("branches", branches, "sets", sets, "reads", reads);
    }

    void look(TreePath path) {
        Tree tree = path.getLeaf();
        String kind = tree.getKind().name();
        if (kind.equals("IF") || kind.equals("CONDITIONAL_EXPRESSION") || kind.startsWith("SWITCH")) {
            branches.add(Map.of("place", Survey.placeOf(trees, path), "last", Survey.lastLineOf(trees, path)));
        } else if (tree instanceof VariableTree && ((VariableTree) tree).getInitializer() != null) {
            noteSet(path, path, ((VariableTree) tree).getInitializer());
        } else if (tree instanceof AssignmentTree) {
            noteSet(path, new TreePath(path, ((AssignmentTree) tree).getVariable()), ((AssignmentTree) tree).getExpression());
        } else if (tree instanceof CompoundAssignmentTree) {
            noteSet(path, new TreePath(path, ((CompoundAssignmentTree) tree).getVariable()), tree);
        } else if (kind.endsWith("CREMENT")) {
            noteSet(path, new TreePath(path, ((UnaryTree) tree).getExpression()), tree);
        } else if (tree instanceof ReturnTree && ((ReturnTree) tree).getExpression() != null) {
            TreePath method = path;
            while (method.getParentPath() != null && !(method.getLeaf() instanceof MethodTree)) {
                method = method.getParentPath();
            }
            noteSet(path, method, ((ReturnTree) tree).getExpression());
        } else if (tree instanceof IdentifierTree || tree instanceof MemberSelectTree) {
            reads.add(Map.of("value", numberOf(path), "place", Survey.placeOf(trees, path)));
        }
    }

    private void noteSet(TreePath statement, TreePath target, Tree value) {
        String code = value.toString();
        sets.add(Map.of("value", numberOf(target), "place", Survey.placeOf(trees, statement),
                "code", code.substring(0, Math.min(code.length(), LONGEST_CODE))));
    }

    private int numberOf(TreePath named) {
        Element element = trees.getElement(named);
        values.putIfAbsent(element, values.size());
        return values.get(element);
    }
}
