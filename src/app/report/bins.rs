//! A distribution as a handful of bars.

use crate::distribution::{Distribution, Entry, Measure};
use crate::games::Outcome;

/// A tail that holds less than this gets no bars of its own.
const NEGLIGIBLE: f64 = 0.0005;

pub struct Bin {
    pub low: i32,
    pub high: i32,
    pub probability: f64,
    pub at_least: f64,
    pub label: String,
    /// For a margin: whose side of 0 the bin is on.
    pub outcome: Option<Outcome>,
}

impl Bin {
    pub fn middle(&self) -> f64 {
        f64::from(self.low + self.high) / 2.0
    }

    pub fn width(&self) -> f64 {
        f64::from(self.high - self.low + 1)
    }
}

/// At most `most` bins (5 or more), all equally wide. The outer two also take what lies beyond them.
pub fn bins(distribution: &Distribution, most: usize) -> Vec<Bin> {
    let entries = distribution.entries();
    let (first, last) = match entries.len() > most {
        true => (likely_end(entries.iter()), likely_end(entries.iter().rev())),
        false => (entries[0].value, entries[entries.len() - 1].value),
    };
    // A margin's middle bin is centred on 0, so that a fair game looks symmetric.
    let is_margin = distribution.measure() == Measure::Margin;
    let origin = |width: i32| if is_margin { -width / 2 } else { first };
    let index = |value: i32, width: i32| (value - origin(width)).div_euclid(width);
    let width = (1..)
        .step_by(if is_margin { 2 } else { 1 })
        .find(|&width| index(last, width) - index(first, width) < most as i32)
        .unwrap_or(1);
    let place = |entry: &Entry| index(entry.value.clamp(first, last), width);

    let bin = |members: &[Entry]| {
        let low = origin(width) + place(&members[0]) * width;
        let high = low + width - 1;
        let outcome = match (low, high) {
            (1.., _) => Outcome::Player,
            (_, ..0) => Outcome::Computer,
            _ => Outcome::Tie,
        };
        Bin {
            low,
            high,
            probability: members.iter().map(|entry| entry.probability).sum(),
            at_least: members[0].at_least,
            label: label(members, low, high),
            outcome: is_margin.then_some(outcome),
        }
    };
    entries
        .chunk_by(|a, b| place(a) == place(b))
        .map(bin)
        .collect()
}

/// What `distribution` has in each of the `bins` of another one.
pub fn shares_in(bins: &[Bin], distribution: &Distribution) -> Vec<f64> {
    let mut shares = vec![0.0; bins.len()];
    for entry in distribution.entries() {
        shares[bins
            .partition_point(|bin| bin.high < entry.value)
            .min(bins.len() - 1)] += entry.probability;
    }
    shares
}

/// The first value, from this end, that is not part of a negligible tail.
fn likely_end<'a>(mut entries: impl Iterator<Item = &'a Entry>) -> i32 {
    let mut tail = 0.0;
    let end = entries.find(|entry| {
        tail += entry.probability;
        tail >= NEGLIGIBLE
    });
    end.map_or(0, |entry| entry.value)
}

fn label(members: &[Entry], low: i32, high: i32) -> String {
    let occurring = || members.iter().filter(|entry| entry.probability > 0.0);
    let (from, to) = (
        low.max(members[0].value),
        high.min(members[members.len() - 1].value),
    );
    if occurring().any(|entry| entry.value < low) {
        format!("{to} or less")
    } else if occurring().any(|entry| entry.value > high) {
        format!("{from} or more")
    } else if from == to {
        from.to_string()
    } else {
        format!("{from} to {to}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dice::Rules;

    #[test]
    fn bins_are_few_symmetric_and_lose_nothing() {
        for (rounds, most) in [(1, 5), (25, 9), (25, 31), (25, 51), (3000, 20)] {
            let odds = crate::odds::dice(Rules::new(rounds, 6).unwrap());
            let bins = bins(odds.distribution(), most);
            assert!(bins.len() <= most);
            let total: f64 = bins.iter().map(|bin| bin.probability).sum();
            assert!((total - 1.0).abs() < 1e-12);
            for (left, right) in bins.iter().zip(bins.iter().rev()) {
                assert!(
                    left.low == -right.high && (left.probability - right.probability).abs() < 1e-12
                );
            }
        }
    }
}
