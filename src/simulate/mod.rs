//! Many games, really played: game `i` is the `i`-th game of
//! [`Seed::Split`]. The counts depend on neither threads nor kernel.
//!
//! ```
//! use oddsbox::games::{Outcome, dice};
//! use oddsbox::simulate::Simulation;
//!
//! let mut simulation = Simulation::dice(dice::Rules::default(), 42);
//! assert_eq!(simulation.play(100_000).count(Outcome::Player), 46_060);
//! ```

mod kernel;
mod tally;
mod vector;

use std::fmt;
use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch};
pub use kernel::{Kernel, KernelUnavailable};
use rayon::prelude::*;
pub use tally::Tally;
use vector::Games;

use crate::chance::{JavaRandom, Seed, split_seed_of_game};
use crate::distribution::Measure;
use crate::games::random::{Move, Position};
use crate::games::{Outcome, dice, guess, random};

/// A run of games that can be continued, with its tally so far.
pub struct Simulation {
    play_block: Box<PlayBlock>,
    /// Games in one piece of a thread's work: few, so that all threads finish together.
    block_size: u64,
    seed: i64,
    level: Level,
    tally: Tally,
}

type PlayBlock = dyn Fn(Level, Games, &mut Tally) + Send + Sync;

impl Simulation {
    /// Of the Dice Game.
    pub fn dice(rules: dice::Rules, seed: i64) -> Self {
        let rounds = rules.rounds() as i32;
        Self::new(
            seed,
            Measure::Margin,
            -rounds..=rounds,
            move |level, games, tally| {
                dispatch!(level, simd => vector::dice(simd, rules, games, tally));
            },
        )
    }

    /// Of the Guessing Game.
    pub fn guess(rules: guess::Rules, strategy: guess::Strategy, seed: i64) -> Self {
        Self::new(
            seed,
            Measure::Guesses,
            1..=rules.guesses() as i32,
            move |level, games, tally| {
                dispatch!(level, simd => vector::guess(simd, rules, strategy, games, tally));
            },
        )
    }

    /// Of the Random Game.
    pub fn random(rules: random::Rules, strategy: random::Strategy, seed: i64) -> Self {
        Self::new(
            seed,
            Measure::Turns,
            0..=rules.turns() as i32,
            move |level, games, tally| {
                dispatch!(level, simd => vector::random(simd, rules, strategy, games, tally));
            },
        )
    }

    /// Of the Random Game with a strategy of your own. It uses all threads, but no vector kernel.
    pub fn random_with(
        rules: random::Rules,
        strategy: impl Fn(Position) -> Move + Send + Sync + 'static,
        seed: i64,
    ) -> Self {
        Self::one_by_one(
            seed,
            Measure::Turns,
            0..=rules.turns() as i32,
            move |chance| {
                let mut game = random::Game::new(rules);
                while let Some(position) = game.position() {
                    match strategy(position) {
                        Move::KeepPlaying => _ = game.play_turn(chance),
                        Move::End => _ = game.end(),
                    }
                }
                (
                    game.outcome().expect("no position is left"),
                    game.turns_played() as i32,
                )
            },
        )
    }

    /// For a game without a kernel: `play` gives one game's outcome and value.
    pub(crate) fn one_by_one(
        seed: i64,
        measure: Measure,
        values: RangeInclusive<i32>,
        play: impl Fn(&mut JavaRandom) -> (Outcome, i32) + Send + Sync + 'static,
    ) -> Self {
        Self::new(seed, measure, values, move |_, games, tally| {
            for game in games.parts(1) {
                let (outcome, value) = play(&mut Seed::Split(game.seed).generator());
                tally.add_outcome(outcome, 1);
                tally.add_value(value, 1);
            }
        })
    }

    /// The highest of the `values` is also the most steps that a game can take.
    fn new(
        seed: i64,
        measure: Measure,
        values: RangeInclusive<i32>,
        play_block: impl Fn(Level, Games, &mut Tally) + Send + Sync + 'static,
    ) -> Self {
        Self {
            play_block: Box::new(play_block),
            block_size: (200_000 / *values.end() as u64).next_multiple_of(256),
            seed,
            level: Level::new(),
            tally: Tally::new(measure, values),
        }
    }

    /// Uses `kernel` in place of the fastest one.
    pub fn with_kernel(self, kernel: Kernel) -> Result<Self, KernelUnavailable> {
        let level = kernel.level()?;
        Ok(Self { level, ..self })
    }

    /// Plays the next `games` games, on rayon's current thread pool.
    pub fn play(&mut self, games: u64) -> &Tally {
        let played_before = self.tally.games();
        let size = self.block_size;
        let block = |index: u64| Games {
            seed: split_seed_of_game(self.seed, played_before + index * size),
            count: size.min(games - index * size) as usize,
        };
        let played = (0..games.div_ceil(size))
            .par_bridge() // block by block, so that a slow thread holds nobody up
            .fold(
                || self.tally.emptied(),
                |mut tally, index| {
                    (self.play_block)(self.level, block(index), &mut tally);
                    tally
                },
            )
            .reduce_with(|mut all, part| {
                all.add_counts(part.counts());
                all
            });
        played
            .iter()
            .for_each(|played| self.tally.add_counts(played.counts()));
        &self.tally
    }

    /// All games so far.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }
}

impl fmt::Debug for Simulation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Simulation")
            .field("seed", &self.seed)
            .field("tally", &self.tally)
            .finish_non_exhaustive()
    }
}
