//! `oddsbox pool`.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use oddsbox::app::lessons::pool::{self, NO_GAME, Pool};
use oddsbox::app::report::{Report, data};

use crate::cli::{Format, PoolOptions};
use crate::lines::Lines;
use crate::{console, terminal};

/// A form's whole export may be one line.
const LONGEST_LINE: usize = 64 << 20;

pub fn run(options: &PoolOptions) -> Result<()> {
    let output = &options.output;
    super::check_plot(output.plot.as_deref())?;
    let mut pool = Pool::default();
    for path in &options.files {
        if !read(path, &mut pool).with_context(|| format!("cannot read {}", path.display()))? {
            console::warning(format_args!("{} {NO_GAME}", name(path)));
        }
    }
    let reports = reports(&pool);
    if let Some((lines, places)) = pool.passed_over().filter(|_| !reports.is_empty()) {
        console::note(format_args!("{lines}: {places}"));
    }
    let Some(largest) = reports.first() else {
        bail!("there is no game to pool");
    };
    let text = match output.format {
        Format::Text => reports
            .iter()
            .map(|report| terminal::report::render(report, console::columns()))
            .collect::<Vec<_>>()
            .join("\n"),
        Format::Json => data::json_of_all(&reports),
        Format::Csv => data::csv_of_all(&reports),
    };
    super::publish(&text, largest, output)
}

/// Warns of what was left out. A chart is of the first, which has the most games.
pub fn reports(pool: &Pool) -> Vec<Report> {
    pool.warnings().iter().for_each(console::warning);
    pool.groups()
        .into_iter()
        .map(|(rules, group)| pool::report(rules, group, rules.with_best_play().quick_odds()))
        .collect()
}

fn name(path: &Path) -> String {
    if path == "-" {
        "the input".to_owned()
    } else {
        path.display().to_string()
    }
}

fn read(path: &Path, pool: &mut Pool) -> Result<bool> {
    let bytes: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let (mut lines, mut failure) = (Lines::new(BufReader::new(bytes), LONGEST_LINE), None);
    let has_games = pool.read(
        &name(path),
        std::iter::from_fn(|| {
            lines
                .next_line()
                .map_err(|error| failure = Some(error))
                .ok()?
        }),
    );
    failure.map_or(Ok(has_games), |error| Err(error.into()))
}
