//! A game in the window. Each game's view hears the dialogue's messages and draws them.

mod dice;
mod guess;
mod notes;
mod number_grid;
mod random;
mod scoreboard;

use std::ops::ControlFlow;

use eframe::egui::{Key, Ui, vec2};
use oddsbox::catalog::Rules;
use oddsbox::dialogue::{Answer, Progress, Question, State};

use super::widgets::{self, Action, Card};
use crate::session::{Game, Output, Session};
use notes::Notes;

pub struct Play {
    game: Game,
    // Only the view of the game in play hears anything.
    dice: dice::View,
    guess: guess::View,
    random: random::View,
    notes: Notes,
    is_leaving: bool,
}

/// What a view asks for.
#[derive(Clone)]
enum Request {
    Answer(Answer),
    RollAll,
}

impl Play {
    pub fn new(session: &mut Session, rules: Rules, again: bool) -> Self {
        Self {
            game: session.start(rules, again),
            dice: dice::View::default(),
            guess: guess::View::default(),
            random: random::View::default(),
            notes: Notes::default(),
            is_leaving: false,
        }
    }

    pub fn rules(&self) -> Rules {
        self.game.rules
    }

    pub fn ask_to_leave(&mut self) {
        self.is_leaving = true;
    }

    /// Breaks when the player wants no more of this game. New notes are added to `notes`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        notes: &mut Vec<Output>,
    ) -> ControlFlow<()> {
        self.listen(notes);
        if self.is_leaving {
            return self.confirm_leaving(ui);
        }
        let dialogue = self.game.dialogue();
        // The Dice Game ends without a question, but a window needs one to stay open.
        let again = Question::PlayAgain(self.rules().kind());
        let question = dialogue.question().unwrap_or(&again);
        let request = match dialogue.state() {
            State::Dice(game) => self.dice.show(ui, game, question, &self.notes),
            State::Guess(game) => self.guess.show(ui, game, question, &self.notes),
            State::Random(game) => self.random.show(ui, game, question, &self.notes),
        };
        match request {
            Some(Request::Answer(answer)) => match session.answer(&mut self.game, answer) {
                Progress::Over { again: true } => *self = Self::new(session, self.rules(), true),
                Progress::Over { again: false } | Progress::Quit => return ControlFlow::Break(()),
                Progress::Stayed | Progress::Moved => {}
            },
            Some(Request::RollAll) => {
                while self.game.dialogue().question() == Some(&Question::Roll) {
                    session.answer(&mut self.game, Answer::Yes);
                }
            }
            None => {}
        }
        ControlFlow::Continue(())
    }

    fn listen(&mut self, notes: &mut Vec<Output>) {
        for output in self.game.take_output() {
            match (output, self.rules()) {
                (Output::Message(message), Rules::Dice(_)) => self.dice.hear(message),
                (Output::Message(message), Rules::Guess(_)) => self.guess.hear(message),
                (Output::Message(message), Rules::Random(_)) => self.random.hear(message),
                (Output::Scoreboard(table), _) => self.random.scoreboard = table,
                (note, _) => {
                    notes.push(note.clone());
                    self.notes.add(note);
                }
            }
        }
    }

    fn confirm_leaving(&mut self, ui: &mut Ui) -> ControlFlow<()> {
        if self.game.dialogue().outcome().is_some() {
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
            Some(false) => self.is_leaving = false,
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
