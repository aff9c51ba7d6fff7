//! The start page: choose a game, its rules and its seed.

use eframe::egui::{
    Align, Layout, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo, vec2,
};
use oddsbox::app::catalog::{GameKind, Rules};
use oddsbox::app::form::Form;
use oddsbox::app::play::Deal;

use super::form::{labelled_field, setting_field};
use super::play::emblem;
use super::theme::{BODY, RADIUS, SMALL, bold, palette};
use super::widgets::{self, Action, Card};
use crate::store::Session;
use crate::system::fresh_seed;

pub struct StartPage {
    form: Form,
    problem: Option<String>,
}

impl StartPage {
    pub fn new(session: &Session) -> Self {
        let mut page = Self {
            form: Form::new(GameKind::ALL[0]),
            problem: None,
        };
        page.follow_seed(session);
        page
    }

    /// Shows the seed that continues the run, if the player chose the first one.
    pub fn follow_seed(&mut self, session: &Session) {
        self.form.set_seed(session.deal.chosen_seed());
    }

    /// Returns the rules to play by, once the session has the seed for them.
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Rules> {
        let mut card = Card::new(ui, "Start page", vec2(880.0, 560.0));
        let problem = self.problem.clone();
        card.body_and_news(
            |ui| {
                ui.columns(GameKind::ALL.len(), |columns| {
                    for (ui, game) in columns.iter_mut().zip(GameKind::ALL) {
                        if game_tile(ui, game, game == self.form.game()).clicked() {
                            self.form.choose_game(game);
                            widgets::drop_focus(ui);
                        }
                    }
                });
                ui.add_space(4.0);
                let settings = self.form.game().settings();
                ui.columns(settings.len().max(GameKind::ALL.len()), |columns| {
                    for (ui, setting) in columns.iter_mut().zip(settings) {
                        setting_field(ui, &mut self.form, setting);
                    }
                });
                self.seed_row(ui);
            },
            |ui| problem.iter().for_each(|text| widgets::banner(ui, text)),
        );
        card.actions(&[Action::new("Play", ())])?;
        let rules = self.accept(session);
        self.problem = rules.clone().err();
        rules.ok()
    }

    fn seed_row(&mut self, ui: &mut Ui) {
        let Form {
            seed, is_java_seed, ..
        } = &mut self.form;
        let mut checkbox = |ui: &mut Ui| {
            let label = RichText::new(Form::JAVA_SEED_LABEL).size(SMALL);
            ui.horizontal(|ui| widgets::focusable(ui.checkbox(is_java_seed, label), ui));
        };
        if widgets::is_narrow(ui) {
            labelled_field(ui, Form::SEED_LABEL, seed);
            return checkbox(ui);
        }
        ui.columns_const(|[left, right]| {
            labelled_field(left, Form::SEED_LABEL, seed);
            right.add_space(33.0);
            checkbox(right);
        });
    }

    fn accept(&self, session: &mut Session) -> Result<Rules, String> {
        let rules = self.form.rules()?;
        session.deal =
            Deal::new(self.form.seed()?, fresh_seed).map_err(|error| error.to_string())?;
        Ok(rules)
    }
}

fn game_tile(ui: &mut Ui, game: GameKind, is_chosen: bool) -> Response {
    let colours = palette(ui);
    let (height, words_height) = match ui.content_rect().height() {
        _ if widgets::is_narrow(ui) => (100.0, 36.0),
        ..560.0 => (100.0, 36.0),
        ..640.0 => (220.0, 108.0),
        _ => (270.0, 108.0),
    };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, game.title()));
    let edge = match (is_chosen, response.hovered()) {
        (true, _) => Stroke::new(4.0, colours.accent),
        (false, true) => Stroke::new(1.0, colours.accent),
        (false, false) => Stroke::new(1.0, colours.outline),
    };
    ui.painter()
        .rect(rect, RADIUS, colours.inset, edge, StrokeKind::Inside);

    let (picture, words) = rect
        .shrink(10.0)
        .split_top_bottom_at_y(rect.bottom() - words_height);
    let square = Rect::from_center_size(picture.center(), Vec2::splat(0.85 * picture.height()));
    emblem(ui, square, game);
    let layout = Layout::top_down(Align::Center);
    let mut text = ui.new_child(UiBuilder::new().max_rect(words).layout(layout));
    text.style_mut().interaction.selectable_labels = false;
    let has_summary = words_height > 100.0;
    text.label(RichText::new(game.title()).font(bold(if has_summary {
        BODY + 2.0
    } else {
        SMALL
    })));
    if has_summary {
        widgets::caption(&mut text, game.description().summary);
    }
    widgets::focusable(response, ui)
}
