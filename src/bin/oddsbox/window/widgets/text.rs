//! Titles, notices and figures.

use eframe::egui::{Align, Color32, Frame, Layout, Margin, RichText, Stroke, Ui};
use oddsbox::app::dialogue::{Message, Question, Tone};

use super::by_room;
use crate::window::theme::{BODY, RADIUS, SMALL, TITLE, bold, palette};

pub fn title(ui: &mut Ui, text: &str) {
    coloured_title(ui, text, palette(ui).text);
}

pub fn coloured_title(ui: &mut Ui, text: &str, colour: Color32) {
    // A long name must not push the rest out of view.
    let size = if text.len() > 48 {
        by_room(ui, BODY + 2.0, SMALL + 1.0)
    } else {
        by_room(ui, TITLE, BODY + 3.0)
    };
    ui.label(RichText::new(text).font(bold(size)).color(colour));
}

pub fn question(ui: &mut Ui, question: &Question) {
    ui.label(RichText::new(question.to_string()).font(bold(by_room(ui, BODY, BODY - 2.0))));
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
        Tone::Heading => drop(ui.label(RichText::new(text).font(bold(by_room(ui, BODY, SMALL))))),
        Tone::Plain => drop(ui.label(RichText::new(text).size(by_room(ui, BODY, SMALL + 1.0)))),
    }
}

fn outlined(ui: &mut Ui, text: &str, colour: Color32) {
    inset(ui).stroke(Stroke::new(1.5, colour)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(
            RichText::new(text)
                .size(by_room(ui, SMALL + 2.0, SMALL - 1.0))
                .color(colour),
        );
    });
}

pub fn inset(ui: &Ui) -> Frame {
    Frame::new()
        .fill(palette(ui).inset)
        .corner_radius(RADIUS)
        .inner_margin(Margin::symmetric(14, by_room(ui, 8, 4)))
}

/// Large figures side by side, each above its label.
pub fn tiles(ui: &mut Ui, size: f32, tiles: &[(String, impl AsRef<str>, Color32)]) {
    ui.columns(tiles.len(), |columns| {
        for (ui, (figure, label, colour)) in columns.iter_mut().zip(tiles) {
            inset(ui)
                .inner_margin(Margin::symmetric(6, by_room(ui, 8, 3)))
                .show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.vertical_centered(|ui| {
                        // A figure shrinks to fit, where it would otherwise break.
                        let width = ui
                            .painter()
                            .layout_no_wrap(figure.clone(), bold(size), *colour)
                            .size()
                            .x;
                        let size = size.min((size * (ui.available_width() - 4.0) / width).floor());
                        ui.label(RichText::new(figure).font(bold(size)).color(*colour));
                        ui.label(RichText::new(label.as_ref()).size(by_room(
                            ui,
                            SMALL + 1.0,
                            SMALL - 1.0,
                        )));
                    });
                });
        }
    });
}
