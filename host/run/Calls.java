package oddsbox;

import java.awt.HeadlessException;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import javax.swing.UnsupportedLookAndFeelException;

/** Stands in for single methods of the JDK, each under its own name. */
public final class Calls {
    private Calls() {}

    public static double random() {
        return Chance.STEERED.nextDouble();
    }

    public static <T> void shuffle(List<T> list) {
        Run.current().shuffles.shuffle(list);
    }

    public static void shuffle(List<?> list, Object generator) {
        Chance.of(generator);
        shuffle(list);
    }

    public static void exit(int status) {
        halt(status);
    }

    public static void halt(int status) {
        Run.current().end("finished");
        throw new Run.Over();
    }

    public static void invokeLater(Runnable work) {
        work.run();
    }

    public static void invokeAndWait(Runnable work) throws InterruptedException, InvocationTargetException {
        work.run();
    }

    /** Only what tells nothing of this computer. */
    public static String getProperty(String name) {
        return getProperty(name, null);
    }

    public static String getProperty(String name, String otherwise) {
        return name.matches("\\w+\\.separator|os\\.name|java\\.version") ? System.getProperty(name, otherwise)
                : name.matches("user\\.(home|dir)|java\\.io\\.tmpdir") ? "." : name.equals("user.name") ? "student" : otherwise;
    }

    /** The {@link Look} stays. */
    public static void setLookAndFeel(Object look)
            throws ClassNotFoundException, InstantiationException, IllegalAccessException, UnsupportedLookAndFeelException {}

    public static Object put(Object key, Object value) {
        return null;
    }

    /** For what is only set on a window. */
    public static void ignore(Object... arguments) {}

    /** For a window that is really used. */
    public static <T> T window() {
        throw new HeadlessException();
    }
}
