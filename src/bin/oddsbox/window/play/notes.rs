//! What there is to say about a game: what was saved or not, and how to deal it again.

use eframe::egui::{Id, Ui, Vec2, vec2};
use oddsbox::wording::printable;

use crate::session::{Output, play_command, seed_flag};
use crate::window::widgets;

#[derive(Default)]
pub struct Notes {
    problems: Vec<String>,
    remarks: Vec<Output>,
}

impl Notes {
    pub fn add(&mut self, note: Output) {
        match note {
            Output::NotSaved(why) => self.problems.push(printable(&why)),
            other => self.remarks.push(other),
        }
    }

    /// How much larger a card should be to hold the problems too.
    pub fn room(&self) -> Vec2 {
        vec2(0.0, 110.0 * self.problems.len() as f32)
    }

    pub fn problems(&self, ui: &mut Ui) {
        for problem in &self.problems {
            widgets::banner(ui, problem);
        }
    }

    pub fn remarks(&self, ui: &mut Ui) {
        for remark in &self.remarks {
            widgets::caption(ui, &printable(&remark.note().unwrap_or_default()));
            if let Output::DealAgain(rules, seed) = *remark {
                let texts = [
                    ("Copy seed", seed_flag(seed).1.to_string()),
                    ("Copy command", play_command(rules, seed)),
                ];
                ui.columns_const(|[_, seed, command, _]| {
                    for (ui, (label, text)) in [seed, command].into_iter().zip(texts) {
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
