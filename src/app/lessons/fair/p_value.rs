//! The chance that a fair die's chi-square is at least that of some counts.

use libm::{erfc, lgamma};

use crate::chance::Seed;

/// The most additions to spend on an exact value: about 0.1 s, and on the page about one frame.
const MOST_WORK: usize = if cfg!(target_family = "wasm") {
    20_000_000
} else {
    150_000_000
};
/// The textbooks' rule for when the chi-square distribution is near enough.
const LEAST_EXPECTED: u64 = 5;
const DRAWS: u64 = 5_000_000;

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    Exact,
    ChiSquare,
    Simulated,
}

impl Method {
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Exact => "The p-value is exact: it adds up every way that the rolls can fall.",
            Self::ChiSquare => {
                "The p-value is approximate: it is from the chi-square distribution."
            }
            Self::Simulated => {
                "The p-value is approximate: it is the share among simulated fair dice."
            }
        }
    }
}

pub fn of(counts: &[u64]) -> (f64, Method) {
    match exact(counts) {
        Some(p_value) => (p_value.min(1.0), Method::Exact),
        None if counts.iter().sum::<u64>() >= LEAST_EXPECTED * counts.len() as u64 => {
            (approximate(counts), Method::ChiSquare)
        }
        None => (simulated(counts), Method::Simulated),
    }
}

pub fn chi_square(counts: &[u64]) -> f64 {
    let (sides, rolls) = (counts.len() as u128, u128::from(counts.iter().sum::<u64>()));
    (sides * u128::from(squares(counts, 0)) - rolls * rolls) as f64 / rolls as f64
}

/// With the rolls fixed, chi-square grows with this, whatever the `middle`.
fn squares(counts: &[u64], middle: u64) -> u64 {
    counts
        .iter()
        .map(|count| count.abs_diff(middle).pow(2))
        .sum()
}

/// Deals the rolls out face by face. It follows each way for as long as its squares are below the die's own,
/// by how many rolls it has left, and adds up the chance of the others. None if that is too much work.
fn exact(counts: &[u64]) -> Option<f64> {
    let rolls = usize::try_from(counts.iter().sum::<u64>())
        .ok()
        .filter(|&rolls| rolls <= 100_000)?;
    let middle = rolls / counts.len();
    let own = usize::try_from(squares(counts, middle as u64))
        .ok()
        .filter(|&own| own <= 100_000)?;
    if own == 0 {
        return Some(1.0);
    }
    let log_factorials = Vec::from_iter((0..=rolls).map(|n| lgamma(n as f64 + 1.0)));
    let (mut ways, mut beyond, mut work) = (vec![Vec::new(); rolls + 1], 0.0, 0);
    ways[rolls] = vec![0.0; own];
    ways[rolls][0] = 1.0;
    for faces in (1..=counts.len()).rev() {
        let mut next = vec![Vec::new(); rolls + 1];
        let (log_hit, log_miss) = (-(faces as f64).ln(), (1.0 - 1.0 / faces as f64).ln());
        for (left, chances) in ways
            .iter()
            .enumerate()
            .filter(|(_, chances)| !chances.is_empty())
        {
            let total: f64 = chances.iter().sum();
            // The last face takes all that is left.
            for count in if faces == 1 { left } else { 0 }..=left {
                let orders =
                    log_factorials[left] - log_factorials[count] - log_factorials[left - count];
                let chance = if faces == 1 {
                    1.0
                } else {
                    (orders + count as f64 * log_hit + (left - count) as f64 * log_miss).exp()
                };
                let square = count.abs_diff(middle).saturating_pow(2);
                if square >= own {
                    (beyond, work) = (beyond + chance * total, work + 20);
                    continue;
                }
                let (staying, leaving) = chances.split_at(own - square);
                beyond += chance * leaving.iter().sum::<f64>();
                next[left - count].resize(own, 0.0);
                for (sum, way) in next[left - count][square..].iter_mut().zip(staying) {
                    *sum += chance * way;
                }
                work += own + 20;
            }
            if work > MOST_WORK {
                return None;
            }
        }
        ways = next;
    }
    Some(beyond)
}

/// The upper tail of the chi-square distribution, by Abramowitz and Stegun 26.4.4 and 26.4.5.
pub fn approximate(counts: &[u64]) -> f64 {
    let (freedom, half) = (counts.len() - 1, chi_square(counts) / 2.0);
    if half == 0.0 {
        return 1.0;
    }
    let (first_power, start) = if freedom % 2 == 0 {
        (0.0, 0.0)
    } else {
        (0.5, erfc(half.sqrt()))
    };
    let term = |power: f64| (power * half.ln() - half - lgamma(power + 1.0)).exp();
    (0..freedom / 2)
        .fold(start, |sum, place| sum + term(first_power + place as f64))
        .min(1.0)
}

/// The die itself counts as one of the fair ones, so that the share is never 0.
fn simulated(counts: &[u64]) -> f64 {
    let (rolls, own, mut chance) = (
        counts.iter().sum::<u64>(),
        squares(counts, 0),
        Seed::Split(0).generator(),
    );
    let dice = DRAWS / (rolls + counts.len() as u64);
    let is_as_uneven = |_: &u64| {
        let mut fair = vec![0; counts.len()];
        (0..rolls).for_each(|_| fair[chance.next_int(counts.len() as u32) as usize] += 1);
        squares(&fair, 0) >= own
    };
    ((0..dice).filter(is_as_uneven).count() + 1) as f64 / (dice + 1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_exact_value_is_the_share_of_all_sequences_of_rolls() {
        let tally = |sequence: u64| {
            let mut counts = [0; 4];
            (0..7).for_each(|roll| counts[(sequence >> (2 * roll)) as usize % 4] += 1);
            counts
        };
        let all = Vec::from_iter((0..4_u64.pow(7)).map(|sequence| chi_square(&tally(sequence))));
        for counts in [[7, 0, 0, 0], [2, 2, 2, 1], [4, 1, 2, 0], [3, 3, 1, 0]] {
            let share = all.iter().filter(|&&it| it >= chi_square(&counts)).count() as f64
                / all.len() as f64;
            assert!(
                (exact(&counts).unwrap() - share).abs() < 1e-12,
                "{counts:?}"
            );
            assert!((simulated(&counts) - share).abs() < 0.005, "{counts:?}");
        }
    }

    /// Tables put 2% beyond 13.388 for five degrees of freedom, and for two the tail is exp(-x / 2).
    #[test]
    fn the_approximate_value_is_that_of_the_tables() {
        assert!((approximate(&[5, 8, 9, 8, 10, 20]) - 0.0199).abs() < 1e-4);
        assert!((approximate(&[10, 20, 30]) - (-5.0_f64).exp()).abs() < 1e-12);
        assert_eq!(of(&[400_000, 401_000]).1, Method::ChiSquare);
    }
}
