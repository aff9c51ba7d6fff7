//! Titles, notices and figures.

use eframe::egui::{Align, Color32, Frame, Layout, Margin, RichText, Stroke, Ui};
use oddsbox::app::dialogue::{Message, Tone};

use crate::window::theme::{BODY, RADIUS, SMALL, TITLE, bold, palette};

pub fn title(ui: &mut Ui, text: &str) {
    coloured_title(ui, text, palette(ui).text);
}

pub fn coloured_title(ui: &mut Ui, text: &str, colour: Color32) {
    // A long name must not push the rest out of view.
    let size = if text.len() > 48 { BODY + 2.0 } else { TITLE };
    ui.label(RichText::new(text).font(bold(size)).color(colour));
}

pub fn caption(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).size(SMALL).weak());
}

/// Text of several lines, which reads best from the left.
pub fn paragraph(ui: &mut Ui, lines: impl Iterator<Item = impl AsRef<str>>) {
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        lines.for_each(|line| drop(ui.label(line.as_ref())));
    });
}

/// Something that went wrong, or that needs the player's attention.
pub fn banner(ui: &mut Ui, text: &str) {
    outlined(ui, text, palette(ui).notice);
}

/// What a game says, in the form that fits its tone.
pub fn message(ui: &mut Ui, message: &Message) {
    let (text, colour) = (message.to_string(), palette(ui).tone(message.tone()));
    match message.tone() {
        Tone::Advice | Tone::Notice => outlined(ui, &text, colour),
        Tone::Result(_) => coloured_title(ui, &text, colour),
        Tone::Heading => drop(ui.label(RichText::new(text).font(bold(BODY)))),
        Tone::Plain => drop(ui.label(text)),
    }
}

fn outlined(ui: &mut Ui, text: &str, colour: Color32) {
    inset(ui).stroke(Stroke::new(1.5, colour)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(RichText::new(text).size(SMALL + 2.0).color(colour));
    });
}

pub fn inset(ui: &Ui) -> Frame {
    Frame::new()
        .fill(palette(ui).inset)
        .corner_radius(RADIUS)
        .inner_margin(Margin::symmetric(14, 8))
}

/// Large figures side by side, each above its label.
pub fn tiles(ui: &mut Ui, size: f32, tiles: &[(String, impl AsRef<str>, Color32)]) {
    ui.columns(tiles.len(), |columns| {
        for (ui, (figure, label, colour)) in columns.iter_mut().zip(tiles) {
            inset(ui)
                .inner_margin(Margin::symmetric(6, 8))
                .show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.vertical_centered(|ui| {
                        ui.label(RichText::new(figure).font(bold(size)).color(*colour));
                        ui.label(RichText::new(label.as_ref()).size(SMALL + 1.0));
                    });
                });
        }
    });
}
