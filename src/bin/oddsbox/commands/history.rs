//! `oddsbox history`, and how the stored games are read for a command.

use anyhow::Result;
use jiff::tz::TimeZone;
use oddsbox::app::catalog::GameKind;
use oddsbox::app::dialogue::Name;
use oddsbox::app::history::{self, NO_GAMES_YET, Record};
use oddsbox::app::rows;

use crate::cli::{Filter, Format, HistoryOptions};
use crate::console;
use crate::store::{Store, data_folder};
use crate::terminal::table::aligned;

pub fn run(options: &HistoryOptions) -> Result<()> {
    let records = load(options.filter.game)?;
    let wanted = options.last.and_then(|last| usize::try_from(last).ok());
    let records = &records[records.len().saturating_sub(wanted.unwrap_or(usize::MAX))..];
    let output = match options.filter.format {
        Format::Text => text(records),
        Format::Json => rows::json(&records),
        Format::Csv => history::csv(records, &TimeZone::system()),
    };
    print(&output, records.is_empty(), &options.filter)
}

fn text(records: &[Record]) -> String {
    let zone = TimeZone::system();
    let heading = ["ID", "Time", "Game", "Result", "Name", "With"].map(String::from);
    let mut rows = vec![heading.to_vec()];
    rows.extend(records.iter().map(|record| {
        vec![
            record.id.to_string(),
            record.local_time(&zone),
            record.rules.arguments(),
            record.result(),
            record.name.as_ref().map_or("", Name::as_str).to_owned(),
            record.aids().to_owned(),
        ]
    }));
    aligned("><<<<<", &rows)
}

/// The stored games of one kind or of all, oldest first. Warns of lines that it cannot read.
pub fn load(game: Option<GameKind>) -> Result<Vec<Record>> {
    let mut records = Vec::new();
    let warnings = Store::open(data_folder(), None, true)?.read_history(|record| {
        if game.is_none_or(|game| record.rules.kind() == game) {
            records.push(record);
        }
    })?;
    warnings.iter().for_each(console::warning);
    Ok(records)
}

pub fn how_to_start(game: Option<GameKind>) -> String {
    match game.map(|game| (game.title(), game.name())) {
        Some((title, name)) => {
            format!("No {title} is recorded yet. Start with `oddsbox play {name}`.")
        }
        None => format!("{NO_GAMES_YET} Start with `oddsbox play`."),
    }
}

/// Prints `output`. If there are no games, people are told how to start, and programs still get
/// their empty table.
pub fn print(output: &str, is_empty: bool, filter: &Filter) -> Result<()> {
    match (is_empty, filter.format) {
        (true, Format::Text) => return console::print(&(how_to_start(filter.game) + "\n")),
        (true, _) => console::note(how_to_start(filter.game)),
        (false, _) => {}
    }
    console::print(output)
}
