//! The window's colours and type, in light and dark.

use std::sync::Arc;

use eframe::egui::style::ScrollStyle;
use eframe::egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, Style, TextStyle,
    Theme, Ui, vec2,
};
use oddsbox::app::palette::{self, DARK, LIGHT, Rgb};

pub const SMALL: f32 = 16.0;
pub const BODY: f32 = 20.0;
pub const TITLE: f32 = 30.0;
pub const RADIUS: u8 = 10;

pub type Palette = palette::Palette<Color32>;

pub fn in_toolkit(palette: &palette::Palette) -> Palette {
    palette.map(|_, Rgb(red, green, blue)| Color32::from_rgb(red, green, blue))
}

pub fn palette(ui: &Ui) -> Palette {
    in_toolkit(if ui.visuals().dark_mode {
        &DARK
    } else {
        &LIGHT
    })
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, bold_family())
}

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn install(context: &Context) {
    context.set_fonts(fonts());
    context.style_mut_of(Theme::Light, |style| apply(style, &in_toolkit(&LIGHT)));
    context.style_mut_of(Theme::Dark, |style| apply(style, &in_toolkit(&DARK)));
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
