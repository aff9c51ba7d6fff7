//! A game in the window. Each game has a file that draws its view.

mod dice;
mod dice_log;
mod guess;
mod notes;
mod number_grid;
mod random;
mod scoreboard;

use std::ops::ControlFlow;

use eframe::egui::{Key, Rect, Ui, vec2};
use notes::Notes;
use oddsbox::app::catalog::{GameKind, Rules};
use oddsbox::app::dialogue::{Answer, Progress, Question, State};
use oddsbox::app::play::{Note, Play, Request};

use super::theme::palette;
use super::widgets::{self, Action, Card};
use super::{art, keys};
use crate::store::Session;

pub struct GamePage {
    play: Play,
    /// In the name's or the guess's field.
    typed: String,
    is_leaving: bool,
}

pub fn emblem(ui: &Ui, rect: Rect, game: GameKind) {
    let (painter, colours) = (ui.painter(), palette(ui));
    match game {
        GameKind::Dice => art::die(painter, rect, 12, "12", colours.accent, colours.card),
        GameKind::Guess => art::question_mark(painter, rect, colours.accent, colours.card),
        GameKind::Random => art::bars(painter, rect, colours.accent),
    }
}

impl GamePage {
    pub fn new(session: &mut Session, rules: Rules, again: bool) -> Self {
        Self {
            play: Play::new(session, rules, again),
            typed: String::new(),
            is_leaving: false,
        }
    }

    pub fn rules(&self) -> Rules {
        self.play.game.rules
    }

    pub fn ask_to_leave(&mut self) {
        self.is_leaving = true;
    }

    /// Breaks when the player wants no more of this game. New notes are added to `new_notes`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        new_notes: &mut Vec<Note>,
    ) -> ControlFlow<()> {
        if self.is_leaving {
            return self.confirm_leaving(ui);
        }
        let (question, notes, typed) = (
            &self.play.question(),
            &Notes(&self.play.notes),
            &mut self.typed,
        );
        let request = match self.play.state() {
            State::Dice(game) => dice::show(ui, game, &self.play.views.dice, question, notes),
            State::Guess(game) => {
                guess::show(ui, game, &self.play.views.guess, question, notes, typed)
            }
            State::Random(game) => {
                random::show(ui, game, &self.play.views.random, question, notes, typed)
            }
        };
        let Some(request) = request else {
            return ControlFlow::Continue(());
        };
        let known_notes = self.play.notes.len();
        let progress = self.play.act(session, request);
        new_notes.extend_from_slice(&self.play.notes[known_notes..]);
        // Rolling on is one dialog, which may be clicked as fast as one likes.
        if self.play.question() != Question::Roll || *question != Question::Roll {
            keys::dialog_changed(ui.ctx());
        }
        if self.play.is_over() && !self.play.waits_for_ok() && progress == Progress::Moved {
            keys::result_shown(ui.ctx());
        }
        match progress {
            Progress::Over { again: true } => {
                *self = Self::new(session, self.rules(), true);
                new_notes.extend_from_slice(&self.play.notes);
            }
            Progress::Over { again: false } | Progress::Quit => return ControlFlow::Break(()),
            Progress::Stayed | Progress::Moved => {}
        }
        ControlFlow::Continue(())
    }

    fn confirm_leaving(&mut self, ui: &mut Ui) -> ControlFlow<()> {
        if self.play.is_over() {
            return ControlFlow::Break(());
        }
        let mut card = Card::new(ui, "Leave", vec2(560.0, 220.0));
        card.body(|ui| {
            widgets::title(ui, "Leave this game?");
            ui.label("It is not finished, and cannot be continued later.");
        });
        let answer = card.actions(&[
            Action::new("Stay", false).key(Key::N).key(Key::Escape),
            Action::new("Leave", true).key(Key::Y),
        ]);
        match answer {
            Some(true) => return ControlFlow::Break(()),
            Some(false) => {
                self.is_leaving = false;
                keys::dialog_changed(ui.ctx());
            }
            None => {}
        }
        ControlFlow::Continue(())
    }
}

fn answering(label: &'static str, answer: Answer) -> Action<Request> {
    Action::new(label, Request::Answer(answer))
}

fn hint() -> Action<Request> {
    answering("Hint", Answer::Hint)
}

fn yes_or_no(card: &mut Card) -> Option<Request> {
    card.actions(&[
        answering("Yes", Answer::Yes).key(Key::Y),
        answering("No", Answer::No).key(Key::N),
    ])
}
