package oddsbox;

import java.awt.Component;
import java.awt.Container;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.AbstractButton;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JOptionPane;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.text.JTextComponent;

/** Stands in for JOptionPane: oddsbox reads each dialog, and answers it. */
public final class Dialogs {
    static final String[] YES_NO = {"Yes", "No"};

    private Dialogs() {}

    public static void showMessageDialog(Component parent, Object message) {
        showMessageDialog(parent, message, "", JOptionPane.PLAIN_MESSAGE);
    }

    public static void showMessageDialog(Component parent, Object message, String title, int type, Icon icon) {
        showMessageDialog(parent, message, title, type);
    }

    public static void showMessageDialog(Component parent, Object message, String title, int type) {
        showConfirmDialog(parent, message, title, JOptionPane.DEFAULT_OPTION, type);
    }

    public static int showConfirmDialog(Component parent, Object message) {
        return showConfirmDialog(parent, message, "", JOptionPane.YES_NO_CANCEL_OPTION);
    }

    public static int showConfirmDialog(Component parent, Object message, String title, int buttons) {
        return showConfirmDialog(parent, message, title, buttons, JOptionPane.PLAIN_MESSAGE);
    }

    public static int showConfirmDialog(Component parent, Object message, String title, int buttons, int type) {
        return showConfirmDialog(parent, message, title, buttons, type, null);
    }

    public static int showConfirmDialog(
            Component parent, Object message, String title, int buttons, int type, Icon icon) {
        return showOptionDialog(parent, message, title, buttons, type, icon, null, null);
    }

    public static int showOptionDialog(
            Component parent, Object message, String title, int buttons, int type, Icon icon,
            Object[] options, Object initial) {
        ensureKnown("type", type, JOptionPane.QUESTION_MESSAGE);
        ensureKnown("option type", buttons, JOptionPane.OK_CANCEL_OPTION);
        show(title, message);
        // Whoever has filled in a form presses its first button.
        if (Fields.fillIn(message) || options == null && buttons == JOptionPane.DEFAULT_OPTION) {
            return JOptionPane.OK_OPTION;
        }
        int answer = choose(options == null ? YES_NO : options);
        return options == null && buttons == JOptionPane.OK_CANCEL_OPTION && answer == 1 ? JOptionPane.CANCEL_OPTION : answer;
    }

    /** As JOptionPane does, both of whose kinds of constant start at -1. */
    private static void ensureKnown(String what, int constant, int highest) {
        if (constant < -1 || constant > highest) {
            throw new RuntimeException("JOptionPane: " + constant + " is no " + what);
        }
    }

    public static String showInputDialog(Object message) {
        return showInputDialog(null, message, "", 0);
    }

    public static String showInputDialog(Object message, Object initial) {
        return showInputDialog(message);
    }

    public static String showInputDialog(Component parent, Object message) {
        return showInputDialog(message);
    }

    public static String showInputDialog(Component parent, Object message, Object initial) {
        return showInputDialog(message);
    }

    public static String showInputDialog(Component parent, Object message, String title, int type) {
        ensureKnown("type", type, JOptionPane.QUESTION_MESSAGE);
        show(title, message);
        return Run.current().question(List.of(), true);
    }

    public static Object showInputDialog(
            Component parent, Object message, String title, int type, Icon icon, Object[] values, Object initial) {
        if (values == null) {
            return showInputDialog(parent, message, title, type);
        }
        ensureKnown("type", type, JOptionPane.QUESTION_MESSAGE);
        show(title, message);
        return values[choose(values)];
    }

    private static void show(String title, Object message) {
        String text = Run.current().scratch.hide(textOf(title) + "\n" + textOf(message));
        Run.current().countOutput(text.length() + 100);
        Run.current().tell("dialog", text);
    }

    static int choose(Object[] options) {
        List<String> labels = Arrays.stream(options).map(Dialogs::textOf).collect(Collectors.toList());
        return labels.size() < 2 ? 0 : Integer.parseInt(Run.current().question(labels, true));
    }

    private static String textOf(Object shown) {
        if (shown instanceof Object[]) {
            return Arrays.stream((Object[]) shown).map(Dialogs::textOf).collect(Collectors.joining("\n"));
        } else if (shown instanceof JTextComponent) {
            return textOf(((JTextComponent) shown).getText());
        } else if (shown instanceof JLabel) {
            return textOf(((JLabel) shown).getText());
        } else if (shown instanceof AbstractButton) {
            return textOf(((AbstractButton) shown).getText());
        } else if (shown instanceof JScrollPane) {
            return textOf(((JScrollPane) shown).getViewport().getView());
        } else if (shown instanceof JList) {
            return textOf(Fields.itemsOf(((JList<?>) shown).getModel()));
        } else if (shown instanceof JTable) {
            return cellsOf((JTable) shown);
        } else if (shown instanceof Container) {
            return textOf(((Container) shown).getComponents());
        }
        String text = shown == null ? "" : shown.toString();
        return text.regionMatches(true, 0, "<html", 0, 5) ? withoutHtml(text) : text;
    }

    private static String cellsOf(JTable table) {
        StringBuilder text = new StringBuilder();
        for (int row = -1; row < table.getRowCount(); row++) {
            for (int column = 0; column < table.getColumnCount(); column++) {
                text.append(row < 0 ? table.getColumnName(column) : table.getValueAt(row, column)).append('\t');
            }
            text.append('\n');
        }
        return text.toString();
    }

    private static String withoutHtml(String html) {
        return html.replaceAll("(?i)<(br|hr|/tr|/p|/h\\d|/li|/?pre)[^>]*>", "\n").replaceAll("(?i)</t[dh]>", "\t")
                .replaceAll("<[^>]*>", "").replaceAll("&#?\\w+;", " ");
    }
}
