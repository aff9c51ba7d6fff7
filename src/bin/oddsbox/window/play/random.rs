//! The Random Game as its sequence of dialogs.

use eframe::egui::{Key, ProgressBar, Ui, Vec2, vec2};
use oddsbox::app::dialogue::{Answer, Name, Question, Speech, Tone, random};
use oddsbox::app::play::random::{View, with_bonus};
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
    if let Tone::Result(_) = message.tone() {
        card.headline(&message.clone().into());
    }
    let contents = |ui: &mut Ui| match message {
        random::Message::Scored { name, turn, points } => {
            widgets::title(ui, &format!("Points for turn {turn}"));
            ui.add_space(widgets::by_room(ui, 16.0, 0.0));
            score_tiles(ui, "+", name, *points);
            ui.label(&text);
        }
        random::Message::Winner { .. } => {
            view.bonus.iter().for_each(|bonus| drop(ui.label(bonus)));
            scoreboard::show(ui, &lines);
        }
        random::Message::Rules(rules) => {
            let directions = random::directions(*rules);
            widgets::title(ui, directions.heading);
            ui.add_space(widgets::by_room(ui, 16.0, 0.0));
            widgets::paragraph(ui, directions.numbered_steps());
        }
        _ => drop(ui.label(&text)),
    };
    card.body_and_news(contents, |ui| notes.problems(ui));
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
    let remark = |ui: &mut Ui| {
        view.remark
            .iter()
            .for_each(|remark| widgets::message(ui, remark))
    };
    if let (Question::KeepPlaying, Some(name)) = (question, &view.name) {
        let contents = |ui: &mut Ui| {
            widgets::title(ui, &view.turn);
            let played = game.turns_played() as f32 / game.rules().turns() as f32;
            ui.add(ProgressBar::new(played).desired_height(6.0));
            score_tiles(ui, "", name, game.totals());
            widgets::caption(ui, &with_bonus(game));
        };
        card.body_and_news(contents, |ui| {
            notes.problems(ui);
            remark(ui);
            widgets::question(ui, question);
        });
        return card.actions(&[
            answering("Keep playing", Answer::Yes).key(Key::Y),
            answering("End game", Answer::No).key(Key::N),
            hint().key(Key::Questionmark).key(Key::H),
        ]);
    }
    view.winner.iter().for_each(|winner| card.headline(winner));
    let contents = |ui: &mut Ui| {
        ui.add_space(widgets::by_room(ui, 60.0, 10.0));
        widgets::title(ui, &text);
        if *question == Question::Name {
            widgets::field(ui, &text, typed, true);
        }
        notes.remarks(ui);
    };
    card.body_and_news(contents, remark);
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
    widgets::tiles(ui, widgets::by_room(ui, 64.0, 40.0), &tiles);
}
