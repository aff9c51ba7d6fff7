//! The Dice Game: two dice, the round's result, the three counters and the log.

use eframe::egui::{Color32, RichText, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};
use oddsbox::app::dialogue::{Answer, Question};
use oddsbox::app::play::dice::{self, COUNTERS, View};
use oddsbox::games::dice::Game;

use super::{Notes, Request, answering, dice_log, yes_or_no};
use crate::window::art;
use crate::window::theme::{BODY, SMALL, bold, palette};
use crate::window::widgets::{self, Action, Card};

const LOG_WIDTH: f32 = 320.0;

pub fn show(
    ui: &mut Ui,
    game: &Game,
    view: &View,
    question: &Question,
    notes: &Notes,
) -> Option<Request> {
    let mut card = Card::new(ui, "Dice Game", vec2(1080.0, 540.0) + notes.room());
    let result = dice::result(game);
    match &result {
        Some(result) => card.headline(result),
        None => drop(
            card.ui
                .vertical_centered(|ui| widgets::title(ui, &dice::heading(game))),
        ),
    }
    let table = |ui: &mut Ui| {
        round(ui, game, view, if result.is_some() { 270.0 } else { 190.0 });
        counters(ui, game);
        notes.remarks(ui);
    };
    let contents = |ui: &mut Ui| {
        if widgets::is_narrow(ui) {
            table(ui);
            return dice_log::show(ui, &view.rounds);
        }
        let whole = ui
            .max_rect()
            .with_max_y(ui.max_rect().top() + ui.clip_rect().height() - 16.0);
        let (left, right) = whole.split_left_right_at_x(whole.right() - LOG_WIDTH);
        let mut log = ui.new_child(UiBuilder::new().id_salt("log").max_rect(right));
        widgets::scrolled(&mut log, right.height(), |ui| {
            dice_log::show(ui, &view.rounds)
        });
        ui.scope_builder(
            UiBuilder::new().max_rect(left.with_max_x(left.right() - 12.0)),
            table,
        );
    };
    card.body_and_news(contents, |ui| {
        notes.problems(ui);
        result.iter().for_each(|_| widgets::question(ui, question));
    });
    match result {
        Some(_) => yes_or_no(&mut card),
        None => card.actions(&[
            answering("Roll", Answer::Yes),
            Action::new("Roll all", Request::RollAll),
        ]),
    }
}

/// The dice get the height that is left when `reserved` is kept for the rest.
fn round(ui: &mut Ui, game: &Game, view: &View, reserved: f32) {
    let colours = palette(ui);
    let height = (ui.clip_rect().height() - reserved)
        .min(ui.available_width() / 3.4)
        .max(64.0);
    let [computer, player] = view
        .rounds
        .last()
        .map_or([None; 2], |round| [round.computer, round.player].map(Some));
    ui.columns_const(|[left, middle, right]| {
        die(left, game, height, ("Computer", colours.computer), computer);
        die(right, game, height, ("User", colours.player), player);
        middle.add_space((height - 110.0).max(0.0) / 2.0);
        middle.vertical_centered(|ui| {
            let (text, colour) = match view.round_messages() {
                Some([difference, result]) => {
                    widgets::caption(ui, &difference.to_string());
                    (result.to_string(), colours.tone(result.tone()))
                }
                None => (Question::Roll.to_string(), colours.text),
            };
            ui.label(
                RichText::new(text)
                    .font(bold(widgets::by_room(ui, BODY - 1.0, SMALL)))
                    .color(colour),
            );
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
