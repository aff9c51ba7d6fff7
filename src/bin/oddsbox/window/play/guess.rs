//! The Guessing Game: what was just said, the numbers, and the guesses left.

use eframe::egui::{FontId, Ui, vec2};
use oddsbox::dialogue::{Answer, Message, Question, Tone, guess};
use oddsbox::games::guess::Game;

use super::{Notes, Request, answering, hint, number_grid, yes_or_no};
use crate::window::theme::SMALL;
use crate::window::widgets::{self, Card};

#[derive(Default)]
pub struct View {
    /// Everything since the last answer, but for the two lines that are always in view.
    said: Vec<Message>,
    guessed: String,
    guesses_left: String,
    typed: String,
}

impl View {
    pub fn hear(&mut self, message: Message) {
        match message {
            Message::Guess(guess::Message::Guessed(_)) => self.guessed = message.to_string(),
            Message::Guess(guess::Message::GuessesLeft(_)) => {
                self.guesses_left = message.to_string()
            }
            _ => self.said.push(message),
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: &Game,
        question: &Question,
        notes: &Notes,
    ) -> Option<Request> {
        let is_over = game.outcome().is_some();
        let mut card = Card::new(ui, "Guessing Game", vec2(880.0, 600.0));
        let mut clicked = None;
        card.body_with(&question.to_string(), |ui| {
            notes.problems(ui);
            if !is_over {
                widgets::title(ui, &self.guesses_left);
            }
            self.said
                .iter()
                .filter(is_result)
                .for_each(|result| say(ui, result));
            clicked = number_grid::show(ui, game);
            if !is_over && !game.guessed().is_empty() {
                widgets::caption(ui, &self.guessed);
            }
            let others = self.said.iter().filter(|message| !is_result(message));
            others.for_each(|message| say(ui, message));
            notes.remarks(ui);
        });
        let request = if is_over {
            yes_or_no(&mut card)
        } else {
            let clicked = clicked.map(|number| Request::Answer(Answer::Number(number)));
            self.typed_guess(&mut card.ui, question).or(clicked)
        }?;
        self.said.clear();
        Some(request)
    }

    fn typed_guess(&mut self, ui: &mut Ui, question: &Question) -> Option<Request> {
        let request = ui.columns(3, |columns| {
            widgets::field(
                &mut columns[0],
                &question.to_string(),
                &mut self.typed,
                true,
            );
            let typed = match Answer::read(&self.typed, question) {
                Answer::Quit => Answer::Unclear, // a slip of the finger must not end the game
                answer => answer,
            };
            widgets::press(&mut columns[1..], &[answering("Guess", typed), hint()])
        })?;
        self.typed.clear();
        Some(request)
    }
}

fn is_result(message: &&Message) -> bool {
    matches!(message.tone(), Tone::Result(_))
}

fn say(ui: &mut Ui, message: &Message) {
    if !matches!(message, Message::Guess(guess::Message::Rules(_))) {
        return widgets::message(ui, message);
    }
    widgets::inset(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.style_mut().override_font_id = Some(FontId::proportional(SMALL + 1.0));
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::paragraph(ui, &message.to_string());
    });
}
