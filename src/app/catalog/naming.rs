//! Games, rules, strategies and seeds as a command names them.

use std::num::NonZeroU32;
use std::str::FromStr;

use super::{GameKind, Rules, Setup, Strategy};
use crate::chance::Seed;
use crate::wording::listed;

#[derive(Debug, thiserror::Error)]
#[error("the games are {}", listed(GameKind::ALL.map(GameKind::name), "and"))]
pub struct UnknownGame;

impl FromStr for GameKind {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Self, UnknownGame> {
        let named = |name: &str| text.eq_ignore_ascii_case(name);
        let games = || Self::ALL.into_iter();
        let game = games().find(|game| named(game.name()));
        game.or_else(|| games().find(|game| named(&game.class_name())))
            .ok_or(UnknownGame)
    }
}

/// ` Did you mean 'dice'?`, or nothing if `word` is like no game's name.
pub fn game_suggestion(word: &str) -> String {
    let word = word.to_lowercase();
    let likeness = |game: GameKind| {
        strsim::jaro(&word, game.name()).max(strsim::jaro(&word, &game.class_name().to_lowercase()))
    };
    GameKind::ALL
        .into_iter()
        .max_by(|&a, &b| likeness(a).total_cmp(&likeness(b)))
        .filter(|&game| likeness(game) > 0.75)
        .map(|game| format!(" Did you mean '{}'?", game.name()))
        .unwrap_or_default()
}

pub fn unknown_game(word: &str) -> String {
    let tip = game_suggestion(word);
    format!("there is no game '{word}': {UnknownGame}.{tip}")
}

pub fn seed_of(value: i64, is_java: bool) -> Seed {
    if is_java {
        Seed::Java(value)
    } else {
        Seed::Split(value)
    }
}

/// The flag that gives this seed, without its dashes, and its value.
pub fn seed_flag(seed: Seed) -> (&'static str, i64) {
    match seed {
        Seed::Split(value) => ("seed", value),
        Seed::Java(value) => ("java-seed", value),
    }
}

impl Rules {
    /// The words that name these rules on the command line, such as `dice --sides 6`.
    pub fn arguments(self) -> String {
        let flags = self
            .settings()
            .filter(|(setting, value)| *value != setting.default)
            .map(|(setting, value)| format!(" --{} {value}", setting.name));
        self.kind().name().to_owned() + &flags.collect::<String>()
    }

    pub fn play_command(self, seed: Seed) -> String {
        let (flag, value) = seed_flag(seed);
        format!("oddsbox play {} --{flag} {value}", self.arguments())
    }

    /// With the strategy of this name, or else what the names are.
    pub fn with_strategy(self, text: &str) -> Result<Setup, String> {
        let game = self.kind();
        if game.strategies().next().is_none() {
            return Err(format!(
                "{} has no choices, so leave --strategy out",
                game.name()
            ));
        }
        let (name, number) = match text.split_once(':') {
            Some((name, number)) => (name, Some(number)),
            None => (text, None),
        };
        let is_named = |strategy: Strategy| {
            strategy.name.eq_ignore_ascii_case(name)
                && strategy.number.is_some() == number.is_some()
        };
        let setups = number
            .map_or(Ok(NonZeroU32::MIN), str::parse)
            .map(|number| self.setups(number));
        let mut setups = setups.into_iter().flatten();
        setups
            .find(|setup| setup.strategy().is_some_and(is_named))
            .ok_or_else(|| {
                let choices: Vec<String> = game.strategies().map(explained_usage).collect();
                format!(
                    "there is no strategy '{text}'. The strategies are {}",
                    choices.join(", ")
                )
            })
    }
}

fn explained_usage(strategy: Strategy) -> String {
    let (name, usage) = (strategy.name, strategy.usage());
    match strategy.number {
        Some((n, _)) => format!(
            "{usage} with N of {} or more, as in {name}:{}",
            n.min, n.default
        ),
        None => usage,
    }
}

impl Setup {
    pub fn strategy_name(self) -> Option<String> {
        self.strategy().map(|strategy| strategy.to_string())
    }

    /// One sentence on what the strategy does.
    pub fn explanation(self) -> String {
        match self.strategy() {
            Some(strategy) => format!("Strategy {strategy} {}.", strategy.does),
            None => "There are no choices to make, so there is no strategy.".to_owned(),
        }
    }

    /// The words that name it on the command line.
    pub fn arguments(self) -> String {
        let rules = self.rules();
        match self.strategy().filter(|_| self != rules.with_best_play()) {
            Some(strategy) => format!("{} --strategy {strategy}", rules.arguments()),
            None => rules.arguments(),
        }
    }
}
