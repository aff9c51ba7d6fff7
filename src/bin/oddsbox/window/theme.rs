//! The window's colours and type, in light and dark.

use std::sync::Arc;

use eframe::egui::style::ScrollStyle;
use eframe::egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, Style, TextStyle,
    Theme, Ui, vec2,
};
use oddsbox::dialogue::Tone;
use oddsbox::games::Outcome;

pub const SMALL: f32 = 16.0;
pub const BODY: f32 = 20.0;
pub const TITLE: f32 = 30.0;
pub const RADIUS: u8 = 10;

pub struct Palette {
    pub page: Color32,
    pub card: Color32,
    /// Tiles, stripes and ordinary buttons.
    pub inset: Color32,
    pub line: Color32,
    /// The edge of a control.
    pub outline: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub accent: Color32,
    pub notice: Color32,
    pub player: Color32,
    pub computer: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

const LIGHT: Palette = Palette {
    page: rgb(0xECEAE3),
    card: rgb(0xFFFFFF),
    inset: rgb(0xF5F3EE),
    line: rgb(0xDAD7CD),
    outline: rgb(0x858A96),
    text: rgb(0x1B2130),
    weak: rgb(0x555C6B),
    accent: rgb(0x3D45B8),
    notice: rgb(0x845200),
    player: rgb(0x0A6C6A),
    computer: rgb(0xAD3F14),
};

const DARK: Palette = Palette {
    page: rgb(0x12151C),
    card: rgb(0x1D222D),
    inset: rgb(0x282E3C),
    line: rgb(0x394152),
    outline: rgb(0x737C91),
    text: rgb(0xEEF0F5),
    weak: rgb(0xADB4C3),
    accent: rgb(0xA5AEFF),
    notice: rgb(0xF2C261),
    player: rgb(0x5AD1C5),
    computer: rgb(0xFFA077),
};

pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode {
        &DARK
    } else {
        &LIGHT
    }
}

impl Palette {
    pub fn outcome(&self, outcome: Outcome) -> Color32 {
        match outcome {
            Outcome::Player => self.player,
            Outcome::Computer => self.computer,
            Outcome::Tie => self.weak,
        }
    }

    pub fn tone(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Plain | Tone::Heading => self.text,
            Tone::Notice => self.notice,
            Tone::Advice => self.accent,
            Tone::Result(outcome) => self.outcome(outcome),
        }
    }
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, bold_family())
}

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn install(context: &Context) {
    context.set_fonts(fonts());
    context.style_mut_of(Theme::Light, |style| apply(style, &LIGHT));
    context.style_mut_of(Theme::Dark, |style| apply(style, &DARK));
}

/// The toolkit's own face is too thin for a projector, and has no bold.
fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, bytes, family) in [
        ("regular", ttf_noto_sans::REGULAR, FontFamily::Proportional),
        ("bold", ttf_noto_sans::BOLD, bold_family()),
    ] {
        let data = Arc::new(FontData::from_static(bytes));
        fonts.font_data.insert(name.to_owned(), data);
        let names = [vec![name.to_owned()], fallbacks.clone()].concat();
        fonts.families.insert(family, names);
    }
    fonts
}

fn apply(style: &mut Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(SMALL)),
        (TextStyle::Body, FontId::proportional(BODY)),
        (TextStyle::Button, FontId::proportional(BODY)),
        (TextStyle::Heading, bold(TITLE)),
    ]);
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(12.0, 10.0);
    spacing.button_padding = vec2(14.0, 6.0);
    (spacing.icon_width, spacing.icon_width_inner) = (22.0, 12.0);
    spacing.icon_spacing = 8.0;
    spacing.scroll = ScrollStyle::solid();
    spacing.scroll.foreground_color = true;

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.page;
    visuals.window_fill = palette.card;
    visuals.extreme_bg_color = palette.inset;
    visuals.weak_text_color = Some(palette.weak);
    visuals.selection.bg_fill = palette.accent;
    visuals.selection.stroke = Stroke::new(2.0, palette.card);
    visuals.text_cursor.stroke.color = palette.accent;
    visuals.text_cursor.blink = false; // blinking would keep the CPU awake
    let widgets = &mut visuals.widgets;
    for (widget, edge) in [
        (&mut widgets.noninteractive, palette.line),
        (&mut widgets.inactive, palette.outline),
        (&mut widgets.hovered, palette.accent),
        (&mut widgets.active, palette.accent),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (palette.inset, palette.inset);
        widget.bg_stroke = Stroke::new(1.0, edge);
        widget.fg_stroke = Stroke::new(2.0, palette.text);
        widget.corner_radius = RADIUS.into();
        widget.expansion = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::Rgba;

    use super::*;

    /// As WCAG 2 defines it.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b]
            .map(Rgba::from)
            .map(|linear| 0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn all_text_meets_wcag_aa_in_both_themes() {
        for p in [LIGHT, DARK] {
            for ink in [p.text, p.weak, p.accent, p.notice, p.player, p.computer] {
                for paper in [p.page, p.card, p.inset] {
                    assert!(contrast(ink, paper) >= 4.5, "{ink:?} on {paper:?}");
                }
            }
            assert!(contrast(p.outline, p.card) >= 3.0);
        }
    }
}
