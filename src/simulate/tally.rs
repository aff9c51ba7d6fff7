//! What a simulation has counted.

use std::ops::RangeInclusive;

use crate::distribution::{Distribution, Measure};
use crate::games::Outcome;

/// How many games had each outcome, and each value of the game's [`Measure`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    outcomes: [u64; 3],
    measure: Measure,
    lowest: i32,
    values: Vec<u64>,
}

impl Tally {
    /// 95% of a normal distribution lies within this many standard deviations of its mean.
    pub(crate) const Z_95: f64 = 1.959_963_984_540_054;

    pub(super) fn new(measure: Measure, values: RangeInclusive<i32>) -> Self {
        Self {
            outcomes: [0; 3],
            measure,
            lowest: *values.start(),
            values: vec![0; values.count()],
        }
    }

    /// The same before any game.
    pub(super) fn emptied(&self) -> Self {
        let (outcomes, values) = ([0; 3], vec![0; self.values.len()]);
        Self {
            outcomes,
            values,
            ..*self
        }
    }

    #[inline]
    pub(crate) fn add_outcome(&mut self, outcome: Outcome, games: usize) {
        self.outcomes[outcome as usize] += games as u64;
    }

    /// Counts `games`, of which those neither `won` nor `lost` were ties.
    pub(super) fn add_outcomes(&mut self, games: usize, won: usize, lost: usize) {
        for (outcome, count) in Outcome::ALL
            .into_iter()
            .zip([won, lost, games - won - lost])
        {
            self.add_outcome(outcome, count);
        }
    }

    #[inline]
    pub(crate) fn add_value(&mut self, value: i32, games: usize) {
        self.values[(value - self.lowest) as usize] += games as u64;
    }

    /// Counts `games` by their length, given how many `went_on` past `shortest` and past each length
    /// after it. Counting those takes one step for a whole vector, and a histogram one for each lane.
    pub(super) fn add_lengths(
        &mut self,
        shortest: i32,
        mut games: usize,
        went_on: impl Iterator<Item = usize>,
    ) {
        for (length, longer) in (shortest..).zip(went_on.chain([0])) {
            self.add_value(length, games - longer);
            games = longer;
        }
    }

    /// Those of the outcomes, then those of the values.
    pub(crate) fn counts(&self) -> impl Iterator<Item = u64> {
        self.outcomes.iter().chain(&self.values).copied()
    }

    pub(crate) fn add_counts(&mut self, others: impl IntoIterator<Item = u64>) {
        let counts = self.outcomes.iter_mut().chain(&mut self.values);
        for (count, more) in counts.zip(others) {
            *count += more;
        }
    }

    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.outcomes.iter().sum()
    }

    /// How many of them had this outcome.
    pub fn count(&self, outcome: Outcome) -> u64 {
        self.outcomes[outcome as usize]
    }

    /// The part of the games that had this outcome, or 0 before the first game.
    pub fn share(&self, outcome: Outcome) -> f64 {
        self.count(outcome) as f64 / self.games().max(1) as f64
    }

    /// The 95% Wilson interval around the outcome's share.
    pub fn interval(&self, outcome: Outcome) -> RangeInclusive<f64> {
        let (count, games) = (self.count(outcome) as f64, self.games() as f64);
        let z_squared = Self::Z_95 * Self::Z_95;
        let spread = count * (1.0 - self.share(outcome)) + z_squared / 4.0;
        let bound = |z: f64| (count + z_squared / 2.0 + z * spread.sqrt()) / (games + z_squared);
        // The ends are stated, so that rounding cannot leave a share of 0 or 1 outside.
        let low = if count == 0.0 {
            0.0
        } else {
            bound(-Self::Z_95)
        };
        let high = if count == games {
            1.0
        } else {
            bound(Self::Z_95)
        };
        low..=high
    }

    /// How many games had each value, in the order of the distribution's entries.
    pub fn value_counts(&self) -> &[u64] {
        &self.values
    }

    /// The same as shares.
    pub fn distribution(&self) -> Distribution {
        let games = self.games().max(1) as f64;
        let shares = self.values.iter().map(|&count| count as f64 / games);
        Distribution::new(self.measure, self.lowest, shares.collect())
    }
}
