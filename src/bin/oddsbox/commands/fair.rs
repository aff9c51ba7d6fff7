//! `oddsbox fair`.

use std::io;

use anyhow::{Context, Error, Result};
use oddsbox::app::lessons::fair::{Fairness, USUAL_SIDES, rolls};

use crate::cli::{FairOptions, Format};
use crate::terminal::table::under_title;
use crate::{console, store};

pub fn run(options: &FairOptions) -> Result<()> {
    let output = &options.output;
    super::check_plot(output.plot.as_deref())?;
    let tested = Fairness::of(counts(options)?).map_err(Error::msg)?;
    let text = match output.format {
        Format::Text => format!(
            "{}{}\n",
            under_title(&tested, &tested.table()),
            textwrap::fill(&tested.meaning(), console::columns())
        ),
        Format::Json => tested.json(),
        Format::Csv => tested.csv(),
    };
    super::publish(&text, &tested, output)
}

fn counts(options: &FairOptions) -> Result<Vec<u64>> {
    let sides = options.sides.map(|sides| sides as usize);
    let Some(path) = &options.file else {
        let counts = options.counts.clone().unwrap_or_default();
        let faces = counts.len();
        anyhow::ensure!(
            sides.is_none_or(|sides| sides == faces),
            "--counts has {faces} faces, so leave --sides out, or give a count for each face"
        );
        return Ok(counts);
    };
    let text = match path == "-" {
        true => store::text_from(io::stdin()).context("cannot read the input")?,
        false => store::read_text(path)?,
    };
    rolls::count(&text, sides.unwrap_or(USUAL_SIDES)).map_err(Error::msg)
}
