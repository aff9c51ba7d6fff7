//! `oddsbox stats`.

use anyhow::Result;
use oddsbox::app::catalog::Setup;
use oddsbox::app::history::stats::{self, Block, Gatherer};

use super::history::{print, read};
use crate::cli::{Filter, Format};
use crate::console::BOLD;

pub fn run(filter: &Filter) -> Result<()> {
    let mut gatherer = Gatherer::default();
    read(filter.game, |record| gatherer.add(&record))?;
    let all = gatherer.finish(Setup::quick_odds);
    let output = match filter.format {
        Format::Text => text(&all),
        Format::Json => stats::json(&all),
        Format::Csv => stats::csv(&all),
    };
    print(&output, all.is_empty(), filter)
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
