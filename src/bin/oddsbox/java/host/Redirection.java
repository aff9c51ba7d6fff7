package oddsbox;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;

/**
 * Edits a copy of one source, so that chance, dialogs, files, sleeping and exiting come to the host.
 * javac has resolved each call, so imports, subclasses and method references make no difference.
 * Every line keeps its number.
 */
final class Redirection extends TreePathScanner<Void, Void> {
    private static final String CHANCE =
            "java\\.(util\\.(\\w+\\.)?(\\w*Random|RandomGenerator)|security\\.SecureRandom)\\.(next(?!Bytes).+|ints|doubles)";
    private static final String DIALOGS = "javax\\.swing\\.JOptionPane\\.show(Message|Confirm|Input|Option)Dialog";
    private static final String CALLS = "java(\\.lang\\.((Strict)?Math\\.random|(System|Runtime)\\.(exit|halt)|Thread\\.sleep)"
            + "|\\.util\\.concurrent\\.TimeUnit\\.sleep|\\.util\\.Collections\\.shuffle|\\.io\\.Console\\.(readLine|printf)"
            + "|(x\\.swing\\.SwingUtilities|\\.awt\\.EventQueue)\\.invoke(Later|AndWait))";
    private static final String OPENED_BY_NAME =
            "java\\.(io\\.(File(Writer|Reader|\\w+Stream)|Print\\w+|RandomAccessFile)|util\\.Formatter)\\.<init>";
    private static final String ON_THE_DISK = "java\\.io\\.File\\.(?!<init>|get|to|equals|hashCode|createTemp|listRoots).*";
    private static final String WINDOW = "javax\\.swing\\.(JFrame|JDialog)";

    private final Trees trees;
    private final CompilationUnitTree unit;
    /** By position: what to put there, and where the text goes on. */
    private final Map<Integer, String> insertions = new TreeMap<>();
    private final Map<Integer, Integer> cuts = new TreeMap<>();

    Redirection(JavacTask task, CompilationUnitTree unit) {
        trees = Trees.instance(task);
        this.unit = unit;
    }

    String applyTo(String text) {
        scan(unit, null);
        StringBuilder edited = new StringBuilder();
        int done = 0;
        for (int position : insertions.keySet()) {
            if (position >= done) {
                edited.append(text, done, position).append(insertions.get(position));
                done = cuts.getOrDefault(position, position);
                edited.append(text.substring(position, done).replaceAll("[^\n]", ""));
            }
        }
        return edited.append(text, done, text.length()).toString();
    }

    static boolean opensFile(ExecutableElement method) {
        return Survey.fullName(method).matches(ON_THE_DISK)
                || IntStream.range(0, method.getParameters().size()).anyMatch(index -> namesFile(method, index));
    }

    private static boolean namesFile(ExecutableElement method, int index) {
        String name = Survey.fullName(method);
        String type = method.getParameters().get(index).asType().toString();
        if (type.equals("java.lang.String")) {
            return index == 0 && name.matches(OPENED_BY_NAME);
        }
        return type.matches("java\\.(io\\.File|nio\\.file\\.Path)")
                && name.matches("javax?\\.(?!io\\.File\\.<init>|nio\\.file\\.Path\\.).*");
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        ExpressionTree select = call.getMethodSelect();
        ExpressionTree receiver = select instanceof MemberSelectTree ? ((MemberSelectTree) select).getExpression() : null;
        Element method = trees.getElement(getCurrentPath());
        if (method instanceof ExecutableElement) {
            String standIn = standIn(method);
            if (standIn != null) {
                replace(select, standIn + "." + method.getSimpleName());
            } else if (receiver != null && Survey.fullName(method).matches(ON_THE_DISK)) {
                leadInside(receiver);
            } else if (receiver != null && isWindow(receiver) && method.getSimpleName().toString().matches("set.*|dispose|toFront")) {
                replace(select, "oddsbox.Calls.ignore");
            } else if (receiver != null && isWindow(receiver)) {
                replace(receiver, "oddsbox.Calls.<" + typeOf(receiver) + ">window()");
            }
            leadFilesInside((ExecutableElement) method, call.getArguments());
        }
        return super.visitMethodInvocation(call, null);
    }

    @Override
    public Void visitNewClass(NewClassTree call, Void unused) {
        Element constructor = trees.getElement(getCurrentPath());
        if (isWindow(call)) {
            // Many make a window only to be their dialogs' parent, and there is no screen here.
            replace(call, "((" + typeOf(call) + ") null)");
        } else if (constructor instanceof ExecutableElement) {
            leadFilesInside((ExecutableElement) constructor, call.getArguments());
        }
        return super.visitNewClass(call, null);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree reference, Void unused) {
        String standIn = standIn(trees.getElement(getCurrentPath()));
        if (standIn != null) {
            replace(reference.getQualifierExpression(), standIn);
        }
        return super.visitMemberReference(reference, null);
    }

    private static String standIn(Element method) {
        String name = Survey.fullName(method);
        if (name.matches(CHANCE)) {
            return "oddsbox.Chance.STEERED";
        }
        return name.matches(DIALOGS) ? "oddsbox.Dialogs" : name.matches(CALLS) ? "oddsbox.Calls" : null;
    }

    private String typeOf(Tree tree) {
        return String.valueOf(trees.getTypeMirror(new TreePath(getCurrentPath(), tree)));
    }

    private boolean isWindow(Tree tree) {
        return typeOf(tree).matches(WINDOW);
    }

    private void leadFilesInside(ExecutableElement method, List<? extends ExpressionTree> arguments) {
        for (int index = 0; index < Math.min(arguments.size(), method.getParameters().size()); index++) {
            if (namesFile(method, index)) {
                leadInside(arguments.get(index));
            }
        }
    }

    private void leadInside(Tree file) {
        insertions.merge(start(file), "oddsbox.Scratch.inside(", String::concat);
        insertions.merge(end(file), ")", String::concat);
    }

    private void replace(Tree tree, String text) {
        if (cuts.putIfAbsent(start(tree), end(tree)) == null) {
            insertions.merge(start(tree), text, String::concat);
        }
    }

    private int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }
}
