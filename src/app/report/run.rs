//! A long simulation in short steps, so that it can be watched, stopped and plotted.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::app::catalog::Setup;
use crate::chance::split_seed_of_game;
use crate::games::Outcome;
use crate::simulate::{Kernel, KernelUnavailable, Tally};
use crate::wording::{count, grouped};

pub const DEFAULT_GAMES: u64 = 1_000_000;
pub const MOST_GAMES: u64 = 1_000_000_000_000;

/// Long enough to keep all threads busy, and short enough to stop at once.
const STEP_TIME: Duration = Duration::from_millis(25);
const MARKS_PER_DECADE: f64 = 32.0;

/// A simulation's results so far.
#[derive(Clone)]
pub struct Sample {
    pub seed: i64,
    pub games_wanted: u64,
    pub tally: Tally,
    /// The player's share after more and more games, evenly spaced on a logarithmic axis.
    pub trace: Vec<(u64, f64)>,
}

impl Sample {
    pub fn is_partial(&self) -> bool {
        self.tally.games() < self.games_wanted
    }

    /// `1,000 of 5,000 games`, `5,000 games`.
    pub fn progress(&self) -> String {
        let wanted = count(self.games_wanted, "game");
        match self.is_partial() {
            true => format!("{} of {wanted}", grouped(self.tally.games())),
            false => wanted,
        }
    }

    /// The next number of games above `games` at which the trace gets a point.
    fn mark_after(&self, games: u64) -> u64 {
        let mut marks =
            (0..).map(|index| 10_f64.powf(f64::from(index) / MARKS_PER_DECADE).round() as u64);
        marks
            .find(|&mark| mark > games)
            .unwrap_or(u64::MAX)
            .min(self.games_wanted)
    }
}

/// Some games of a run, which any thread or worker can play.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Batch {
    setup: Setup,
    seed: i64,
    first: u64,
    games: u64,
}

/// What a batch has counted.
pub type Counts = Vec<u64>;

impl Batch {
    pub fn play(self, kernel: Kernel) -> Result<Counts, KernelUnavailable> {
        let simulation = self
            .setup
            .simulation(split_seed_of_game(self.seed, self.first));
        Ok(simulation
            .with_kernel(kernel)?
            .play(self.games)
            .counts()
            .collect())
    }
}

pub struct Run {
    setup: Setup,
    pub sample: Sample,
    handed_out: u64,
    batch_size: u64,
    /// Batches that came back before an earlier one, by their first game.
    early: BTreeMap<u64, Counts>,
}

impl Run {
    pub fn new(setup: Setup, seed: i64, games_wanted: u64) -> Self {
        let (tally, trace) = (setup.simulation(seed).tally().clone(), Vec::new());
        let sample = Sample {
            seed,
            games_wanted,
            tally,
            trace,
        };
        Self {
            setup,
            sample,
            handed_out: 0,
            batch_size: 256,
            early: BTreeMap::new(),
        }
    }

    /// Plays the next batch here and now.
    pub fn step(
        &mut self,
        kernel: Kernel,
        clock: impl Fn() -> Duration,
    ) -> Result<(), KernelUnavailable> {
        if let Some(batch) = self.next_batch() {
            let start = clock();
            let counts = batch.play(kernel)?;
            self.add(batch, counts, clock() - start);
        }
        Ok(())
    }

    pub fn next_batch(&mut self) -> Option<Batch> {
        let (setup, seed, first) = (self.setup, self.sample.seed, self.handed_out);
        let games = self.batch_size.min(self.sample.mark_after(first) - first);
        self.handed_out += games;
        (games > 0).then_some(Batch {
            setup,
            seed,
            first,
            games,
        })
    }

    /// The time that it `took` sets only the size of later batches, never the result.
    pub fn add(&mut self, batch: Batch, counts: Counts, took: Duration) {
        if batch.games == self.batch_size && took < STEP_TIME {
            self.batch_size *= 2;
        }
        self.early.insert(batch.first, counts);
        let sample = &mut self.sample;
        while let Some(counts) = self.early.remove(&sample.tally.games()) {
            let mark = sample.mark_after(sample.tally.games());
            sample.tally.add_counts(counts);
            if sample.tally.games() == mark {
                sample
                    .trace
                    .push((mark, sample.tally.share(Outcome::Player)));
            }
        }
    }
}

pub fn rate(games_per_second: f64) -> String {
    match games_per_second / 1e6 {
        millions @ 100.0.. => format!("{} million a second", grouped(millions.round() as u64)),
        millions @ 1.0.. => format!("{millions:.1} million a second"),
        _ => format!("{} a second", grouped(games_per_second as u64)),
    }
}
