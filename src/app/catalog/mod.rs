//! The games side by side, for code that handles whichever one the user names. Each has a file
//! that describes it; this one only lists them.

mod description;
mod dice;
mod guess;
mod naming;
mod random;

use std::num::NonZeroU32;

pub use description::{Description, Examples, OddsSteps, Strategy};
use description::{GameRules, GameSetup};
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
    fn game(&self) -> &dyn GameRules {
        match self {
            Self::Random(rules) => rules,
            Self::Dice(rules) => rules,
            Self::Guess(rules) => rules,
        }
    }

    pub fn kind(self) -> GameKind {
        self.game().kind()
    }

    /// Each setting with its value.
    pub fn settings(self) -> impl Iterator<Item = (&'static Setting, u32)> {
        self.kind()
            .settings()
            .iter()
            .copied()
            .zip(self.game().values())
    }

    pub fn value(self, wanted: &Setting) -> u32 {
        let found = self.settings().find(|(setting, _)| *setting == wanted);
        found.map_or(wanted.default, |(_, value)| value)
    }

    /// These rules with each strategy, the best first. One that takes a number gets `number`.
    pub fn setups(self, number: NonZeroU32) -> Vec<Setup> {
        self.game().setups(number)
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
    fn game(self) -> Box<dyn GameSetup> {
        match self {
            Self::Random(rules, strategy) => Box::new((rules, strategy)),
            Self::Dice(rules) => Box::new(rules),
            Self::Guess(rules, strategy) => Box::new((rules, strategy)),
        }
    }

    pub fn rules(self) -> Rules {
        self.game().rules()
    }

    /// None in a game without choices.
    pub fn strategy(self) -> Option<Strategy> {
        self.game().strategy()
    }

    /// What to set beside this, where the contrast is the game's lesson.
    pub fn contrast(self) -> Option<Self> {
        self.game().contrast()
    }

    pub fn odds(self) -> Result<Odds, TooLarge> {
        self.odds_in_steps().map(odds::finish)
    }

    pub fn odds_in_steps(self) -> Result<OddsSteps, TooLarge> {
        self.game().odds_in_steps()
    }

    /// Whether the odds take no noticeable time or memory.
    pub fn is_quick(self) -> bool {
        self.game().is_quick()
    }

    pub fn quick_odds(self) -> Option<Odds> {
        self.is_quick().then(|| self.odds().ok()).flatten()
    }

    pub fn simulation(self, seed: i64) -> Simulation {
        self.game().simulation(seed)
    }
}

impl std::fmt::Display for Rules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.game().in_words())
    }
}
