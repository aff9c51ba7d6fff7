//! The Dice Game: each round both sides roll a die, and whoever wins more rounds wins the game.
//!
//! [`Rules`] holds the numbers of the game, and [`Game`] one game as it is played. Nothing here prints
//! or reads: `src/app/dialogue/dice.rs` has what the player is told.

use super::setting::Setting;
use super::{Outcome, RuleError};
use crate::chance::JavaRandom;

// Each number that a flag can change. `default` is the assignment's.
pub(crate) const ROUNDS: Setting = Setting {
    name: "rounds",
    label: "Rounds",
    default: 25,
    min: 1,
    max: 10_000,
};
pub(crate) const SIDES: Setting = Setting {
    name: "sides",
    label: "Sides of a die",
    default: 12,
    min: 2,
    max: 1000,
};

/// Valid rules. The default is the assignment's 25 rounds with twelve-sided dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    rounds: u32,
    sides: u32,
}

impl Rules {
    /// Rules for 1 to 10,000 `rounds` with dice of 2 to 1,000 `sides`.
    pub fn new(rounds: u32, sides: u32) -> Result<Self, RuleError> {
        Ok(Self {
            rounds: ROUNDS.check(rounds)?,
            sides: SIDES.check(sides)?,
        })
    }

    /// How many rounds a game has.
    pub fn rounds(self) -> u32 {
        self.rounds
    }

    /// How many sides a die has.
    pub fn sides(self) -> u32 {
        self.sides
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            rounds: ROUNDS.default,
            sides: SIDES.default,
        }
    }
}

/// The two rolls of one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// The computer's roll, which is drawn first.
    pub computer: u32,
    /// The player's roll.
    pub player: u32,
}

impl Round {
    pub(crate) fn roll(rules: Rules, chance: &mut JavaRandom) -> Self {
        // As in Java, `next_int(12)` gives 0 to 11.
        let computer = chance.next_int(rules.sides) + 1;
        let player = chance.next_int(rules.sides) + 1;
        Self { computer, player }
    }

    /// How far apart the rolls are.
    pub fn difference(self) -> u32 {
        self.player.abs_diff(self.computer)
    }

    /// The higher roll wins the round.
    pub fn outcome(self) -> Outcome {
        Outcome::of(self.player, self.computer)
    }
}

/// A game under way: its three counters.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    /// The player's wins, the computer's wins and the ties, in the order of [`Outcome`].
    counts: [u32; 3],
}

impl Game {
    /// A game before its first round.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            counts: [0; 3],
        }
    }

    /// Rolls and counts the next round, unless the game is over.
    pub fn play_round(&mut self, chance: &mut JavaRandom) -> Option<Round> {
        if self.outcome().is_some() {
            return None;
        }
        let round = Round::roll(self.rules, chance);
        self.add(round);
        Some(round)
    }

    pub(crate) fn add(&mut self, round: Round) {
        self.counts[round.outcome() as usize] += 1;
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many rounds have been played.
    pub fn rounds_played(&self) -> u32 {
        self.counts.iter().sum()
    }

    /// How many rounds had this outcome.
    pub fn count(&self, outcome: Outcome) -> u32 {
        self.counts[outcome as usize]
    }

    /// The player's round wins less the computer's.
    pub fn margin(&self) -> i32 {
        self.count(Outcome::Player) as i32 - self.count(Outcome::Computer) as i32
    }

    /// The grand winner, once every round is played.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.rounds_played() < self.rules.rounds {
            return None;
        }
        Some(Outcome::of(
            self.count(Outcome::Player),
            self.count(Outcome::Computer),
        ))
    }
}
