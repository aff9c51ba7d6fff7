//! The running share of wins, as the SVG and the window both draw it.

use std::ops::Range;

use super::decimals_for;
use super::run::Sample;
use crate::games::Outcome;
use crate::odds::Odds;
use crate::simulate::Tally;
use crate::wording::{grouped, percent};

pub const X_LABEL: &str = "Games played (logarithmic scale)";
pub const Y_LABEL: &str = "Share that you win";
pub const BAND_LABEL: &str = "Where 95% of runs are";

/// Each x is the logarithm of a number of games, and each y a percentage.
pub struct Convergence {
    pub shares: Vec<(f64, f64)>,
    pub shares_label: String,
    /// The exact value or, where that is unknown, the final share.
    pub target: f64,
    pub target_label: String,
    /// x, low and high.
    pub band: Vec<(f64, f64, f64)>,
    pub x_range: Range<f64>,
    pub y_range: Range<f64>,
}

impl Convergence {
    pub fn new(sample: &Sample, exact: Option<&Odds>) -> Self {
        let (games, share) = (sample.tally.games(), sample.tally.share(Outcome::Player));
        let shown = |chance| percent(chance, decimals_for(games));
        let (target, kind) = match exact {
            Some(odds) => (odds.probability(Outcome::Player), "Exact"),
            None => (share, "Final share"),
        };
        // The first few games swing so widely that the rest would be a flat line.
        let first = if games >= 1000 { 10 } else { 1 };
        let trace = sample.trace.iter().copied().chain([(games, share)]);
        let shares: Vec<(f64, f64)> = trace
            .filter(|&(games, _)| games >= first)
            .map(|(games, share)| ((games as f64).log10(), 100.0 * share))
            .collect();
        let x_range = (first as f64).log10()..(sample.games_wanted as f64).log10().max(1.0);
        let band: Vec<(f64, f64, f64)> = (0..=200)
            .map(|step| {
                let x = x_range.start + (x_range.end - x_range.start) * f64::from(step) / 200.0;
                let error = Tally::Z_95 * (target * (1.0 - target) / 10_f64.powf(x)).sqrt();
                (
                    x,
                    100.0 * (target - error).max(0.0),
                    100.0 * (target + error).min(1.0),
                )
            })
            .collect();
        let ys = || {
            shares
                .iter()
                .map(|point| point.1)
                .chain([band[0].1, band[0].2])
        };
        let (low, high) = (ys().fold(100.0, f64::min), ys().fold(0.0, f64::max));
        Self {
            y_range: (low - 5.0).max(-1.0)..(high + 5.0).min(101.0),
            x_range,
            shares,
            shares_label: format!("Simulated: {}", shown(share)),
            target: 100.0 * target,
            target_label: format!("{kind}: {}", shown(target)),
            band,
        }
    }
}

/// The label of a whole x: `100`, `10k`, `1M`.
pub fn games_label(x: f64) -> String {
    let power = x.round() as u32;
    let (unit, suffix) = match power {
        ..4 => (0, ""),
        4..6 => (3, "k"),
        6..9 => (6, "M"),
        9..12 => (9, "B"),
        _ => (12, "T"),
    };
    grouped(10_u64.saturating_pow(power - unit)) + suffix
}
