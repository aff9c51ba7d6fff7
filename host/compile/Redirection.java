package oddsbox;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Edits a copy of one source, so that what {@link Api} lists comes to the host, and every turn of a
 * loop too. javac has resolved each call, so imports and subclasses make no difference.
 */
final class Redirection extends TreePathScanner<Void, Void> {
    private static final List<String> NUMBERS = List.of("int", "long", "float", "double");

    private final Trees trees;
    private final CompilationUnitTree unit;
    private final Edits edits;
    private final List<Tree> loops;

    Redirection(JavacTask task, CompilationUnitTree unit, List<Tree> loops) {
        this.loops = loops;
        trees = Trees.instance(task);
        this.unit = unit;
        edits = new Edits(unit, trees.getSourcePositions());
    }

    String applyTo(String text) {
        scan(unit, null);
        return edits.applyTo(text);
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        Tree body = bodyOfLoop(tree);
        if (body != null) {
            int loop = loops.indexOf(tree);
            edits.wrap("{oddsbox.Loops.turn(" + loop + ");try{", body, body, "}finally{oddsbox.Loops.turned(" + loop + ");}}");
        } else if (tree instanceof IdentifierTree || tree instanceof MemberSelectTree) {
            Element named = elementOf(tree);
            if (named instanceof TypeElement && named.toString().equals("java.io.Console")) {
                edits.replace(tree, "oddsbox.Console");
            } else if (named instanceof VariableElement && isUsedAsStore(tree, named.asType())) {
                edits.wrap("oddsbox.Stores.use", tree);
            }
        }
        if (tree instanceof ExpressionTree && isMadeOfChance(trees, new TreePath(getCurrentPath(), tree))
                && !isMadeOfChance(trees, getCurrentPath())) {
            edits.wrap("oddsbox.Chance.made", tree);
        }
        return super.scan(tree, null);
    }

    private boolean isUsedAsStore(Tree variable, TypeMirror type) {
        Tree user = getCurrentPath().getLeaf();
        return (user instanceof ArrayAccessTree || user instanceof MemberSelectTree
                        || user instanceof EnhancedForLoopTree && ((EnhancedForLoopTree) user).getExpression() == variable)
                && (type.getKind() == TypeKind.ARRAY || Api.COLLECTION.matcher(type.toString()).matches());
    }

    /** Each use gets a whole name, and an import of ours could clash with the student's own class. */
    @Override
    public Void visitImport(ImportTree tree, Void unused) {
        return null;
    }

    /** Whether it is a draw, or arithmetic with one, such as {@code (int) (Math.random() * 6) + 1}. */
    static boolean isMadeOfChance(Trees trees, TreePath path) {
        Tree tree = path.getLeaf();
        List<? extends Tree> parts = tree instanceof BinaryTree
                ? List.of(((BinaryTree) tree).getLeftOperand(), ((BinaryTree) tree).getRightOperand())
                : tree instanceof ParenthesizedTree ? List.of(((ParenthesizedTree) tree).getExpression())
                : tree instanceof TypeCastTree ? List.of(((TypeCastTree) tree).getExpression())
                : tree instanceof MethodInvocationTree ? ((MethodInvocationTree) tree).getArguments() : null;
        if (parts == null || !NUMBERS.contains(String.valueOf(trees.getTypeMirror(path)))) {
            return false;
        }
        if (tree instanceof MethodInvocationTree) {
            String name = Api.nameOf(trees.getElement(path));
            boolean isDraw = Api.isDraw(name);
            if (isDraw || !name.startsWith("java.lang.Math.")) {
                return isDraw;
            }
        }
        return parts.stream().anyMatch(part -> isMadeOfChance(trees, new TreePath(path, part)));
    }

    /** Null if it is no loop. */
    static Tree bodyOfLoop(Tree tree) {
        return tree instanceof ForLoopTree ? ((ForLoopTree) tree).getStatement()
                : tree instanceof EnhancedForLoopTree ? ((EnhancedForLoopTree) tree).getStatement()
                : tree instanceof WhileLoopTree ? ((WhileLoopTree) tree).getStatement()
                : tree instanceof DoWhileLoopTree ? ((DoWhileLoopTree) tree).getStatement() : null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        Element method = trees.getElement(getCurrentPath());
        if (method instanceof ExecutableElement) {
            String name = Api.nameOf(method);
            if (name.equals("java.util.Calendar.getInstance")) {
                edits.wrap("oddsbox.Time.setToNow", call);
            } else if (call.getArguments().isEmpty() && name.startsWith("java.time.") && name.endsWith(".now")) {
                edits.addArgument(call, "oddsbox.Time.clock()");
            }
            redirectMethod(call.getMethodSelect(), name, method.getSimpleName().toString());
            guardArguments(name, (ExecutableElement) method, call.getArguments());
        }
        return super.visitMethodInvocation(call, null);
    }

    private void redirectMethod(ExpressionTree select, String name, String simpleName) {
        ExpressionTree object = select instanceof MemberSelectTree ? ((MemberSelectTree) select).getExpression() : null;
        String other = Api.lookUp(Api.REPLACED, name);
        String wrapper = Api.lookUp(Api.WRAPPED, name);
        if (other != null) {
            edits.replace(select, other + "." + simpleName);
        } else if (wrapper != null && object != null && !isSuper(object)) {
            edits.wrap(wrapper, object);
        } else if (wrapper != null && !wrapper.equals(Api.INSIDE)) {
            edits.replace(select, wrapper + "(this)." + simpleName);
        } else if (object != null && isWindow(object) && simpleName.matches("set.*|dispose|toFront")) {
            edits.replace(select, "oddsbox.Calls.ignore");
        } else if (object != null && isWindow(object)) {
            edits.replace(object, "oddsbox.Calls.<" + typeOf(object) + ">window()");
        }
    }

    @Override
    public Void visitNewClass(NewClassTree call, Void unused) {
        Element constructor = trees.getElement(getCurrentPath());
        // An anonymous class's constructor is that of the class it extends.
        String name = elementOf(call.getIdentifier()) + ".<init>";
        boolean isPlain = call.getClassBody() == null;
        if (isWindow(call)) {
            // Many make a window only to be their dialogs' parent, and there is no screen here.
            edits.replace(call, "((" + typeOf(call) + ") null)");
        } else if (name.equals("java.util.Date.<init>") && isPlain && call.getArguments().isEmpty()) {
            edits.addArgument(call, "oddsbox.Time.currentTimeMillis()");
        } else if (constructor instanceof ExecutableElement) {
            guardArguments(name, (ExecutableElement) constructor, call.getArguments());
        }
        return super.visitNewClass(call, null);
    }

    private void guardArguments(String name, ExecutableElement method, List<? extends ExpressionTree> arguments) {
        for (int index = 0; index < Math.min(arguments.size(), method.getParameters().size()); index++) {
            String guard = Api.guardOf(name, index, method.getParameters().get(index).asType().toString());
            if (guard != null) {
                edits.wrap(guard, arguments.get(index));
            }
        }
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree reference, Void unused) {
        Element method = trees.getElement(getCurrentPath());
        if (method instanceof ExecutableElement) {
            ExpressionTree qualifier = reference.getQualifierExpression();
            String other = Api.lookUp(Api.REPLACED, Api.nameOf(method));
            String wrapper = Api.lookUp(Api.WRAPPED, Api.nameOf(method));
            if (other != null) {
                edits.replace(qualifier, other);
            } else if (wrapper != null && !isSuper(qualifier) && !(elementOf(qualifier) instanceof TypeElement)
                    && !isGuarded((ExecutableElement) method)) {
                edits.wrap(wrapper, qualifier);
            } else if (wrapper != null || isGuarded((ExecutableElement) method)) {
                edits.replace(reference, lambdaFor(qualifier, (ExecutableElement) method, wrapper));
            }
        }
        return super.visitMemberReference(reference, null);
    }

    private static boolean isGuarded(ExecutableElement method) {
        return !parametersOf(method, true).equals(parametersOf(method, false));
    }

    private static List<String> parametersOf(ExecutableElement method, boolean withGuards) {
        List<String> names = new ArrayList<>();
        for (int index = 0; index < method.getParameters().size() - (method.isVarArgs() ? 1 : 0); index++) {
            String guard = Api.guardOf(Api.nameOf(method), index, method.getParameters().get(index).asType().toString());
            names.add(withGuards && guard != null ? guard + "($" + index + ")" : "$" + index);
        }
        return names;
    }

    /** {@code File::delete} as {@code ($) -> inside($).delete()}. */
    private String lambdaFor(ExpressionTree qualifier, ExecutableElement method, String wrapper) {
        List<String> parameters = parametersOf(method, false);
        String object = qualifier.toString().replaceAll("\\s+", " ");
        boolean isConstructor = method.getSimpleName().contentEquals("<init>");
        if (!isConstructor && !method.getModifiers().contains(Modifier.STATIC) && elementOf(qualifier) instanceof TypeElement) {
            object = "$";
            parameters.add(0, object);
        }
        String target = wrapper == null ? object : wrapper + "(" + object + ")";
        return "(" + String.join(",", parameters) + ")->" + (isConstructor ? "new " + object : target + "." + method.getSimpleName())
                + "(" + String.join(",", parametersOf(method, true)) + ")";
    }

    private static boolean isSuper(ExpressionTree object) {
        return object instanceof IdentifierTree && ((IdentifierTree) object).getName().contentEquals("super");
    }

    private Element elementOf(Tree child) {
        return trees.getElement(new TreePath(getCurrentPath(), child));
    }

    private String typeOf(Tree child) {
        return String.valueOf(trees.getTypeMirror(new TreePath(getCurrentPath(), child)));
    }

    private boolean isWindow(Tree child) {
        return Api.WINDOW.matcher(typeOf(child)).matches();
    }
}
