//! The Guessing Game: find a secret number in a few guesses, told "less" or "greater" each time.
//!
//! [`Rules`] holds the numbers of the game, and [`Game`] one game as it is played. Nothing here prints
//! or reads: `src/app/dialogue/guess.rs` has what the player is told.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::setting::Setting;
use super::{Outcome, RuleError};
use crate::chance::JavaRandom;

// Each number that a flag can change. `default` is the assignment's.
pub(crate) const MIN: Setting = Setting {
    name: "min",
    label: "Lowest number",
    default: 0,
    min: 0,
    max: MAX.max - 1,
};
pub(crate) const MAX: Setting = Setting {
    name: "max",
    label: "Highest number",
    default: 15,
    min: 1,
    max: 1_000_000_000,
};
pub(crate) const GUESSES: Setting = Setting {
    name: "guesses",
    label: "Guesses",
    default: 5,
    min: 1,
    max: 100,
};

/// Valid rules. The default is the assignment's 5 guesses at a number from 0 to 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    min: u32,
    max: u32,
    guesses: u32,
}

impl Rules {
    /// Rules for a secret among two or more `numbers` up to a billion, and 1 to 100 `guesses`.
    pub fn new(numbers: RangeInclusive<u32>, guesses: u32) -> Result<Self, RuleError> {
        let (min, max) = (*numbers.start(), MAX.check(*numbers.end())?);
        if min >= max {
            return Err(RuleError::min_not_below_max(min, max));
        }
        let guesses = GUESSES.check(guesses)?;
        Ok(Self { min, max, guesses })
    }

    /// The lowest number that the secret can be.
    pub fn min(self) -> u32 {
        self.min
    }

    /// The highest number that the secret can be.
    pub fn max(self) -> u32 {
        self.max
    }

    /// How many numbers the secret can be.
    pub fn secrets(self) -> u32 {
        self.max - self.min + 1
    }

    /// How many guesses the player has.
    pub fn guesses(self) -> u32 {
        self.guesses
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            min: MIN.default,
            max: MAX.default,
            guesses: GUESSES.default,
        }
    }
}

/// Why a number does not count as a guess. It costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GuessError {
    /// It is lower or higher than the rules allow.
    #[error("the number is out of range")]
    OutOfRange,
    /// It was guessed before.
    #[error("the number was already guessed")]
    Repeated,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

/// A game under way: the secret and the guesses so far.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    secret: u32,
    guessed: Vec<u32>,
    possible: RangeInclusive<u32>,
}

impl Game {
    /// Draws a secret.
    pub fn new(rules: Rules, chance: &mut JavaRandom) -> Self {
        Self {
            rules,
            secret: chance.next_int(rules.secrets()) + rules.min,
            guessed: Vec::new(),
            possible: rules.min..=rules.max,
        }
    }

    /// Spends a guess, and tells how the secret compares with `number`.
    pub fn guess(&mut self, number: u32) -> Result<Ordering, GuessError> {
        if self.outcome().is_some() {
            return Err(GuessError::GameOver);
        }
        if !(self.rules.min..=self.rules.max).contains(&number) {
            return Err(GuessError::OutOfRange);
        }
        if self.guessed.contains(&number) {
            return Err(GuessError::Repeated);
        }
        self.guessed.push(number);
        let (low, high) = self.possible().into_inner();
        let secret_is = self.secret.cmp(&number);
        // `min` and `max` keep a guess that was already ruled out from widening the range.
        self.possible = match secret_is {
            Ordering::Less => low..=high.min(number - 1),
            Ordering::Greater => low.max(number + 1)..=high,
            Ordering::Equal => number..=number,
        };
        Ok(secret_is)
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The guesses so far, in their order.
    pub fn guessed(&self) -> &[u32] {
        &self.guessed
    }

    /// How many guesses are not spent.
    pub fn guesses_left(&self) -> u32 {
        self.rules.guesses - self.guessed.len() as u32
    }

    /// The numbers that no guess has ruled out.
    pub fn possible(&self) -> RangeInclusive<u32> {
        self.possible.clone()
    }

    /// The secret, once the game is over.
    pub fn secret(&self) -> Option<u32> {
        self.outcome().map(|_| self.secret)
    }

    /// Who won, once the game is over. There are no ties.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.guessed.last() == Some(&self.secret) {
            Some(Outcome::Player)
        } else if self.guesses_left() == 0 {
            Some(Outcome::Computer)
        } else {
            None
        }
    }
}

/// A way to choose guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The middle of what is still possible, rounded down.
    #[default]
    Best,
    /// The lowest number, then the next, and so on.
    CountUp,
}

impl Strategy {
    /// What this strategy guesses next.
    pub fn next_guess(self, game: &Game) -> u32 {
        let (low, high) = game.possible().into_inner();
        match self {
            Self::Best => low.midpoint(high),
            Self::CountUp => low,
        }
    }
}
