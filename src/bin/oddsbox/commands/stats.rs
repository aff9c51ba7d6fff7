//! `oddsbox stats`.

use anyhow::Result;
use oddsbox::app::history::stats::{self, Stats};
use oddsbox::games::Outcome;
use oddsbox::wording::grouped;

use super::history::{load, print};
use crate::cli::{Filter, Format};
use crate::console::BOLD;

pub fn run(filter: &Filter) -> Result<()> {
    let all = stats::gather(&load(filter.game)?);
    let output = match filter.format {
        Format::Text => text(&all),
        Format::Json => stats::json(&all),
        Format::Csv => stats::csv(&all),
    };
    print(&output, all.is_empty(), filter)
}

fn text(all: &[Stats]) -> String {
    let entry = |stats: &Stats| {
        let [wins, losses, ties] = Outcome::ALL.map(|outcome| grouped(stats.count(outcome)));
        let expected = match stats.expected_wins() {
            Some(wins) => format!(". Best play would expect {wins:.1} wins"),
            None => String::new(),
        };
        format!(
            "  {}\n    Won {wins}, lost {losses}, tied {ties}{expected}\n    {}\n    {}\n",
            stats.heading(),
            stats.streaks(),
            stats.best()
        )
    };
    let section = |kinds: &[Stats]| {
        let (rules, entries) = (kinds[0].rules, kinds.iter().map(entry).collect::<String>());
        format!("{BOLD}{}{BOLD:#}: {rules}\n{entries}", rules.kind().title())
    };
    let sections = all.chunk_by(|a, b| a.rules == b.rules).map(section);
    sections.collect::<Vec<_>>().join("\n")
}
