//! The Random Game as its sequence of dialogs.

use eframe::egui::{Key, ProgressBar, Ui, Vec2, vec2};
use oddsbox::app::dialogue::{Answer, Name, Question, Tone, random};
use oddsbox::app::play::random::View;
use oddsbox::games::random::{Game, Points};

use super::{Notes, Request, answering, hint, scoreboard, yes_or_no};
use crate::window::theme::palette;
use crate::window::widgets::{self, Action, Card};

const DIALOG: Vec2 = vec2(800.0, 470.0);

pub fn show(
    ui: &mut Ui,
    game: &Game,
    view: &View,
    question: &Question,
    notes: &Notes,
    typed: &mut String,
) -> Option<Request> {
    match view.dialogs.front() {
        Some(message) => message_dialog(ui, view, message, notes),
        None => question_dialog(ui, game, view, question, notes, typed),
    }
}

fn message_dialog(
    ui: &mut Ui,
    view: &View,
    message: &random::Message,
    notes: &Notes,
) -> Option<Request> {
    let text = message.to_string();
    let lines = view
        .scoreboard
        .as_ref()
        .map_or(Vec::new(), |table| table.lines());
    let size = match message {
        random::Message::Winner { .. } => {
            let table = 27.0 * lines.len() as f32;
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
            view.bonus.iter().for_each(|bonus| drop(ui.label(bonus)));
            scoreboard::show(ui, &lines);
        }
        random::Message::Rules(rules) => {
            let directions = random::directions(*rules);
            widgets::title(ui, directions.heading);
            ui.add_space(16.0);
            widgets::paragraph(ui, directions.numbered_steps());
        }
        _ => drop(ui.label(&text)),
    });
    card.actions(&[Action::new("OK", Request::Dismiss).key(Key::Escape)])
}

fn question_dialog(
    ui: &mut Ui,
    game: &Game,
    view: &View,
    question: &Question,
    notes: &Notes,
    typed: &mut String,
) -> Option<Request> {
    let text = question.to_string();
    let mut card = Card::new(ui, &text, DIALOG + notes.room());
    if let (Question::KeepPlaying, Some(name)) = (question, &view.name) {
        card.body_with(&text, |ui| {
            widgets::title(ui, &view.turn);
            let played = game.turns_played() as f32 / game.rules().turns() as f32;
            ui.add(ProgressBar::new(played).desired_height(6.0));
            score_tiles(ui, "", name, game.totals());
            view.remark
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
            widgets::field(ui, &text, typed, true);
        }
        view.remark
            .iter()
            .for_each(|remark| widgets::message(ui, remark));
        notes.remarks(ui);
    });
    match question {
        Question::Name => card.actions(&[answering("OK", Answer::read(typed, question))]),
        _ => yes_or_no(&mut card),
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
