//! Each game's rules, state and strategies: the plain engine that all else is held against.

pub mod dice;
pub mod guess;
pub mod random;
pub(crate) mod setting;

use std::cmp::Ordering;

pub use setting::RuleError;

/// Who won a round or a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player won.
    Player,
    /// The computer won.
    Computer,
    /// Neither did.
    Tie,
}

impl Outcome {
    /// The three outcomes, in the order that reports list them.
    pub const ALL: [Self; 3] = [Self::Player, Self::Computer, Self::Tie];

    /// The higher score wins.
    pub(crate) fn of<T: Ord>(player: T, computer: T) -> Self {
        match player.cmp(&computer) {
            Ordering::Greater => Self::Player,
            Ordering::Less => Self::Computer,
            Ordering::Equal => Self::Tie,
        }
    }
}
