package oddsbox;

import java.awt.Container;
import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JList;
import javax.swing.JRadioButton;
import javax.swing.JTextField;
import javax.swing.ListModel;

/** The text fields, lists and boxes inside a dialog's message. Each is a question. */
final class Fields {
    private final List<AbstractButton> radios = new ArrayList<>();
    private boolean hasAsked;

    private Fields() {}

    /** Whether there was any to fill in. */
    static boolean fillIn(Object message) {
        Fields fields = new Fields();
        fields.visit(message);
        if (!fields.radios.isEmpty()) {
            fields.radios.get(fields.choose(fields.radios.toArray())).setSelected(true);
        }
        return fields.hasAsked;
    }

    private void visit(Object part) {
        if (part instanceof Object[]) {
            for (Object inner : (Object[]) part) {
                visit(inner);
            }
        } else if (part instanceof JTextField && ((JTextField) part).isEditable()) {
            hasAsked = true;
            ((JTextField) part).setText(Run.current().question(List.of(), true));
        } else if (part instanceof JComboBox && ((JComboBox<?>) part).getItemCount() > 0) {
            ((JComboBox<?>) part).setSelectedIndex(choose(itemsOf(((JComboBox<?>) part).getModel())));
        } else if (part instanceof JList && offersChoices((JList<?>) part)) {
            ((JList<?>) part).setSelectedIndex(choose(itemsOf(((JList<?>) part).getModel())));
        } else if (part instanceof JCheckBox) {
            ((JCheckBox) part).setSelected(choose(Dialogs.YES_NO) == 0);
        } else if (part instanceof JRadioButton) {
            radios.add((JRadioButton) part);
        } else if (part instanceof Container) {
            visit(((Container) part).getComponents());
        }
    }

    private int choose(Object[] options) {
        hasAsked = true;
        return Dialogs.choose(options);
    }

    /** A list of rows of numbers only shows them. */
    private static boolean offersChoices(JList<?> list) {
        Object[] items = itemsOf(list.getModel());
        return items.length > 0 && List.of(items).stream().noneMatch(item -> item.toString().matches("(?s).*\\d\\D+\\d.*"));
    }

    static Object[] itemsOf(ListModel<?> list) {
        Object[] items = new Object[list.getSize()];
        for (int place = 0; place < items.length; place++) {
            items[place] = String.valueOf(list.getElementAt(place));
        }
        return items;
    }
}
