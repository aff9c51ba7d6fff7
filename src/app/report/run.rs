//! A long simulation in short steps, so that it can be watched, stopped and plotted.

use std::time::Duration;

use crate::app::catalog::Setup;
use crate::games::Outcome;
use crate::simulate::{Kernel, KernelUnavailable, Simulation, Tally};

pub const DEFAULT_GAMES: u64 = 1_000_000;
pub const MOST_GAMES: u64 = 1_000_000_000_000;

/// Long enough to keep all threads busy, and short enough to stop at once.
const STEP_TIME: Duration = Duration::from_millis(40);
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

pub struct Run {
    simulation: Simulation,
    pub sample: Sample,
    step_size: u64,
}

impl Run {
    pub fn new(setup: Setup, seed: i64, games_wanted: u64) -> Self {
        let simulation = setup.simulation(seed);
        let (tally, trace) = (simulation.tally().clone(), Vec::new());
        let sample = Sample {
            seed,
            games_wanted,
            tally,
            trace,
        };
        Self {
            simulation,
            sample,
            step_size: 256,
        }
    }

    pub fn with_kernel(self, kernel: Kernel) -> Result<Self, KernelUnavailable> {
        let simulation = self.simulation.with_kernel(kernel)?;
        Ok(Self { simulation, ..self })
    }

    /// Plays some more games. The `clock` sets only how many, so the result does not depend on it.
    pub fn step(&mut self, clock: impl Fn() -> Duration) {
        let sample = &mut self.sample;
        let mark = sample.mark_after(sample.tally.games());
        let (size, start) = (self.step_size.min(mark - sample.tally.games()), clock());
        sample.tally.clone_from(self.simulation.play(size));
        if size == self.step_size && clock() - start < STEP_TIME {
            self.step_size *= 2;
        }
        if sample.tally.games() == mark {
            sample
                .trace
                .push((mark, sample.tally.share(Outcome::Player)));
        }
    }
}
