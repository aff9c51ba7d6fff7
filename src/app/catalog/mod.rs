//! The games side by side, for code that handles whichever one the user names. Each has a file
//! that describes it; this one only lists them.

mod description;
mod dice;
mod guess;
mod naming;
mod random;

use std::num::NonZeroU32;

pub use description::{Description, Examples, Strategy};
pub use naming::{UnknownGame, game_suggestion, seed_flag, seed_of, unknown_game};
use strum::EnumCount;

pub use crate::games::setting::Setting;
use crate::games::{self, RuleError};
use crate::odds::{self, Odds, TooLarge};
use crate::simulate::Simulation;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumCount)]
pub enum GameKind {
    Random,
    Dice,
    Guess,
}

impl GameKind {
    /// In the menu's order.
    pub const ALL: [Self; Self::COUNT] = [Self::Random, Self::Dice, Self::Guess];

    pub fn description(self) -> &'static Description {
        match self {
            Self::Random => &random::DESCRIPTION,
            Self::Dice => &dice::DESCRIPTION,
            Self::Guess => &guess::DESCRIPTION,
        }
    }

    /// This game's rules, with the value that `value` gives for each setting.
    pub fn rules(self, value: impl Fn(&Setting) -> u32) -> Result<Rules, RuleError> {
        (self.description().rules)(&value)
    }

    pub fn default_rules(self) -> Rules {
        let rules = self.rules(|setting| setting.default);
        rules.expect("each default is in its range")
    }
}

/// The rules of any one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    Random(games::random::Rules),
    Dice(games::dice::Rules),
    Guess(games::guess::Rules),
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
            Self::Guess(rules) => vec![rules.min(), rules.max(), rules.guesses()],
        };
        self.kind().settings().iter().copied().zip(values)
    }

    pub fn value(self, wanted: &Setting) -> u32 {
        let found = self.settings().find(|(setting, _)| *setting == wanted);
        found.map_or(wanted.default, |(_, value)| value)
    }

    /// These rules with each strategy, the best first. One that takes a number gets `number`.
    pub fn setups(self, number: NonZeroU32) -> Vec<Setup> {
        match self {
            Self::Random(rules) => random::setups(rules, number),
            Self::Dice(rules) => vec![Setup::Dice(rules)],
            Self::Guess(rules) => guess::setups(rules),
        }
    }

    pub fn with_best_play(self) -> Setup {
        self.setups(NonZeroU32::MIN)[0]
    }
}

/// A game's rules together with a strategy: what has odds, and can be simulated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    Random(games::random::Rules, games::random::Strategy),
    Dice(games::dice::Rules),
    Guess(games::guess::Rules, games::guess::Strategy),
}

impl Setup {
    pub fn rules(self) -> Rules {
        match self {
            Self::Random(rules, _) => Rules::Random(rules),
            Self::Dice(rules) => Rules::Dice(rules),
            Self::Guess(rules, _) => Rules::Guess(rules),
        }
    }

    /// None in a game without choices.
    pub fn strategy(self) -> Option<Strategy> {
        match self {
            Self::Random(_, strategy) => Some(random::describe(strategy)),
            Self::Dice(_) => None,
            Self::Guess(rules, strategy) => Some(guess::describe(rules, strategy)),
        }
    }

    /// What to set beside this, where the contrast is the game's lesson.
    pub fn contrast(self) -> Option<Self> {
        match self {
            Self::Random(rules, strategy) => random::contrast(rules, strategy),
            Self::Dice(_) | Self::Guess(..) => None,
        }
    }

    pub fn odds(self) -> Result<Odds, TooLarge> {
        self.odds_in_steps().map(odds::finish)
    }

    /// The same in short steps, of which the last gives the odds.
    pub fn odds_in_steps(self) -> Result<Box<dyn FnMut() -> Option<Odds>>, TooLarge> {
        Ok(match self {
            Self::Random(rules, strategy) => Box::new(odds::random::steps(rules, strategy)?),
            Self::Dice(rules) => Box::new(odds::dice::steps(rules)),
            Self::Guess(rules, strategy) => Box::new(move || Some(odds::guess(rules, strategy))),
        })
    }

    /// Whether the odds take no noticeable time or memory.
    pub fn is_quick(self) -> bool {
        match self {
            Self::Random(rules, _) => odds::random::is_quick(rules, games::random::Position::START),
            Self::Dice(_) | Self::Guess(..) => true,
        }
    }

    pub fn quick_odds(self) -> Option<Odds> {
        self.is_quick().then(|| self.odds().ok()).flatten()
    }

    pub fn simulation(self, seed: i64) -> Simulation {
        match self {
            Self::Random(rules, strategy) => Simulation::random(rules, strategy, seed),
            Self::Dice(rules) => Simulation::dice(rules, seed),
            Self::Guess(rules, strategy) => Simulation::guess(rules, strategy, seed),
        }
    }
}

impl std::fmt::Display for Rules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&match *self {
            Self::Random(rules) => random::in_words(rules),
            Self::Dice(rules) => dice::in_words(rules),
            Self::Guess(rules) => guess::in_words(rules),
        })
    }
}
