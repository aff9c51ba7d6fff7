//! The Guessing Game: what was just said, the numbers, and the guesses left.

use eframe::egui::{FontId, Ui, vec2};
use oddsbox::app::dialogue::{Answer, Message, Question, Tone, guess};
use oddsbox::app::play::guess::{View, typed_answer};
use oddsbox::games::guess::Game;

use super::{Notes, Request, answering, hint, number_grid, yes_or_no};
use crate::window::theme::SMALL;
use crate::window::widgets::{self, Card};

pub fn show(
    ui: &mut Ui,
    game: &Game,
    view: &View,
    question: &Question,
    notes: &Notes,
    typed: &mut String,
) -> Option<Request> {
    let is_over = game.outcome().is_some();
    let mut card = Card::new(ui, "Guessing Game", vec2(880.0, 600.0));
    let mut clicked = None;
    match view.said.iter().find(is_result) {
        Some(result) => card.headline(result),
        None => drop(
            card.ui
                .vertical_centered(|ui| widgets::title(ui, &view.guesses_left)),
        ),
    }
    let said: Vec<&Message> = view
        .said
        .iter()
        .filter(|message| !is_result(message))
        .collect();
    let (older, newest) = said.split_at(said.len().saturating_sub(1));
    let contents = |ui: &mut Ui| {
        // First, so that the numbers do not move under the pointer.
        clicked = number_grid::show(ui, game);
        if !is_over && !game.guessed().is_empty() {
            widgets::caption(ui, &view.guessed);
        }
        older.iter().for_each(|message| say(ui, message));
        notes.remarks(ui);
    };
    card.body_and_news(contents, |ui| {
        newest.iter().for_each(|message| say(ui, message));
        notes.problems(ui);
        widgets::question(ui, question);
    });
    if is_over {
        yes_or_no(&mut card)
    } else {
        let clicked = clicked.map(|number| Request::Answer(Answer::Number(number)));
        typed_guess(&mut card.ui, question, typed).or(clicked)
    }
}

fn typed_guess(ui: &mut Ui, question: &Question, typed: &mut String) -> Option<Request> {
    let request = ui.columns(3, |columns| {
        widgets::field(&mut columns[0], &question.to_string(), typed, true);
        widgets::press(
            &mut columns[1..],
            &[answering("Guess", typed_answer(typed, question)), hint()],
        )
    })?;
    typed.clear();
    Some(request)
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
        ui.style_mut().override_font_id = Some(FontId::proportional(widgets::by_room(
            ui,
            SMALL + 1.0,
            SMALL - 2.0,
        )));
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::paragraph(ui, message.to_string().lines());
    });
}
