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

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

pub use kernel::{Kernel, KernelUnavailable};
pub use tally::Tally;

use crate::chance::{Seed, split_seed_of_game};
use crate::distribution::Measure;
use crate::games::random::{Move, Position};
use crate::games::{dice, guess, random};
use vector::Games;

/// A run of games that can be continued, with its tally so far.
pub struct Simulation {
    game: Game,
    seed: i64,
    level: Level,
    tally: Tally,
}

enum Game {
    Dice(dice::Rules),
    Guess(guess::Rules, guess::Strategy),
    Random(random::Rules, random::Strategy),
    RandomWith(random::Rules, Box<dyn Fn(Position) -> Move + Send + Sync>),
}

impl Simulation {
    /// Of the Dice Game.
    pub fn dice(rules: dice::Rules, seed: i64) -> Self {
        Self::new(Game::Dice(rules), seed)
    }

    /// Of the Guessing Game.
    pub fn guess(rules: guess::Rules, strategy: guess::Strategy, seed: i64) -> Self {
        Self::new(Game::Guess(rules, strategy), seed)
    }

    /// Of the Random Game.
    pub fn random(rules: random::Rules, strategy: random::Strategy, seed: i64) -> Self {
        Self::new(Game::Random(rules, strategy), seed)
    }

    /// Of the Random Game with a strategy of your own. It uses all threads, but no vector kernel.
    pub fn random_with(
        rules: random::Rules,
        strategy: impl Fn(Position) -> Move + Send + Sync + 'static,
        seed: i64,
    ) -> Self {
        Self::new(Game::RandomWith(rules, Box::new(strategy)), seed)
    }

    fn new(game: Game, seed: i64) -> Self {
        Self {
            tally: game.empty_tally(),
            game,
            seed,
            level: Level::new(),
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
        let size = self.game.block_size();
        let block = |index: u64| Games {
            seed: split_seed_of_game(self.seed, played_before + index * size),
            count: size.min(games - index * size) as usize,
        };
        let played = (0..games.div_ceil(size))
            .par_bridge() // block by block, so that a slow thread holds nobody up
            .fold(
                || self.game.empty_tally(),
                |mut tally, index| {
                    self.play_block(block(index), &mut tally);
                    tally
                },
            )
            .reduce_with(|mut all, part| {
                all.merge(&part);
                all
            });
        played.iter().for_each(|played| self.tally.merge(played));
        &self.tally
    }

    /// All games so far.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    fn play_block(&self, games: Games, tally: &mut Tally) {
        let level = self.level;
        match self.game {
            Game::Dice(rules) => dispatch!(level, simd => vector::dice(simd, rules, games, tally)),
            Game::Guess(rules, strategy) => {
                dispatch!(level, simd => vector::guess(simd, rules, strategy, games, tally));
            }
            Game::Random(rules, strategy) => {
                dispatch!(level, simd => vector::random(simd, rules, strategy, games, tally));
            }
            Game::RandomWith(rules, ref strategy) => {
                for game in games.parts(1) {
                    play_plainly(rules, strategy, game.seed, tally);
                }
            }
        }
    }
}

/// One Random Game through the engine of `oddsbox play`.
fn play_plainly(
    rules: random::Rules,
    strategy: impl Fn(Position) -> Move,
    seed: i64,
    tally: &mut Tally,
) {
    let mut chance = Seed::Split(seed).generator();
    let mut game = random::Game::new(rules);
    while let Some(position) = game.position() {
        match strategy(position) {
            Move::KeepPlaying => _ = game.play_turn(&mut chance),
            Move::End => _ = game.end(),
        }
    }
    tally.add_outcome(game.outcome().expect("no position is left"), 1);
    tally.add_value(game.turns_played() as i32, 1);
}

impl Game {
    fn empty_tally(&self) -> Tally {
        match self {
            Self::Dice(rules) => {
                let rounds = rules.rounds() as i32;
                Tally::new(Measure::Margin, -rounds..=rounds)
            }
            Self::Guess(rules, _) => Tally::new(Measure::Guesses, 1..=rules.guesses() as i32),
            Self::Random(rules, _) | Self::RandomWith(rules, _) => {
                Tally::new(Measure::Turns, 0..=rules.turns() as i32)
            }
        }
    }

    /// Games in one piece of a thread's work: few, so that all threads finish together.
    fn block_size(&self) -> u64 {
        let steps = match self {
            Self::Dice(rules) => rules.rounds(),
            Self::Guess(rules, _) => rules.guesses(),
            Self::Random(rules, _) | Self::RandomWith(rules, _) => rules.turns(),
        };
        (200_000 / u64::from(steps)).next_multiple_of(256)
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
