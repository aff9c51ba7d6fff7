//! `oddsbox history`, and how the stored games are read for a command.

use std::collections::VecDeque;

use anyhow::Result;
use jiff::tz::TimeZone;
use oddsbox::app::catalog::GameKind;
use oddsbox::app::dialogue::Name;
use oddsbox::app::history::{self, NO_GAMES_YET, Record};

use crate::cli::{Filter, Format, HistoryOptions};
use crate::console;
use crate::store::{Store, data_folder};
use crate::terminal::table::aligned;

pub fn run(options: &HistoryOptions) -> Result<()> {
    let mut latest = VecDeque::new();
    read(options.filter.game, |record| {
        if options.last == Some(latest.len() as u64) {
            latest.pop_front();
        }
        latest.push_back(record);
    })?;
    let records = &*latest.make_contiguous();
    let zone = TimeZone::system();
    let output = match options.filter.format {
        Format::Text => text(records, &zone),
        Format::Json => history::json(records),
        Format::Csv => history::csv(records, |_| zone.clone()),
    };
    print(&output, records.is_empty(), &options.filter)
}

fn text(records: &[Record], zone: &TimeZone) -> String {
    let heading = ["ID", "Time", "Game", "Result", "Name", "With"].map(String::from);
    let mut rows = vec![heading.to_vec()];
    rows.extend(records.iter().map(|record| {
        vec![
            record.id.to_string(),
            record.local_time(zone),
            record.rules.arguments(),
            record.result(),
            record.name.as_ref().map_or("", Name::as_str).to_owned(),
            record.aids().to_owned(),
        ]
    }));
    aligned("><<<<<", &rows)
}

/// Hands the stored games of one kind or of all to `take`, oldest first, and warns of the rest.
pub fn read(game: Option<GameKind>, mut take: impl FnMut(Record)) -> Result<()> {
    let warnings = Store::open(data_folder()?, None, true)?.read_history(|record| {
        if game.is_none_or(|game| record.rules.kind() == game) {
            take(record);
        }
    })?;
    warnings.iter().for_each(console::warning);
    Ok(())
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
