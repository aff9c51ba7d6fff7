//! What there is to say about a game, and about a strategy.

use std::fmt;
use std::num::NonZeroU32;

use super::{GameKind, Rules, Setting, Setup};
use crate::games::RuleError;
use crate::odds::{Odds, TooLarge};
use crate::simulate::Simulation;

type ValueOfSetting<'a> = &'a dyn Fn(&Setting) -> u32;

pub struct Description {
    /// Its name in commands and stored data.
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub settings: &'static [&'static Setting],
    pub(super) rules: fn(ValueOfSetting) -> Result<Rules, RuleError>,
    /// What a review calls one round, guess or turn.
    pub step: &'static str,
    /// What the values of its distribution are.
    pub measure_label: &'static str,
    /// Whether its assignment asks for dialogs, and not for a terminal.
    pub is_in_dialogs: bool,
    /// The flags of `play` that no other game has a use for.
    pub own_flags: &'static [&'static str],
    pub examples: Examples,
}

/// Flags for the examples in `--help`, by command.
pub struct Examples {
    pub play: &'static str,
    pub odds: &'static str,
    pub simulate: &'static str,
}

/// Does a short piece of the work at each call, and gives the odds at the last.
pub type OddsSteps = Box<dyn FnMut() -> Option<Odds>>;

/// What [`Rules`] asks of one game's rules.
pub(super) trait GameRules {
    fn kind(&self) -> GameKind;
    /// In the order of the description's settings.
    fn values(&self) -> Vec<u32>;
    fn in_words(&self) -> String;
    fn setups(&self, number: NonZeroU32) -> Vec<Setup>;
}

/// What [`Setup`] asks of one game's rules and strategy.
pub(super) trait GameSetup {
    fn rules(&self) -> Rules;
    fn odds_in_steps(&self) -> Result<OddsSteps, TooLarge>;
    fn simulation(&self, seed: i64) -> Simulation;

    fn strategy(&self) -> Option<Strategy> {
        None
    }

    fn contrast(&self) -> Option<Setup> {
        None
    }

    fn is_quick(&self) -> bool {
        true
    }
}

impl Rules {
    /// These rules with each strategy, where one that takes a number has its default.
    pub fn default_setups(self) -> Vec<Setup> {
        let number = self
            .kind()
            .strategies()
            .find_map(|strategy| strategy.number);
        let number = number.and_then(|(setting, _)| NonZeroU32::new(setting.default));
        self.setups(number.unwrap_or(NonZeroU32::MIN))
    }
}

impl GameKind {
    pub fn name(self) -> &'static str {
        self.description().name
    }

    pub fn title(self) -> &'static str {
        self.description().title
    }

    pub fn settings(self) -> &'static [&'static Setting] {
        self.description().settings
    }

    /// The Java class that its assignment asks for.
    pub fn class_name(self) -> String {
        self.title().replace(' ', "")
    }

    pub fn strategies(self) -> impl Iterator<Item = Strategy> {
        let setups = self.default_rules().setups(NonZeroU32::MIN);
        setups.into_iter().filter_map(Setup::strategy)
    }
}

/// It shows as `--strategy` takes it: `best`, `lead:50`.
#[derive(Clone, Debug)]
pub struct Strategy {
    pub name: &'static str,
    /// Its name on a control.
    pub label: &'static str,
    pub number: Option<(&'static Setting, u32)>,
    /// Completes "This strategy ...".
    pub does: String,
}

impl Strategy {
    pub(super) fn plain(name: &'static str, label: &'static str, does: &str) -> Self {
        let (number, does) = (None, does.to_owned());
        Self {
            name,
            label,
            number,
            does,
        }
    }

    /// `best`, `lead:N`.
    pub fn usage(&self) -> String {
        self.name.to_owned() + self.number.map_or("", |_| ":N")
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        self.number
            .map_or(Ok(()), |(_, number)| write!(f, ":{number}"))
    }
}
