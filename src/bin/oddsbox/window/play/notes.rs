//! What there is to say about a game: what was saved or not, and how to deal it again.

use eframe::egui::{Id, Ui, Vec2, vec2};
use oddsbox::app::catalog::seed_flag;
use oddsbox::app::play::Note;

use crate::window::widgets;

pub struct Notes<'a>(pub &'a [Note]);

impl Notes<'_> {
    /// How much larger a card should be to hold the problems too.
    pub fn room(&self) -> Vec2 {
        vec2(
            0.0,
            110.0 * self.0.iter().filter(|note| note.is_problem()).count() as f32,
        )
    }

    pub fn problems(&self, ui: &mut Ui) {
        for problem in self.0.iter().filter(|note| note.is_problem()) {
            widgets::banner(ui, &problem.to_string());
        }
    }

    pub fn remarks(&self, ui: &mut Ui) {
        for remark in self.0.iter().filter(|note| !note.is_problem()) {
            widgets::caption(ui, &remark.to_string());
            if let Note::DealAgain(rules, seed) = *remark {
                let texts = [
                    ("Copy seed", seed_flag(seed).1.to_string()),
                    ("Copy command", rules.play_command(seed)),
                ];
                ui.columns_const(|columns: &mut [Ui; 2]| {
                    for (ui, (label, text)) in columns.iter_mut().zip(texts) {
                        ui.vertical_centered_justified(|ui| copy_button(ui, label, text));
                    }
                });
            }
        }
    }
}

fn copy_button(ui: &mut Ui, label: &str, text: String) {
    let id = Id::unique("copied text");
    let is_copied = ui.data(|data| data.get_temp::<String>(id)).as_ref() == Some(&text);
    if widgets::small_button(ui, if is_copied { "Copied" } else { label }).clicked() {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
        ui.copy_text(text);
    }
}
