//! The numbers that a handout may have. Their ranges are narrower than in play, but the lowest secret may be negative.

use std::ops::RangeInclusive;

use crate::app::catalog::{GameKind, Setting};

pub const FARTHEST: i64 = 1_000_000;
/// The least distance from the lowest secret to the highest. It leaves room for a miss on each side of the secret.
pub const NARROWEST: i64 = 4;

/// Stands for the number of guesses of a game that goes on until it is won.
pub const UNLIMITED: i64 = i64::MAX;

/// Numbers by their rules' names.
pub type Numbers = Vec<(&'static str, i64)>;
pub type Given = [(&'static str, i64)];

#[derive(Clone, Copy)]
pub struct Rule {
    pub setting: &'static Setting,
    least: i64,
    most: i64,
}

impl Rule {
    pub fn of(game: GameKind) -> impl Iterator<Item = Self> {
        // Each setting's least and most, in order. Below the least, the program's numbers cannot be told apart, and
        // above the most, a check would take too long.
        let ranges: &[_] = match game {
            GameKind::Random => &[(3, 30), (10, 1000), (1, 100)],
            GameKind::Dice => &[(5, 100), (4, 100)],
            GameKind::Guess => &[
                (-FARTHEST, FARTHEST - NARROWEST),
                (NARROWEST - FARTHEST, FARTHEST),
                (2, 20),
            ],
        };
        let all = game.settings().iter().zip(ranges);
        all.map(|(&setting, &(least, most))| Self {
            setting,
            least,
            most,
        })
    }

    pub fn name(self) -> &'static str {
        self.setting.name
    }

    pub fn default(self) -> i64 {
        self.setting.default.into()
    }

    /// The word that may be given instead of a number for this rule, and the number that it stands for.
    pub fn word(self) -> Option<(&'static str, i64)> {
        (self.name() == "guesses").then_some(("unlimited", UNLIMITED))
    }

    pub fn allows(self, number: i64) -> bool {
        self.range().contains(&number) || self.word().is_some_and(|word| word.1 == number)
    }

    pub fn range(self) -> RangeInclusive<i64> {
        self.least..=self.most
    }
}
