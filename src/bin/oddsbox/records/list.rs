//! `oddsbox history`.

use anyhow::Result;
use jiff::tz::TimeZone;
use oddsbox::dialogue::Name;
use serde_json::json;

use super::{aids, load, local_time, print, result};
use crate::cli::{Format, HistoryOptions};
use crate::formats::{self, outcome_key};
use crate::session::play_command;
use crate::store::{Record, Score};

pub fn history(options: &HistoryOptions) -> Result<()> {
    let (game, format) = (options.filter.game, options.filter.format);
    let records = load(game)?;
    let wanted = options.last.and_then(|last| usize::try_from(last).ok());
    let records = &records[records.len().saturating_sub(wanted.unwrap_or(usize::MAX))..];
    let output = match format {
        Format::Text => text(records),
        Format::Json => formats::json(&records),
        Format::Csv => csv(records),
    };
    print(&output, records.is_empty(), game, format)
}

fn text(records: &[Record]) -> String {
    let zone = TimeZone::system();
    let heading = ["ID", "Time", "Game", "Result", "Name", "With"].map(String::from);
    let mut rows = vec![heading.to_vec()];
    rows.extend(records.iter().map(|record| {
        vec![
            record.id.to_string(),
            local_time(record, &zone),
            record.rules.arguments(),
            result(record.outcome, record.score),
            record.name.as_ref().map_or("", Name::as_str).to_owned(),
            aids(record.hint, record.chosen_seed).to_owned(),
        ]
    }));
    formats::aligned("><<<<<", &rows)
}

/// The seed is inside `command`, since a spreadsheet would round it in a cell of its own.
fn csv(records: &[Record]) -> String {
    let zone = TimeZone::system();
    let row = |record: &Record| {
        let scores = match record.score {
            Score::Totals { player, computer } => [Some(player), Some(computer), None, None],
            Score::Guesses { guesses, secret } => [None, None, Some(guesses), Some(secret)],
        };
        json!({
            "id": record.id,
            "time": local_time(record, &zone),
            "game": record.rules.kind().name(),
            "rules": record.rules.to_string(),
            "name": record.name.as_ref().map(Name::as_str),
            "outcome": outcome_key(record.outcome),
            "player": scores[0],
            "computer": scores[1],
            "guesses": scores[2],
            "secret": scores[3],
            "hint": record.hint,
            "chosen_seed": record.chosen_seed,
            "command": play_command(record.rules, record.seed),
        })
    };
    let columns =
        "id,time,game,rules,name,outcome,player,computer,guesses,secret,hint,chosen_seed,command";
    formats::csv(columns, records.iter().map(row))
}
