//! The Random Game: both sides get random points each turn. The player may end the game early,
//! which gives the computer a bonus.
//!
//! [`Rules`] holds the numbers of the game, and [`Game`] one game as it is played. Nothing here prints
//! or reads: `src/app/dialogue/random.rs` has what the player is told.

use std::num::NonZeroU32;

use super::setting::Setting;
use super::{Outcome, RuleError};
use crate::chance::JavaRandom;

// Each number that a flag can change. `default` is the assignment's.
pub(crate) const TURNS: Setting = Setting {
    name: "turns",
    label: "Turns",
    default: 10,
    min: 1,
    max: 100,
};
pub(crate) const MAX_POINTS: Setting = Setting {
    name: "max-points",
    label: "Most points a turn",
    default: 100,
    min: 1,
    max: 1000,
};
pub(crate) const BONUS: Setting = Setting {
    name: "bonus",
    label: "Bonus in percent",
    default: 15,
    min: 0,
    max: 100,
};

/// Valid rules. The default is the assignment's 10 turns of 0 to 100 points, with a 15% bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    turns: u32,
    max_points: u32,
    bonus_percent: u32,
}

impl Rules {
    /// Rules for 1 to 100 `turns`, `max_points` of 1 to 1,000, and a bonus of 0 to 100 percent.
    pub fn new(turns: u32, max_points: u32, bonus_percent: u32) -> Result<Self, RuleError> {
        Ok(Self {
            turns: TURNS.check(turns)?,
            max_points: MAX_POINTS.check(max_points)?,
            bonus_percent: BONUS.check(bonus_percent)?,
        })
    }

    /// The most turns that a game can have.
    pub fn turns(self) -> u32 {
        self.turns
    }

    /// The most points that one side can get in a turn.
    pub fn max_points(self) -> u32 {
        self.max_points
    }

    /// The computer's bonus, in percent of its total.
    pub fn bonus_percent(self) -> u32 {
        self.bonus_percent
    }

    /// The largest total that the turns can add up to, before any bonus.
    pub fn max_total(self) -> u32 {
        self.turns * self.max_points
    }

    /// The bonus on the computer's total, rounded down.
    #[inline]
    pub fn bonus(self, computer_total: u32) -> u32 {
        // Whole numbers, because 100 * 1.15 is 114.99... in floating point.
        (u64::from(computer_total) * u64::from(self.bonus_percent) / 100) as u32
    }

    /// Who wins if the player ends the game at `position`.
    #[inline]
    pub fn outcome_of_ending(self, position: Position) -> Outcome {
        Outcome::of(position.player, self.with_bonus(position.computer))
    }

    #[inline]
    pub(crate) fn with_bonus(self, computer_total: u32) -> u32 {
        computer_total.saturating_add(self.bonus(computer_total))
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            turns: TURNS.default,
            max_points: MAX_POINTS.default,
            bonus_percent: BONUS.default,
        }
    }
}

/// What the player knows when asked whether to keep playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The turn that is about to be played, from 1.
    pub turn: u32,
    /// The player's total.
    pub player: u32,
    /// The computer's total, before any bonus.
    pub computer: u32,
}

impl Position {
    pub(crate) const START: Self = Self {
        turn: 1,
        player: 0,
        computer: 0,
    };
}

/// The player's choice at a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Play the turn.
    KeepPlaying,
    /// End the game and give the computer its bonus.
    End,
}

/// Points for each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points {
    /// The player's.
    pub player: u32,
    /// The computer's.
    pub computer: u32,
}

/// A game under way: both totals, and the bonus once the player has ended it.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    position: Position,
    bonus: Option<u32>,
}

impl Game {
    /// A game before its first turn.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            position: Position::START,
            bonus: None,
        }
    }

    /// Draws and adds the next turn's points, unless the game is over.
    pub fn play_turn(&mut self, chance: &mut JavaRandom) -> Option<Points> {
        if self.is_over() {
            return None;
        }
        let player = chance.next_int(self.rules.max_points + 1);
        let computer = chance.next_int(self.rules.max_points + 1);
        self.position.turn += 1;
        self.position.player += player;
        self.position.computer += computer;
        Some(Points { player, computer })
    }

    /// Ends the game and returns the computer's bonus, unless the game is over.
    pub fn end(&mut self) -> Option<u32> {
        if self.is_over() {
            return None;
        }
        self.bonus = Some(self.rules.bonus(self.position.computer));
        self.bonus
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Where the player has to choose, unless the game is over.
    pub fn position(&self) -> Option<Position> {
        if self.is_over() {
            None
        } else {
            Some(self.position)
        }
    }

    fn is_over(&self) -> bool {
        self.bonus.is_some() || self.position.turn > self.rules.turns
    }

    /// How many turns were scored.
    pub fn turns_played(&self) -> u32 {
        self.position.turn - 1
    }

    /// Both totals, with the bonus once it is earned.
    pub fn totals(&self) -> Points {
        Points {
            player: self.position.player,
            computer: self.position.computer + self.bonus.unwrap_or(0),
        }
    }

    /// Who won, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        if !self.is_over() {
            return None;
        }
        let totals = self.totals();
        Some(Outcome::of(totals.player, totals.computer))
    }
}

/// A way to choose when to end the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// End exactly when ending wins.
    #[default]
    Best,
    /// Play every turn.
    Never,
    /// End when at least this many points ahead, before the bonus.
    Lead(NonZeroU32),
}

impl Strategy {
    /// What this strategy does at `position`.
    #[inline]
    pub fn choose(self, rules: Rules, position: Position) -> Move {
        let ends = match self {
            Self::Best => rules.outcome_of_ending(position) == Outcome::Player,
            Self::Never => false,
            Self::Lead(lead) => position.player >= position.computer.saturating_add(lead.get()),
        };
        if ends { Move::End } else { Move::KeepPlaying }
    }
}
