//! The Random Game as its sequence of dialogs.

use std::collections::VecDeque;

use eframe::egui::{Key, ProgressBar, Ui, Vec2, vec2};
use oddsbox::dialogue::{Answer, Message, Name, Question, Tone, random};
use oddsbox::games::random::{Game, Points};

use super::{Notes, Request, answering, hint, scoreboard, yes_or_no};
use crate::window::theme::palette;
use crate::window::widgets::{self, Action, Card};

const DIALOG: Vec2 = vec2(800.0, 470.0);

#[derive(Default)]
pub struct View {
    /// Messages that each wait for an OK before the question is shown.
    dialogs: VecDeque<random::Message>,
    /// Shown with the winner.
    bonus: Option<String>,
    pub scoreboard: String,
    /// Shown with the question.
    turn: String,
    name: Option<Name>,
    remark: Option<Message>,
    typed_name: String,
}

impl View {
    pub fn hear(&mut self, message: Message) {
        use random::Message::{Bonus, Rules, Scored, Totals, Turn, Winner};
        match message {
            Message::Random(dialog @ (Rules(_) | Scored { .. } | Winner { .. })) => {
                self.dialogs.push_back(dialog);
            }
            Message::Random(Bonus { .. }) => self.bonus = Some(message.to_string()),
            Message::Random(Turn { .. }) => self.turn = message.to_string(),
            Message::Random(Totals(name, _)) => self.name = Some(name),
            remark => self.remark = Some(remark),
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: &Game,
        question: &Question,
        notes: &Notes,
    ) -> Option<Request> {
        if let Some(message) = self.dialogs.front() {
            if self.message_dialog(ui, message, notes) {
                self.dialogs.pop_front();
            }
            return None;
        }
        let request = self.question_dialog(ui, game, question, notes)?;
        self.remark = None;
        Some(request)
    }

    /// Returns whether it was dismissed.
    fn message_dialog(&self, ui: &mut Ui, message: &random::Message, notes: &Notes) -> bool {
        let text = message.to_string();
        let size = match message {
            random::Message::Winner { .. } => {
                let table = 27.0 * self.scoreboard.lines().count() as f32;
                DIALOG.max(vec2(0.0, 250.0 + table))
            }
            _ => DIALOG,
        };
        let mut card = Card::new(ui, &text, size + notes.room());
        if let Tone::Result(outcome) = message.tone() {
            // The winner stays in view while a long table scrolls.
            card.ui.vertical_centered(|ui| {
                widgets::coloured_title(ui, &text, palette(ui).outcome(outcome));
            });
        }
        card.body(|ui| match message {
            random::Message::Scored { name, turn, points } => {
                widgets::title(ui, &format!("Points for turn {turn}"));
                ui.add_space(16.0);
                score_tiles(ui, "+", name, *points);
                ui.label(&text);
            }
            random::Message::Winner { .. } => {
                notes.problems(ui);
                self.bonus.iter().for_each(|bonus| drop(ui.label(bonus)));
                scoreboard::show(ui, &self.scoreboard);
            }
            _ => {
                let (heading, rules) = text.split_once(":\n").unwrap_or_default();
                widgets::title(ui, heading);
                ui.add_space(16.0);
                widgets::paragraph(ui, rules);
            }
        });
        card.actions(&[Action::new("OK", ()).key(Key::Escape)])
            .is_some()
    }

    fn question_dialog(
        &mut self,
        ui: &mut Ui,
        game: &Game,
        question: &Question,
        notes: &Notes,
    ) -> Option<Request> {
        let text = question.to_string();
        let mut card = Card::new(ui, &text, DIALOG + notes.room());
        if let (Question::KeepPlaying, Some(name)) = (question, &self.name) {
            card.body_with(&text, |ui| {
                widgets::title(ui, &self.turn);
                let played = game.turns_played() as f32 / game.rules().turns() as f32;
                ui.add(ProgressBar::new(played).desired_height(6.0));
                score_tiles(ui, "", name, game.totals());
                self.remark
                    .iter()
                    .for_each(|remark| widgets::message(ui, remark));
                notes.problems(ui);
            });
            return card.actions(&[
                answering("Keep playing", Answer::Yes).key(Key::Y),
                answering("End game", Answer::No).key(Key::N),
                hint().key(Key::Questionmark).key(Key::H),
            ]);
        }
        card.body(|ui| {
            ui.add_space(70.0);
            widgets::title(ui, &text);
            if *question == Question::Name {
                widgets::field(ui, &text, &mut self.typed_name, true);
            }
            self.remark
                .iter()
                .for_each(|remark| widgets::message(ui, remark));
            notes.remarks(ui);
        });
        match question {
            Question::Name => {
                card.actions(&[answering("OK", Answer::read(&self.typed_name, question))])
            }
            _ => yes_or_no(&mut card),
        }
    }
}

fn score_tiles(ui: &mut Ui, sign: &str, name: &Name, points: Points) {
    let colours = palette(ui);
    let tiles = [
        (
            format!("{sign}{}", points.player),
            name.as_str(),
            colours.player,
        ),
        (
            format!("{sign}{}", points.computer),
            "Computer",
            colours.computer,
        ),
    ];
    widgets::tiles(ui, 64.0, &tiles);
}
