//! A long simulation in short steps, so that it can be watched, stopped and plotted.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use oddsbox::games::Outcome;
use oddsbox::simulate::{Simulation, Tally};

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
}

/// Plays `games` games, or fewer if `watch` breaks. The clock sets only the size of the steps, so
/// the result does not depend on it.
pub fn sample(
    mut simulation: Simulation,
    seed: i64,
    games: u64,
    mut watch: impl FnMut(&Sample) -> ControlFlow<()>,
) -> Sample {
    let mut sample = Sample {
        seed,
        games_wanted: games,
        tally: simulation.tally().clone(),
        trace: Vec::new(),
    };
    let mut step = 256;
    for mark in marks(games) {
        while sample.tally.games() < mark {
            let (size, start) = (step.min(mark - sample.tally.games()), Instant::now());
            sample.tally.clone_from(simulation.play(size));
            if size == step && start.elapsed() < STEP_TIME {
                step *= 2;
            }
            if sample.tally.games() == mark {
                sample
                    .trace
                    .push((mark, sample.tally.share(Outcome::Player)));
            }
            if watch(&sample).is_break() {
                return sample;
            }
        }
    }
    sample
}

fn marks(games: u64) -> impl Iterator<Item = u64> {
    let mark = |index| 10_f64.powf(f64::from(index) / MARKS_PER_DECADE).round() as u64;
    let early = (0..).map(mark).take_while(move |&mark| mark < games);
    early.chain([games])
}
