//! What the Odds page asks: the game, its rules, the strategy and how many games to simulate.

use eframe::egui::Ui;
use oddsbox::catalog::GameKind;

use crate::numbers;
use crate::plan::{LEAD, Plan, strategies};
use crate::sampling::MOST_GAMES;
use crate::window::form::{RulesForm, in_field, labelled_field};
use crate::window::widgets;

const LEAD_LABEL: &str = "N, the lead to end at";
const GAMES_LABEL: &str = "Games to simulate";

pub struct Controls {
    form: RulesForm,
    /// A place in the game's list of strategies.
    strategy: usize,
    lead: String,
    games: String,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            form: RulesForm::new(GameKind::Random),
            strategy: 0,
            lead: "50".to_owned(),
            games: "100,000,000".to_owned(),
        }
    }
}

impl Controls {
    pub fn plan_fields(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = [6.0, 8.0].into();
        ui.spacing_mut().button_padding.x = 10.0;
        ui.horizontal(|ui| {
            for game in GameKind::ALL {
                if widgets::tab(ui, game.name(), game == self.form.game).clicked() {
                    (self.form.game, self.strategy) = (game, 0);
                }
            }
        });
        for setting in self.form.game.settings() {
            self.form.field(ui, setting);
        }
        if self.strategy().is_some() {
            widgets::caption(ui, "Strategy");
            ui.horizontal(|ui| {
                for (place, name) in strategies(self.form.game).iter().enumerate() {
                    if widgets::tab(ui, name, place == self.strategy).clicked() {
                        self.strategy = place;
                    }
                }
            });
        }
        if self.strategy() == Some(LEAD) {
            labelled_field(ui, LEAD_LABEL, &mut self.lead);
        }
    }

    pub fn games_field(&mut self, ui: &mut Ui) {
        labelled_field(ui, GAMES_LABEL, &mut self.games);
    }

    fn strategy(&self) -> Option<&'static str> {
        strategies(self.form.game).get(self.strategy).copied()
    }

    pub fn plan(&self) -> Result<Plan, String> {
        let rules = self.form.rules()?;
        if self.strategy() != Some(LEAD) {
            return Plan::new(rules, self.strategy());
        }
        let lead = in_field(
            LEAD_LABEL,
            numbers::in_range(&self.lead, 1..=u32::MAX.into()),
        )?;
        Plan::new(rules, Some(&LEAD.replace('N', &lead.to_string())))
    }

    pub fn games(&self) -> Result<u64, String> {
        in_field(GAMES_LABEL, numbers::in_range(&self.games, 1..=MOST_GAMES))
    }
}
