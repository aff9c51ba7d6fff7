//! The Dice Game: two dice, the round's result and the three counters.

use eframe::egui::{Color32, RichText, Role, Sense, Ui, WidgetInfo, vec2};
use oddsbox::app::dialogue::{Answer, Question};
use oddsbox::app::play::dice::{self, COUNTERS, View};
use oddsbox::games::dice::Game;

use super::{Notes, Request, answering, yes_or_no};
use crate::window::art;
use crate::window::theme::{BODY, bold, palette};
use crate::window::widgets::{self, Action, Card};

pub fn show(
    ui: &mut Ui,
    game: &Game,
    view: &View,
    question: &Question,
    notes: &Notes,
) -> Option<Request> {
    let mut card = Card::new(ui, "Dice Game", vec2(800.0, 560.0) + notes.room());
    let Some(result) = dice::result(game) else {
        card.body(|ui| {
            widgets::title(ui, &dice::heading(game));
            ui.add_space(8.0);
            round(ui, game, view, 210.0);
            ui.add_space(8.0);
            counters(ui, game);
        });
        return card.actions(&[
            answering("Roll", Answer::Yes),
            Action::new("Roll all", Request::RollAll),
        ]);
    };
    card.body_with(&question.to_string(), |ui| {
        notes.problems(ui);
        widgets::coloured_title(ui, &result.to_string(), palette(ui).tone(result.tone()));
        counters(ui, game);
        round(ui, game, view, 275.0 + notes.room().y);
        notes.remarks(ui);
    });
    yes_or_no(&mut card)
}

/// The dice get the height that is left when `reserved` is kept for the rest.
fn round(ui: &mut Ui, game: &Game, view: &View, reserved: f32) {
    let colours = palette(ui);
    let height = (ui.clip_rect().height() - reserved).clamp(70.0, 210.0);
    let [computer, player] = view
        .rounds
        .last()
        .map_or([None; 2], |round| [round.computer, round.player].map(Some));
    ui.columns_const(|[left, middle, right]| {
        die(left, game, height, ("Computer", colours.computer), computer);
        die(right, game, height, ("You", colours.player), player);
        middle.add_space((height - 110.0).max(0.0) / 2.0);
        middle.vertical_centered(|ui| {
            let messages = view.round_messages();
            let difference = messages
                .as_ref()
                .map(|[difference, _]| difference.to_string());
            ui.label(RichText::new(difference.unwrap_or_default()).size(BODY - 1.0));
            let (text, colour) = match &messages {
                Some([_, result]) => (result.to_string(), colours.tone(result.tone())),
                None => (Question::Roll.to_string(), colours.text),
            };
            ui.label(RichText::new(text).font(bold(BODY)).color(colour));
        });
    });
}

fn die(ui: &mut Ui, game: &Game, height: f32, (owner, fill): (&str, Color32), roll: Option<u32>) {
    let face = roll.map_or("?".to_owned(), |roll| roll.to_string());
    let size = vec2(ui.available_width(), height);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("{owner}: {face}")));
    art::die(
        ui.painter(),
        rect,
        game.rules().sides(),
        &face,
        fill,
        palette(ui).card,
    );
    ui.vertical_centered(|ui| ui.label(owner));
}

fn counters(ui: &mut Ui, game: &Game) {
    let colours = palette(ui);
    let tile = |(label, outcome)| {
        (
            game.count(outcome).to_string(),
            label,
            colours.outcome(outcome),
        )
    };
    widgets::tiles(ui, 30.0, &COUNTERS.map(tile));
}
