//! The fields in which a game's rules are changed.

use std::collections::HashMap;

use eframe::egui::Ui;
use oddsbox::catalog::{GameKind, Rules, Setting};

use super::widgets;
use crate::numbers;

pub struct RulesForm {
    pub game: GameKind,
    /// What was typed, by setting. It survives a look at another game.
    texts: HashMap<&'static str, String>,
}

impl RulesForm {
    pub fn new(game: GameKind) -> Self {
        let settings = GameKind::ALL.into_iter().flat_map(GameKind::settings);
        let texts = settings.map(|setting| (setting.name, setting.default.to_string()));
        Self {
            game,
            texts: texts.collect(),
        }
    }

    pub fn field(&mut self, ui: &mut Ui, setting: &Setting) {
        labelled_field(
            ui,
            setting.label,
            self.texts.entry(setting.name).or_default(),
        );
    }

    /// The rules, or what is wrong with a field.
    pub fn rules(&self) -> Result<Rules, String> {
        let mut values = HashMap::new();
        for setting in self.game.settings() {
            let value = numbers::setting(setting, &self.texts[setting.name]);
            values.insert(setting.name, in_field(setting.label, value)?);
        }
        let rules = self.game.rules(|setting| values[setting.name]);
        rules.map_err(|error| error.to_string())
    }
}

pub fn labelled_field(ui: &mut Ui, label: &str, text: &mut String) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets::caption(ui, label);
        widgets::field(ui, label, text, false);
    });
}

/// Names the field in the error of reading it.
pub fn in_field<T>(label: &str, value: Result<T, String>) -> Result<T, String> {
    value.map_err(|fix| format!("{label}: {fix}."))
}
