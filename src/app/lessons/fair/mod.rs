//! Is this die fair? How often a fair die would look at least as uneven.

mod mystery;
mod p_value;
mod plot;
pub mod rolls;

pub use mystery::Mystery;
pub use p_value::Method;
use serde_json::json;

use super::Rows;
use crate::app::rows;
use crate::wording::{count, grouped, percent};

pub const USUAL_SIDES: usize = 6;
pub const SIDES: std::ops::RangeInclusive<u64> = 2..=1000;
pub const MOST_ROLLS: u64 = 1_000_000_000;
/// The usual line between a result that is a sign of something and one that is not.
const SURPRISING: f64 = 0.05;

#[derive(Clone, Debug, PartialEq)]
pub struct Fairness {
    /// For each face, from 1.
    counts: Vec<u64>,
    pub chi_square: f64,
    pub p_value: f64,
    pub method: Method,
}

impl Fairness {
    pub fn of(counts: Vec<u64>) -> Result<Self, String> {
        if !SIDES.contains(&(counts.len() as u64)) {
            return Err(format!(
                "give a count for each face, of which a die has {} to {}",
                SIDES.start(),
                grouped(*SIDES.end())
            ));
        }
        match counts
            .iter()
            .fold(0_u64, |sum, &count| sum.saturating_add(count))
        {
            0 => Err("there is no roll to test".into()),
            1..=MOST_ROLLS => {
                let (p_value, method) = p_value::of(&counts);
                Ok(Self {
                    chi_square: p_value::chi_square(&counts),
                    p_value,
                    method,
                    counts,
                })
            }
            _ => Err(format!(
                "the test takes at most {} rolls",
                grouped(MOST_ROLLS)
            )),
        }
    }

    fn rolls(&self) -> u64 {
        self.counts.iter().sum()
    }

    fn expected(&self) -> f64 {
        self.rolls() as f64 / self.counts.len() as f64
    }

    pub fn figures(&self) -> String {
        let p_value = match self.p_value {
            ..0.0001 => "below 0.0001".to_owned(),
            p_value => format!("{p_value:.4}"),
        };
        format!("Chi-square {:.2}, p-value {p_value}", self.chi_square)
    }

    pub fn meaning(&self) -> String {
        let lesson = match self.p_value < SURPRISING {
            true => "That is rare, so there is reason to doubt this die.",
            false => {
                "That is no sign of a bias, but it does not rule one out: more rolls can show a smaller one."
            }
        };
        format!(
            "A fair die would look at least this uneven {} of the time. {lesson}",
            percent(self.p_value, 1)
        )
    }

    pub fn table(&self) -> Rows {
        let row = |(face, &count): (u64, &u64)| {
            vec![
                face.to_string(),
                grouped(count),
                format!("{:.1}", self.expected()),
            ]
        };
        let headings = ["Face", "Count", "A fair die expects"]
            .map(String::from)
            .to_vec();
        [headings]
            .into_iter()
            .chain((1..).zip(&self.counts).map(row))
            .collect()
    }

    pub fn json(&self) -> String {
        rows::json(&json!({
            "sides": self.counts.len(), "rolls": self.rolls(), "counts": self.counts,
            "chi_square": self.chi_square, "p_value": self.p_value, "method": self.method.to_string(),
        }))
    }

    pub fn csv(&self) -> String {
        let row = |(face, count): (u64, &u64)| {
            json!({
                "face": face, "count": count, "expected": self.expected(),
                "chi_square": self.chi_square, "p_value": self.p_value, "method": self.method.to_string(),
            })
        };
        rows::csv(
            "face,count,expected,chi_square,p_value,method",
            (1..).zip(&self.counts).map(row),
        )
    }

    fn subject(&self) -> String {
        format!(
            "{} of a die with {} sides",
            count(self.rolls(), "roll"),
            self.counts.len()
        )
    }
}
