//! The desktop window: the terminal's dialogue as dialogs, with a file for each page.

mod app;
mod art;
mod display;
mod form;
mod history;
mod job;
mod keys;
mod odds;
mod play;
mod start;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod zoom;

use std::ops::ControlFlow;

use anyhow::Result;
use app::App;
pub use display::has_display;
use eframe::egui::{Key, Ui, vec2};
use oddsbox::app::catalog::Rules;
use oddsbox::wording::printable;
use widgets::{Action, Card};

use crate::console;
use crate::store::Session;

/// Plays a game or, without rules, opens the start page. Breaks if the player closes the window.
pub fn play(session: &mut Session, rules: Option<Rules>) -> Result<ControlFlow<()>> {
    let title = rules.map_or("oddsbox".to_owned(), |rules| {
        format!("oddsbox: {}", rules.kind().title())
    });
    // Dealt at the first frame, so that a window that fails to open uses up no seed.
    let mut app = None;
    display::run(&title, |ui| {
        let app = app.get_or_insert_with(|| App::new(session, rules));
        app.show(ui, session);
        app.take_notes().iter().for_each(console::game_note);
        app.is_done()
    })
}

/// Shows why no game can start, for a player who has no terminal in view.
pub fn show_error(text: &str) {
    // If this fails too, stderr already has the text.
    let _ = display::run("oddsbox: error", |ui| error_page(ui, text));
}

/// Returns whether it was dismissed.
fn error_page(ui: &mut Ui, text: &str) -> bool {
    widgets::page(ui, |ui| {
        let mut card = Card::new(ui, "Error", vec2(640.0, 340.0));
        card.body(|ui| {
            widgets::title(ui, "The game cannot start");
            widgets::banner(ui, &printable(text));
        });
        card.actions(&[Action::new("OK", ()).key(Key::Escape)])
            .is_some()
    })
}
