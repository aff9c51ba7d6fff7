//! The three games side by side, for code that handles whichever one the user names.

use std::fmt;
use std::str::FromStr;

pub use crate::games::setting::Setting;
use crate::games::{RuleError, dice, guess, random};
use crate::wording::{count, grouped};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameKind {
    Random,
    Dice,
    Guess,
}

impl GameKind {
    /// In the menu's order.
    pub const ALL: [Self; 3] = [Self::Random, Self::Dice, Self::Guess];

    /// Its name in commands and stored data.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Dice => "dice",
            Self::Guess => "guess",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Random => "Random Game",
            Self::Dice => "Dice Game",
            Self::Guess => "Guessing Game",
        }
    }

    /// The Java class that its assignment asks for.
    pub fn class_name(self) -> String {
        self.title().replace(' ', "")
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Random => "Collect random points, and know when to stop",
            Self::Dice => "Roll higher than the computer, more often",
            Self::Guess => "Find the secret number in a few guesses",
        }
    }

    pub fn settings(self) -> &'static [&'static Setting] {
        match self {
            Self::Random => &[&random::TURNS, &random::MAX_POINTS, &random::BONUS],
            Self::Dice => &[&dice::ROUNDS, &dice::SIDES],
            Self::Guess => &[&guess::MAX, &guess::GUESSES],
        }
    }

    /// This game's rules, with the value that `value` gives for each setting.
    pub fn rules(self, value: impl Fn(&Setting) -> u32) -> Result<Rules, RuleError> {
        Ok(match self {
            Self::Random => Rules::Random(random::Rules::new(
                value(&random::TURNS),
                value(&random::MAX_POINTS),
                value(&random::BONUS),
            )?),
            Self::Dice => Rules::Dice(dice::Rules::new(value(&dice::ROUNDS), value(&dice::SIDES))?),
            Self::Guess => Rules::Guess(guess::Rules::new(
                value(&guess::MAX),
                value(&guess::GUESSES),
            )?),
        })
    }

    pub fn default_rules(self) -> Rules {
        match self {
            Self::Random => Rules::Random(random::Rules::default()),
            Self::Dice => Rules::Dice(dice::Rules::default()),
            Self::Guess => Rules::Guess(guess::Rules::default()),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the games are random, dice and guess")]
pub struct UnknownGame;

impl FromStr for GameKind {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Self, UnknownGame> {
        let is_named = |game: &Self| {
            text.eq_ignore_ascii_case(game.name()) || text.eq_ignore_ascii_case(&game.class_name())
        };
        Self::ALL.into_iter().find(is_named).ok_or(UnknownGame)
    }
}

/// The rules of any one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    Random(random::Rules),
    Dice(dice::Rules),
    Guess(guess::Rules),
}

impl Rules {
    pub fn kind(self) -> GameKind {
        match self {
            Self::Random(_) => GameKind::Random,
            Self::Dice(_) => GameKind::Dice,
            Self::Guess(_) => GameKind::Guess,
        }
    }

    /// Each setting with its value.
    pub fn settings(self) -> impl Iterator<Item = (&'static Setting, u32)> {
        let values = match self {
            Self::Random(rules) => vec![rules.turns(), rules.max_points(), rules.bonus_percent()],
            Self::Dice(rules) => vec![rules.rounds(), rules.sides()],
            Self::Guess(rules) => vec![rules.max(), rules.guesses()],
        };
        self.kind().settings().iter().copied().zip(values)
    }

    /// The words that name these rules on the command line, such as `dice --sides 6`.
    pub fn arguments(self) -> String {
        let flags = self
            .settings()
            .filter(|(setting, value)| *value != setting.default)
            .map(|(setting, value)| format!(" --{} {value}", setting.name));
        self.kind().name().to_owned() + &flags.collect::<String>()
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Random(rules) => write!(
                f,
                "{} of 0 to {} points, {}% bonus",
                count(rules.turns(), "turn"),
                grouped(rules.max_points()),
                rules.bonus_percent()
            ),
            Self::Dice(rules) => write!(
                f,
                "{} with {}-sided dice",
                count(rules.rounds(), "round"),
                grouped(rules.sides())
            ),
            Self::Guess(rules) => write!(
                f,
                "{} at a number from 0 to {}",
                count(rules.guesses(), "guess"),
                grouped(rules.max())
            ),
        }
    }
}
