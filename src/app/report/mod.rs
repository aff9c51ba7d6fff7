//! One result type for exact odds and simulations, and its JSON, CSV and SVG.

pub mod bins;
pub mod convergence;
pub mod data;
pub mod likelihood;
pub mod parcel;
pub(crate) mod plots;
pub mod run;
pub mod svg;

use run::Sample;

use crate::app::catalog::{Rules, Setup};
use crate::distribution::Distribution;
use crate::games::Outcome;
use crate::odds::{Odds, TooLarge};
use crate::simulate::Tally;
use crate::wording::{count, percent};

const NO_EXACT_ODDS: &str =
    "For these rules the exact odds are too much work to add; see `oddsbox odds`.";

pub struct Report {
    pub setup: Setup,
    pub findings: Findings,
}

pub enum Findings {
    Exact {
        odds: Odds,
        /// Another strategy to compare with.
        contrast: Option<Box<(Setup, Odds)>>,
        /// The value of a game that was just played.
        mark: Option<i32>,
    },
    Sampled {
        sample: Sample,
        exact: Option<Odds>,
    },
    /// Games that people played.
    Pooled {
        group: Group,
        exact: Option<Odds>,
    },
}

#[derive(Clone, PartialEq)]
pub struct Group {
    pub tally: Tally,
    /// How many of the games had a hint or a chosen seed.
    pub aided: u64,
    /// In a live class's file.
    pub round: Option<usize>,
}

impl Group {
    pub fn new(rules: Rules) -> Self {
        let tally = rules.with_best_play().simulation(0).tally().clone();
        Self {
            tally,
            aided: 0,
            round: None,
        }
    }

    pub fn add(&mut self, outcome: Outcome, value: i32, is_aided: bool) {
        self.tally.add_outcome(outcome, 1);
        self.tally.add_value(value, 1);
        self.aided += u64::from(is_aided);
    }
}

impl Report {
    pub fn exact(setup: Setup, with_contrast: bool) -> Result<Self, TooLarge> {
        let odds = setup.odds()?;
        let contrast = match setup.contrast().filter(|_| with_contrast) {
            Some(other) => Some(Box::new((other, other.odds()?))),
            None => None,
        };
        let findings = Findings::Exact {
            odds,
            contrast,
            mark: None,
        };
        Ok(Self { setup, findings })
    }

    pub fn distribution(&self) -> Distribution {
        match &self.findings {
            Findings::Exact { odds, .. } => odds.distribution().clone(),
            Findings::Sampled { sample, .. } => sample.tally.distribution(),
            Findings::Pooled { group, .. } => group.tally.distribution(),
        }
    }

    /// What there is to say below the figures.
    pub fn remarks(&self) -> Vec<String> {
        match &self.findings {
            Findings::Exact { contrast, .. } => [self.setup]
                .into_iter()
                .chain(contrast.iter().map(|contrast| contrast.0))
                .map(Setup::explanation)
                .collect(),
            Findings::Sampled { exact, .. } => [self.setup.explanation()]
                .into_iter()
                .chain(exact.is_none().then(|| NO_EXACT_ODDS.to_owned()))
                .collect(),
            Findings::Pooled { group, exact } => vec![
                exact.as_ref().map_or(NO_EXACT_ODDS.to_owned(), |odds| {
                    likelihood::against_chance(self.setup, &group.tally, odds)
                }),
                format!(
                    "{} had a hint or a chosen seed.",
                    count(group.aided, "game")
                ),
            ],
        }
    }

    pub fn heading_of_distribution(&self) -> String {
        // People need not have followed the strategy.
        let strategy = self
            .setup
            .strategy_name()
            .filter(|_| !matches!(self.findings, Findings::Pooled { .. }));
        heading_with(self.setup, strategy, &self.distribution())
    }

    pub fn chance_label(&self) -> &'static str {
        match self.findings {
            Findings::Exact { .. } => "Chance",
            Findings::Sampled { .. } | Findings::Pooled { .. } => "Share",
        }
    }

    pub fn title(&self) -> String {
        let game = self.setup.rules().kind().title();
        match &self.findings {
            Findings::Exact { .. } => format!("{game}: the exact odds"),
            Findings::Pooled { group, .. } => {
                let round = group
                    .round
                    .map(|round| format!("Round {round}, "))
                    .unwrap_or_default();
                format!(
                    "{round}{game}: {} played",
                    count(group.tally.games(), "game")
                )
            }
            Findings::Sampled { sample, .. } if sample.is_partial() => {
                format!("{game}: partial result, {}", sample.progress())
            }
            Findings::Sampled { sample, .. } => {
                format!("{game}: {}", count(sample.tally.games(), "simulated game"))
            }
        }
    }

    pub fn subtitle(&self) -> String {
        let rules = self.setup.rules();
        match &self.findings {
            Findings::Exact { .. } | Findings::Pooled { .. } => rules.to_string(),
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

pub fn measure_label(setup: Setup) -> &'static str {
    setup.rules().kind().description().measure_label
}

/// `Turns with best: mean 4.376, standard deviation 3.937`.
pub fn distribution_heading(setup: Setup, distribution: &Distribution) -> String {
    heading_with(setup, setup.strategy_name(), distribution)
}

fn heading_with(setup: Setup, strategy: Option<String>, distribution: &Distribution) -> String {
    let rounded = |number: f64| (number * 1000.0).round() / 1000.0 + 0.0; // + 0.0 turns -0 into 0
    let (mean, sd) = (rounded(distribution.mean()), rounded(distribution.sd()));
    let label = measure_label(setup);
    let strategy = strategy
        .map(|name| format!(" with {name}"))
        .unwrap_or_default();
    format!("{label}{strategy}: mean {mean}, standard deviation {sd}")
}

/// Decimals of a percentage that are enough to show the sampling error of so many games.
pub fn decimals_for(games: u64) -> usize {
    (games.max(1).ilog10() as usize / 2).clamp(1, 5)
}

/// `36.6% to 55.7%`: the 95% interval of an outcome's share.
pub fn interval(tally: &Tally, outcome: Outcome) -> String {
    let (low, high) = tally.interval(outcome).into_inner();
    let decimals = decimals_for(tally.games());
    format!("{} to {}", percent(low, decimals), percent(high, decimals))
}

/// A mark on an axis of percentages.
pub fn axis_percent(value: f64) -> String {
    match (value * 100.0).round() / 100.0 {
        0.0 => "0%".to_owned(),
        rounded @ 0.0..=100.0 => format!("{rounded}%"),
        _ => String::new(),
    }
}
