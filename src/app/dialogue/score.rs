//! What a game ends with, beside its outcome.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Score {
    /// Rounds won, or points with the bonus.
    Totals {
        player: u32,
        computer: u32,
    },
    Guesses {
        guesses: u32,
        secret: u32,
    },
}
