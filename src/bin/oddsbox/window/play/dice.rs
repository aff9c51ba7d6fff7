//! The Dice Game: two dice, the round's result and the three counters.

use eframe::egui::{Color32, RichText, Role, Sense, Ui, WidgetInfo, vec2};
use oddsbox::dialogue::dice::{self, Side};
use oddsbox::dialogue::{Answer, Message, Question};
use oddsbox::games::Outcome;
use oddsbox::games::dice::Game;

use super::{Notes, Request, answering, yes_or_no};
use crate::window::art;
use crate::window::theme::{BODY, bold, palette};
use crate::window::widgets::{self, Action, Card};

#[derive(Default)]
pub struct View {
    /// Held back until the player rolls, so that the last round stays in view.
    next_computer_roll: u32,
    /// The computer's and the player's.
    rolls: Option<[u32; 2]>,
    difference: String,
    round_result: Option<dice::Message>,
    game_result: Option<dice::Message>,
}

impl View {
    pub fn hear(&mut self, message: Message) {
        let Message::Dice(message) = message else {
            return;
        };
        match message {
            dice::Message::Roll { side, value } => match side {
                Side::Computer => self.next_computer_roll = value,
                Side::User => self.rolls = Some([self.next_computer_roll, value]),
            },
            dice::Message::Difference(_) => self.difference = message.to_string(),
            dice::Message::RoundResult(_) => self.round_result = Some(message),
            dice::Message::GameResult(_) => self.game_result = Some(message),
            dice::Message::Turn { .. } | dice::Message::Totals { .. } => {}
        }
    }

    pub fn show(
        &self,
        ui: &mut Ui,
        game: &Game,
        question: &Question,
        notes: &Notes,
    ) -> Option<Request> {
        let mut card = Card::new(ui, "Dice Game", vec2(800.0, 560.0) + notes.room());
        let Some(result) = &self.game_result else {
            card.body(|ui| {
                let (round, rounds) = (game.rounds_played().max(1), game.rules().rounds());
                widgets::title(ui, &format!("Round {round} of {rounds}"));
                ui.add_space(8.0);
                self.round(ui, game, 210.0);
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
            self.round(ui, game, 275.0 + notes.room().y);
            notes.remarks(ui);
        });
        yes_or_no(&mut card)
    }

    /// The dice get the height that is left when `reserved` is kept for the rest.
    fn round(&self, ui: &mut Ui, game: &Game, reserved: f32) {
        let colours = palette(ui);
        let height = (ui.clip_rect().height() - reserved).clamp(70.0, 210.0);
        let [computer, player] = self.rolls.map_or([None; 2], |rolls| rolls.map(Some));
        ui.columns_const(|[left, middle, right]| {
            die(left, game, height, ("Computer", colours.computer), computer);
            die(right, game, height, ("You", colours.player), player);
            middle.add_space((height - 110.0).max(0.0) / 2.0);
            middle.vertical_centered(|ui| {
                ui.label(RichText::new(&self.difference).size(BODY - 1.0));
                let (text, colour) = match &self.round_result {
                    Some(result) => (result.to_string(), colours.tone(result.tone())),
                    None => (Question::Roll.to_string(), colours.text),
                };
                ui.label(RichText::new(text).font(bold(BODY)).color(colour));
            });
        });
    }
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
    let counters = [
        ("Computer wins", Outcome::Computer),
        ("Ties", Outcome::Tie),
        ("Your wins", Outcome::Player),
    ];
    let tile = |(label, outcome)| {
        (
            game.count(outcome).to_string(),
            label,
            colours.outcome(outcome),
        )
    };
    widgets::tiles(ui, 30.0, &counters.map(tile));
}
