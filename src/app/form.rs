//! What was typed into the fields for rules, strategy and seed, and what is wrong with it.

use std::collections::HashMap;
use std::num::NonZeroU32;

use super::catalog::{GameKind, Rules, Setting, Setup, Strategy, seed_flag, seed_of};
use super::numbers;
use super::report::run::MOST_GAMES;
use crate::chance::Seed;

#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    game: GameKind,
    /// A place in the game's list of strategies.
    pub strategy: usize,
    /// By setting. It survives a look at another game.
    texts: HashMap<&'static str, String>,
    pub seed: String,
    pub is_java_seed: bool,
    pub games: String,
}

impl Form {
    pub const SEED_LABEL: &str = "Seed (leave it empty for a new game)";
    pub const JAVA_SEED_LABEL: &str = "Draw as Java's new Random(seed)";
    pub const GAMES_LABEL: &str = "Games to simulate";

    pub fn new(game: GameKind) -> Self {
        Self {
            game,
            strategy: 0,
            texts: HashMap::new(),
            seed: String::new(),
            is_java_seed: false,
            games: "100,000,000".to_owned(),
        }
    }

    /// A copy with one `change`.
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut changed = self.clone();
        change(&mut changed);
        changed
    }

    pub fn game(&self) -> GameKind {
        self.game
    }

    pub fn choose_game(&mut self, game: GameKind) {
        (self.game, self.strategy) = (game, 0);
    }

    pub fn of(setup: Setup) -> Self {
        let mut form = Self::new(setup.rules().kind());
        let strategy = setup.strategy();
        for (setting, value) in setup
            .rules()
            .settings()
            .chain(strategy.as_ref().and_then(|chosen| chosen.number))
        {
            form.set_text(setting, value.to_string());
        }
        let place = strategy.and_then(|chosen| {
            form.game
                .strategies()
                .position(|other| other.name == chosen.name)
        });
        Self {
            strategy: place.unwrap_or(0),
            ..form
        }
    }

    pub fn text(&self, setting: &Setting) -> String {
        let typed = self.texts.get(setting.name).cloned();
        typed.unwrap_or_else(|| setting.default.to_string())
    }

    pub fn set_text(&mut self, setting: &Setting, text: String) {
        self.texts.insert(setting.name, text);
    }

    pub fn set_seed(&mut self, seed: Option<Seed>) {
        self.seed = seed.map_or_else(String::new, |seed| seed_flag(seed).1.to_string());
        self.is_java_seed = matches!(seed, Some(Seed::Java(_)));
    }

    /// The chosen strategy's number, if it takes one.
    pub fn strategy_setting(&self) -> Option<&'static Setting> {
        let Strategy { number, .. } = self.game.strategies().nth(self.strategy)?;
        Some(number?.0)
    }

    fn value(&self, setting: &Setting) -> Result<u32, String> {
        in_field(
            setting.label,
            numbers::setting(setting, &self.text(setting)),
        )
    }

    pub fn rules(&self) -> Result<Rules, String> {
        for setting in self.game.settings() {
            self.value(setting)?;
        }
        let rules = self
            .game
            .rules(|setting| self.value(setting).unwrap_or_default());
        // The library names a rule as its flag does.
        let by_label = |text: String, setting: &&Setting| {
            text.replace(
                &format!(" {}", setting.name),
                &format!(" “{}”", setting.label),
            )
        };
        rules.map_err(|error| {
            self.game
                .settings()
                .iter()
                .fold(error.to_string(), by_label)
        })
    }

    /// What to say at this setting's field. Rules that clash are laid at the field that was changed.
    pub fn problem(&self, setting: &Setting) -> Option<String> {
        if let Err(problem) = self.value(setting) {
            return Some(problem);
        }
        let game = GameKind::ALL.into_iter().find(|game| {
            game.settings()
                .iter()
                .any(|other| other.name == setting.name)
        })?;
        let settings = game.settings();
        if settings.iter().any(|other| self.value(other).is_err()) {
            return None;
        }
        let clash = self.with(|form| form.choose_game(game)).rules().err()?;
        let changed = settings
            .iter()
            .find(|other| self.value(other) != Ok(other.default))?;
        (changed.name == setting.name).then_some(clash)
    }

    pub fn setup(&self) -> Result<Setup, String> {
        let rules = self.rules()?;
        let number = self.strategy_setting().map(|setting| self.value(setting));
        let number = number.transpose()?.and_then(NonZeroU32::new);
        Ok(rules.setups(number.unwrap_or(NonZeroU32::MIN))[self.strategy])
    }

    /// None leaves it to chance.
    pub fn seed(&self) -> Result<Option<Seed>, String> {
        match self.seed.trim() {
            "" => Ok(None),
            text => Ok(Some(seed_of(
                in_field("Seed", numbers::seed(text))?,
                self.is_java_seed,
            ))),
        }
    }

    pub fn games(&self) -> Result<u64, String> {
        in_field(
            Self::GAMES_LABEL,
            numbers::in_range(&self.games, 1..=MOST_GAMES),
        )
    }
}

fn in_field<T>(label: &str, value: Result<T, String>) -> Result<T, String> {
    value.map_err(|fix| format!("{label}: {fix}."))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fields_at_fault(typed: &[(&str, &str)]) -> Vec<&'static str> {
        let mut form = Form::new(GameKind::Guess);
        let settings = form.game().settings();
        for (name, text) in typed {
            let setting = settings.iter().find(|setting| setting.name == *name);
            form.set_text(setting.unwrap(), text.to_string());
        }
        let at_fault = settings
            .iter()
            .filter(|setting| form.problem(setting).is_some());
        at_fault.map(|setting| setting.name).collect()
    }

    #[test]
    fn each_problem_is_at_its_own_field() {
        assert!(fields_at_fault(&[("max", "100")]).is_empty());
        assert_eq!(
            fields_at_fault(&[("min", "1"), ("guesses", "0")]),
            ["guesses"]
        );
        assert_eq!(
            fields_at_fault(&[("max", "x"), ("guesses", "")]),
            ["max", "guesses"]
        );
        assert_eq!(fields_at_fault(&[("min", "20"), ("guesses", "3")]), ["min"]);
    }
}
