//! The three games with one game in each lane of a vector. Each kernel is written once, and
//! compiled for every instruction set. They restate the rules, so tests hold them against the plain
//! engine.
//!
//! Whatever a kernel calls is `#[inline(always)]`: only inlined code gets its instruction set.
//! Their loops over vectors go by index. `zip` and an array's `into_iter` are not inlined in the
//! build that `cargo run` makes, where they would make a kernel several times as slow.

mod bound;
mod dice;
mod generators;
mod guess;
mod lanes;
mod random;

pub use dice::dice;
pub use guess::guess;
pub use random::random;

use crate::chance::split_seed_of_game;

/// The first `count` games of `Seed::Split(seed)`.
#[derive(Clone, Copy)]
pub struct Games {
    pub seed: i64,
    pub count: usize,
}

impl Games {
    /// The same games, in parts of at most `size`.
    #[inline(always)]
    pub fn parts(self, size: usize) -> impl Iterator<Item = Self> {
        (0..self.count).step_by(size).map(move |first| Self {
            seed: split_seed_of_game(self.seed, first as u64),
            count: size.min(self.count - first),
        })
    }
}
