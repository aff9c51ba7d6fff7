//! `oddsbox compare`.

use anyhow::{Error, Result};
use indicatif::ProgressBar;
use oddsbox::app::lessons::compare::Comparison;
use oddsbox::games::Outcome;
use rayon::prelude::*;

use crate::cli::{Format, Output};
use crate::terminal::table::under_title;

pub fn run(mut comparison: Comparison, output: &Output) -> Result<()> {
    comparison.ensure_solvable().map_err(Error::msg)?;
    super::check_plot(output.plot.as_deref())?;
    let bar = ProgressBar::new(comparison.rows.len() as u64);
    comparison
        .rows
        .par_iter_mut()
        .with_max_len(1)
        .for_each(|row| {
            row.chances = row
                .setup
                .odds()
                .ok()
                .map(|odds| Outcome::ALL.map(|outcome| odds.probability(outcome)));
            bar.inc(1);
        });
    bar.finish_and_clear();
    let text = match output.format {
        Format::Text => under_title(&comparison, &comparison.table(true)),
        Format::Json => comparison.json(),
        Format::Csv => comparison.csv(),
    };
    super::publish(&text, &comparison, output)
}
