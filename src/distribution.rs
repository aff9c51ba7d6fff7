//! The spread of one number over many games, exact or sampled.

/// The number that a game's distribution is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    /// Dice: the player's round wins less the computer's.
    Margin,
    /// Guess: the guesses used. A lost game used them all.
    Guesses,
    /// Random: the turns scored.
    Turns,
}

impl Measure {
    /// `margin`, `guesses` or `turns`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Margin => "margin",
            Self::Guesses => "guesses",
            Self::Turns => "turns",
        }
    }
}

/// One value of a [`Distribution`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    /// The value.
    pub value: i32,
    /// Its probability, or its share of a simulation's games.
    pub probability: f64,
    /// The same for this value and all higher ones together.
    pub at_least: f64,
}

/// How likely each value of a [`Measure`] is.
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    measure: Measure,
    entries: Vec<Entry>,
}

impl Distribution {
    /// From the probabilities of `first`, `first + 1`, and so on.
    pub(crate) fn new(measure: Measure, first: i32, probabilities: Vec<f64>) -> Self {
        let entry = |(value, probability)| Entry {
            value,
            probability,
            at_least: 0.0,
        };
        let mut entries: Vec<Entry> = (first..).zip(probabilities).map(entry).collect();
        let mut total = 0.0;
        for entry in entries.iter_mut().rev() {
            total += entry.probability;
            entry.at_least = total;
        }
        // Rounding leaves the total a hair off 1, yet "at least the lowest value" is certain.
        let mut below = 0.0;
        for entry in entries.iter_mut().filter(|_| total > 0.0) {
            entry.at_least = unless_certain(entry.at_least / total, below);
            below += entry.probability;
        }
        let occurring = entries
            .iter()
            .filter(|entry| entry.probability > 0.0)
            .count();
        for entry in entries.iter_mut().filter(|_| occurring > 1) {
            entry.probability = entry.probability.min(ALMOST_CERTAIN);
        }
        Self { measure, entries }
    }

    /// What the values are.
    pub fn measure(&self) -> Measure {
        self.measure
    }

    /// Every value within the rules' bounds, lowest first, even those that never occur.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The average value.
    pub fn mean(&self) -> f64 {
        // Each side is added up from zero outwards, so that a symmetric spread gives exactly 0.
        let (below, above) = self
            .entries
            .split_at(self.entries.partition_point(|entry| entry.value < 0));
        let moment = |entry: &Entry| f64::from(entry.value) * entry.probability;
        above.iter().map(moment).sum::<f64>() + below.iter().rev().map(moment).sum::<f64>()
    }

    /// The standard deviation.
    pub fn sd(&self) -> f64 {
        let mean = self.mean();
        let square = |entry: &Entry| (f64::from(entry.value) - mean).powi(2) * entry.probability;
        self.entries.iter().map(square).sum::<f64>().sqrt()
    }
}

pub(crate) const ALMOST_CERTAIN: f64 = 1.0_f64.next_down();

/// Keeps rounding from making `probability` 1 while there is an `alternative`, however unlikely.
pub(crate) fn unless_certain(probability: f64, alternative: f64) -> f64 {
    if alternative > 0.0 {
        probability.min(ALMOST_CERTAIN)
    } else {
        probability
    }
}
