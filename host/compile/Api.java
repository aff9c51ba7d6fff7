package oddsbox;

import java.util.Map;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;

/** The parts of the JDK that the host stands in for, or does not run. Names are "package.Class.method". */
final class Api {
    private Api() {}

    static final Pattern GENERATOR = Pattern.compile(
            "java\\.(util\\.(\\w+\\.)?(\\w*Random|RandomGenerator)|security\\.SecureRandom)"
                    + "\\.(next\\w*|ints|longs|doubles|equiDoubles)");

    /** Methods that are called on another class instead. */
    static final Map<Pattern, String> REPLACED = Map.of(
            Pattern.compile("javax\\.swing\\.JOptionPane\\.show(Message|Confirm|Input|Option)Dialog"), "oddsbox.Dialogs",
            Pattern.compile("java\\.(lang\\.System\\.console|(lang|io)\\.IO\\.readln)"), "oddsbox.Console",
            Pattern.compile("java\\.lang\\.(Thread\\.sleep|System\\.(currentTimeMillis|nanoTime))"), "oddsbox.Time",
            Pattern.compile("java(\\.lang\\.((Strict)?Math\\.random|(System|Runtime)\\.(exit|halt)|System\\.getProperty)"
                    + "|x\\.swing\\.UIManager\\.(put|setLookAndFeel)"
                    + "|\\.util\\.Collections\\.shuffle"
                    + "|(x\\.swing\\.SwingUtilities|\\.awt\\.EventQueue)\\.invoke(Later|AndWait))"), "oddsbox.Calls");

    /** Methods whose object is first handed to a function of ours. */
    static final Map<Pattern, String> WRAPPED = Map.of(
            GENERATOR, "oddsbox.Chance.of",
            Pattern.compile("java\\.util\\.concurrent\\.TimeUnit\\.sleep"), "oddsbox.Time.of",
            Pattern.compile("java\\.io\\.File\\.(?!<init>|get|to|equals|hashCode|compareTo|isAbsolute|createTemp|listRoots).*"),
            Api.INSIDE);

    static final String INSIDE = "oddsbox.Scratch.inside";
    static final Pattern COLLECTION = Pattern.compile("java\\.util\\.\\w*(List|Vector|Set|Map|Deque|Queue|Stack|Collection)(<.*)?");
    static final Pattern WINDOW = Pattern.compile("javax\\.swing\\.(JFrame|JDialog)");

    /** What would run beside the program, where nothing can be steered. With what to call it. */
    static final Map<Pattern, String> UNSTEERED = Map.of(
            startingWith("java(\\.util|x\\.swing)\\.Timer\\.<init>"), "a timer",
            startingWith("java\\.lang\\.(Thread\\.(start|of[VP])|Runtime\\.addShutdownHook)|javax\\.swing\\.SwingWorker"
                    + "|java\\.util\\.(concurrent\\.\\w*(Executor|ForkJoin|CompletableFuture|TaskScope)|[\\w.]+\\.parallel)"), "a thread");

    /** Only names for what {@link Allowed} refuses. */
    static final Map<Pattern, String> KINDS = Map.of(
            startingWith("javax?\\.(net|rmi|sql|naming)|java\\.nio\\.channels\\.\\w*(Socket|Datagram)"), "the network",
            startingWith("java\\.(lang\\.(Process|Runtime\\.exec)|awt\\.(Desktop|Robot))"), "other processes",
            startingWith("java\\.lang\\.(reflect|invoke|Class)"), "reflection",
            startingWith("java\\.lang\\.(foreign|(System|Runtime)\\.load)"), "native code",
            startingWith("java\\.lang\\.System\\.(getenv|\\w+Propert)"), "the computer's settings",
            startingWith("java\\.lang\\.Thread"), "a thread",
            startingWith("java(\\.util\\.(zip|jar|prefs)|\\.io\\.File|\\.nio\\.file|x\\.swing\\.(JFileChooser|filechooser))"),
            "files in a way that oddsbox cannot lead into its folder");

    private static final Pattern OPENED_BY_NAME = Pattern.compile(
            "java\\.(io\\.(File(Writer|Reader|\\w+Stream)|Print\\w+|RandomAccessFile)|util\\.Formatter)\\.<init>"
                    + "|javax\\.swing\\.ImageIcon\\.<init>");
    private static final Pattern OPENS_ARGUMENTS =
            Pattern.compile("javax?\\.(?!io\\.File\\.(<init>|compareTo)|nio\\.file\\.Path\\.).*");
    /** Methods that wait at most so long, with the function of ours that shortens that. */
    private static final Map<Pattern, String> WAITS = Map.of(
            Pattern.compile("java\\.lang\\.(Object\\.wait|Thread\\.join)"), "oddsbox.Time.timeoutInMilliseconds",
            Pattern.compile("java\\.util\\.concurrent\\..*\\.(parkNanos|await\\w*|poll|tryAcquire|tryLock|timedWait)"),
            "oddsbox.Time.timeout");

    private static Pattern startingWith(String start) {
        return Pattern.compile("(" + start + ").*");
    }

    static boolean isDraw(String method) {
        return method.endsWith("Math.random") || GENERATOR.matcher(method).matches();
    }

    static String nameOf(Element method) {
        return method.getEnclosingElement() + "." + method.getSimpleName();
    }

    /** Null if no pattern of the table fits. */
    static String lookUp(Map<Pattern, String> table, String name) {
        for (Map.Entry<Pattern, String> entry : table.entrySet()) {
            if (entry.getKey().matcher(name).matches()) {
                return entry.getValue();
            }
        }
        return null;
    }

    /** The function of ours that an argument must pass through, or null. */
    static String guardOf(String method, int index, String type) {
        boolean namesFile = type.equals("java.lang.String")
                ? index == 0 && OPENED_BY_NAME.matcher(method).matches()
                : (type.equals("java.io.File") || type.equals("java.nio.file.Path")) && OPENS_ARGUMENTS.matcher(method).matches();
        return namesFile ? INSIDE : type.equals("long") ? lookUp(WAITS, method) : null;
    }
}
