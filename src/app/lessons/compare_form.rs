//! What was ticked and typed to ask for a comparison.

use std::ops::RangeInclusive;

use super::compare::{Comparison, Vary, usual_setups};
use crate::app::catalog::{GameKind, Rules, Setting, Setup};
use crate::app::form::Form;
use crate::app::numbers;

/// About so many values of a rule make a smooth line.
const USUAL_VALUES: u32 = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct CompareForm {
    /// Its text for what varies says where to read the lines.
    pub rules: Form,
    /// Each ticked strategy's place in the game's list, and what was typed for its number.
    strategies: Vec<(usize, String)>,
    /// With from, to and step.
    pub vary: Option<(&'static Setting, [String; 3])>,
}

impl CompareForm {
    /// With no `setups`, it ticks what the command would take.
    pub fn new(rules: Rules, setups: &[Setup], vary: Option<Vary>) -> Self {
        let setups = match setups {
            [] if vary.is_none_or(|vary| vary.is_rule_of(rules.kind())) => usual_setups(rules),
            _ => setups.to_vec(),
        };
        let ticked = |setup| {
            let form = Form::of(setup);
            let number = form.strategy_setting().map(|setting| form.text(setting));
            (form.strategy, number.unwrap_or_default())
        };
        Self {
            rules: Form::of(rules.with_best_play()),
            strategies: setups.into_iter().map(ticked).collect(),
            vary: vary.map(|vary| {
                (
                    vary.setting,
                    [vary.from, vary.to, vary.step].map(|number| number.to_string()),
                )
            }),
        }
    }

    pub fn choose_game(&mut self, game: GameKind) {
        *self = Self {
            rules: self.rules.with(|form| form.choose_game(game)),
            ..Self::new(game.default_rules(), &[], None)
        };
    }

    /// The text for the number of the strategy at `place`, if that is ticked.
    pub fn ticked(&self, place: usize) -> Option<&str> {
        let found = self.strategies.iter().find(|ticked| ticked.0 == place);
        found.map(|(_, number)| number.as_str())
    }

    pub fn toggle(&mut self, place: usize) {
        if self.ticked(place).is_some() {
            self.strategies.retain(|ticked| ticked.0 != place);
        } else {
            let setting = self
                .rules
                .with(|form| form.strategy = place)
                .strategy_setting();
            let number = setting.map(|setting| setting.default.to_string());
            self.strategies.push((place, number.unwrap_or_default()));
        }
    }

    pub fn set_number(&mut self, place: usize, text: String) {
        if let Some(ticked) = self.strategies.iter_mut().find(|ticked| ticked.0 == place) {
            ticked.1 = text;
        }
    }

    /// Where the lines were read must not stay behind as a rule.
    pub fn stop_varying(&mut self) {
        if let Some((setting, _)) = self.vary.take() {
            self.rules.set_text(setting, setting.default.to_string());
            if self.strategies.is_empty() {
                self.strategies =
                    Self::new(self.rules.game().default_rules(), &[], None).strategies;
            }
        }
    }

    pub fn vary_over(&mut self, setting: &'static Setting, range: RangeInclusive<u32>) {
        self.stop_varying();
        let (from, to) = range.into_inner();
        // A strategy's best number is the lesson's answer, so none may be stepped over.
        let is_rule = self.rules.game().settings().contains(&setting);
        let step = if is_rule {
            (to / USUAL_VALUES).max(1)
        } else {
            1
        };
        self.vary = Some((setting, [from, to, step].map(|number| number.to_string())));
    }

    pub fn range(&self) -> Result<Option<Vary>, String> {
        let typed = self.vary.as_ref();
        typed
            .map(|(setting, texts)| Vary::new(setting, texts.each_ref().map(String::as_str)))
            .transpose()
    }

    pub fn strategy_names(&self) -> Result<Vec<String>, String> {
        let name = |(place, number): &(usize, String)| {
            let mut form = self.rules.with(|form| form.strategy = *place);
            if let Some(setting) = form.strategy_setting() {
                form.set_text(setting, number.clone());
            }
            form.setup().map(Setup::strategy_name).transpose()
        };
        self.strategies.iter().filter_map(name).collect()
    }

    pub fn comparison(&self) -> Result<Comparison, String> {
        let (rules, vary) = (self.rules.rules()?, self.range()?);
        if self.strategies.is_empty() && vary.is_none_or(|vary| vary.is_rule_of(rules.kind())) {
            return Err("Tick at least one strategy.".to_owned());
        }
        let mut comparison = Comparison::new(rules, &self.strategy_names()?, vary)?;
        comparison.ensure_solvable()?;
        comparison.mark = vary.and_then(|vary| {
            let wanted = numbers::setting(vary.setting, &self.rules.text(vary.setting)).ok()?;
            vary.values().min_by_key(|value| value.abs_diff(wanted))
        });
        Ok(comparison)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn random() -> CompareForm {
        CompareForm::new(GameKind::Random.default_rules(), &[], None)
    }

    #[test]
    fn no_strategy_comes_back_unasked() {
        let mut form = random();
        assert_eq!(form.strategy_names().unwrap(), ["best", "never"]);
        form.toggle(0);
        form.toggle(1);
        assert_eq!(
            form.comparison(),
            Err("Tick at least one strategy.".to_owned())
        );
        form.toggle(2);
        assert_eq!(form.strategy_names().unwrap(), ["lead:50"]);
        form.choose_game(GameKind::Dice);
        assert_eq!(form.comparison().unwrap().rows.len(), 1);
    }

    #[test]
    fn one_lesson_leaves_nothing_behind_for_the_next() {
        let [.., bonus, lead] = Vary::choices(GameKind::Random)[..4] else {
            unreachable!()
        };
        let vary = Vary::parse(GameKind::Random, "lead=1..9").ok();
        let mut form = CompareForm::new(GameKind::Random.default_rules(), &[], vary);
        form.vary_over(bonus, 0..=100);
        assert_eq!(form.strategy_names().unwrap(), ["best", "never"]);
        form.rules.set_text(bonus, "100".into());
        form.vary_over(lead, 1..=9);
        assert_eq!(form.rules.text(bonus), "15");
    }

    #[test]
    fn every_lead_is_tried() {
        let mut form = random();
        form.vary_over(Vary::choices(GameKind::Random)[3], 1..=125);
        assert_eq!(form.range().unwrap().unwrap().to_string(), "lead=1..125");
    }

    #[test]
    fn the_varied_rule_marks_the_nearest_value() {
        let (mut form, bonus) = (random(), GameKind::Random.settings()[2]);
        form.vary = Some((bonus, ["20", "60", "10"].map(String::from)));
        for (typed, mark) in [("0", 20), ("38", 40), ("100", 60)] {
            form.rules.set_text(bonus, typed.to_owned());
            assert_eq!(form.comparison().unwrap().mark, Some(mark));
        }
    }
}
