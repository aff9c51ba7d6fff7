//! One result type for exact odds and simulations, and its text, JSON, CSV and SVG.

pub mod bins;
pub mod convergence;
pub mod data;
pub mod svg;
pub mod text;

use oddsbox::distribution::{Distribution, Measure};
use oddsbox::games::Outcome;
use oddsbox::odds::{Odds, TooLarge};
use oddsbox::wording::{count, grouped};

use crate::plan::Plan;
use crate::sampling::Sample;

pub struct Report {
    pub plan: Plan,
    pub findings: Findings,
}

pub enum Findings {
    Exact {
        odds: Odds,
        /// Another strategy to compare with.
        contrast: Option<Box<(Plan, Odds)>>,
    },
    Sampled {
        sample: Sample,
        exact: Option<Odds>,
    },
}

impl Report {
    pub fn exact(plan: Plan, with_contrast: bool) -> Result<Self, TooLarge> {
        let odds = plan.odds()?;
        let contrast = match plan.contrast().filter(|_| with_contrast) {
            Some(other) => Some(Box::new((other, other.odds()?))),
            None => None,
        };
        let findings = Findings::Exact { odds, contrast };
        Ok(Self { plan, findings })
    }

    pub fn distribution(&self) -> Distribution {
        match &self.findings {
            Findings::Exact { odds, .. } => odds.distribution().clone(),
            Findings::Sampled { sample, .. } => sample.tally.distribution(),
        }
    }

    pub fn title(&self) -> String {
        let game = self.plan.rules().kind().title();
        match &self.findings {
            Findings::Exact { .. } => format!("{game}: the exact odds"),
            Findings::Sampled { sample, .. } if sample.is_partial() => format!(
                "{game}: partial result, {} of {}",
                grouped(sample.tally.games()),
                count(sample.games_wanted, "game")
            ),
            Findings::Sampled { sample, .. } => {
                format!("{game}: {}", count(sample.tally.games(), "simulated game"))
            }
        }
    }

    pub fn subtitle(&self) -> String {
        let rules = self.plan.rules();
        match &self.findings {
            Findings::Exact { .. } => rules.to_string(),
            Findings::Sampled { sample, .. } => format!("{rules}; seed {}", sample.seed),
        }
    }
}

pub fn outcome_label(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Player => "You win",
        Outcome::Computer => "Computer wins",
        Outcome::Tie => "Tie",
    }
}

pub fn measure_label(measure: Measure) -> &'static str {
    match measure {
        Measure::Margin => "Your round wins minus the computer's",
        Measure::Guesses => "Guesses used",
        _ => "Turns played",
    }
}

/// `Turns with best: mean 4.376, standard deviation 3.937`.
pub fn distribution_heading(plan: Plan, distribution: &Distribution) -> String {
    let rounded = |number: f64| (number * 1000.0).round() / 1000.0 + 0.0; // + 0.0 turns -0 into 0
    let (mean, sd) = (rounded(distribution.mean()), rounded(distribution.sd()));
    let label = measure_label(distribution.measure());
    let strategy = plan
        .strategy()
        .map(|name| format!(" with {name}"))
        .unwrap_or_default();
    format!("{label}{strategy}: mean {mean}, standard deviation {sd}")
}

/// Decimals of a percentage that are enough to show the sampling error of so many games.
pub fn decimals_for(games: u64) -> usize {
    (games.max(1).ilog10() as usize / 2).clamp(1, 5)
}

/// A mark on an axis of percentages.
pub fn axis_percent(value: f64) -> String {
    match (value * 100.0).round() / 100.0 {
        0.0 => "0%".to_owned(),
        rounded @ 0.0..=100.0 => format!("{rounded}%"),
        _ => String::new(),
    }
}
