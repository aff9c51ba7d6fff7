package oddsbox;

import javax.swing.JComponent;
import javax.swing.UIDefaults;
import javax.swing.plaf.ButtonUI;
import javax.swing.plaf.ComponentUI;
import javax.swing.plaf.LabelUI;
import javax.swing.plaf.metal.MetalLookAndFeel;

/** Swing's look, but that labels and buttons lay out no text: its HTML could name a file, an address or a class to load. */
public final class Look extends MetalLookAndFeel {
    private static final long serialVersionUID = 1;

    @Override
    protected void initClassDefaults(UIDefaults table) {
        super.initClassDefaults(table);
        for (String kind : new String[] {"Label", "Button", "ToggleButton", "RadioButton", "CheckBox"}) {
            table.put(kind + "UI", Look.class.getName());
        }
    }

    public static ComponentUI createUI(JComponent part) {
        return part.getUIClassID().equals("LabelUI") ? new LabelUI() {} : new ButtonUI() {};
    }
}
