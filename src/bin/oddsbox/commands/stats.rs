//! `oddsbox stats`.

use anyhow::{Context, Result};
use oddsbox::app::catalog::Setup;
use oddsbox::app::history::stats::{self, Block, Gatherer};
use oddsbox::app::lessons::pool::Pool;

use super::history::{print, read};
use crate::cli::{Format, StatsOptions};
use crate::console::BOLD;

pub fn run(StatsOptions { filter, plot }: &StatsOptions) -> Result<()> {
    super::check_plot(plot.as_deref())?;
    let mut pool = plot.as_ref().map(|_| Pool::default());
    let mut gatherer = Gatherer::default();
    read(filter.game, |record| {
        gatherer.add(&record);
        pool.iter_mut().for_each(|pool| pool.add_record(&record));
    })?;
    let all = gatherer.finish(Setup::quick_odds);
    let output = match filter.format {
        Format::Text => text(&all),
        Format::Json => stats::json(&all),
        Format::Csv => stats::csv(&all),
    };
    let printed = print(&output, all.is_empty(), filter);
    if let Some(pool) = pool {
        let reports = super::pool::reports(&pool);
        super::save_plot(
            plot.as_deref(),
            reports.first().context("there is no game to plot")?,
        )?;
    }
    printed
}

fn text(blocks: &[Block]) -> String {
    let section = |block: &Block| {
        let rules = block.rules();
        let unaided = block
            .unaided()
            .map(|stats| [stats.summary(), stats.streaks(), stats.best()]);
        let lines = unaided.into_iter().flatten().chain(block.aided());
        let lines: String = lines.map(|line| format!("  {line}\n")).collect();
        format!("{BOLD}{}{BOLD:#}: {rules}\n{lines}", rules.kind().title())
    };
    blocks.iter().map(section).collect::<Vec<_>>().join("\n")
}
