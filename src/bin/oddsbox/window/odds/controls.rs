//! What the Odds page asks: the game, its rules and the strategy.

use eframe::egui::Ui;
use oddsbox::app::catalog::GameKind;
use oddsbox::app::form::Form;

use crate::window::form::setting_field;
use crate::window::widgets;

pub fn setup_fields(ui: &mut Ui, form: &mut Form) {
    ui.spacing_mut().item_spacing = [6.0, 8.0].into();
    ui.spacing_mut().button_padding.x = 10.0;
    ui.horizontal_wrapped(|ui| {
        for game in GameKind::ALL {
            if widgets::tab(ui, game.title(), game == form.game()).clicked() {
                form.choose_game(game);
            }
        }
    });
    for setting in form.game().settings() {
        setting_field(ui, form, setting);
    }
    if form.game().strategies().next().is_some() {
        widgets::caption(ui, "Strategy");
        ui.horizontal_wrapped(|ui| {
            for (place, strategy) in form.game().strategies().enumerate() {
                if widgets::tab(ui, strategy.label, place == form.strategy).clicked() {
                    form.strategy = place;
                }
            }
        });
    }
    if let Some(setting) = form.strategy_setting() {
        setting_field(ui, form, setting);
    }
}
