//! Finished games as a spreadsheet.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::json;

use super::Record;
use crate::app::dialogue::{Name, Score};
use crate::app::rows::{self, outcome_key};

/// The seed is inside `command`, since a spreadsheet would round it in a cell of its own.
pub fn csv(records: &[Record], zone_at: impl Fn(Timestamp) -> TimeZone) -> String {
    let row = |record: &Record| {
        let scores = match record.score {
            Score::Totals { player, computer } => [Some(player), Some(computer), None, None],
            Score::Guesses { guesses, secret } => [None, None, Some(guesses), Some(secret)],
        };
        json!({
            "id": record.id,
            "time": record.local_time(&zone_at(record.time)),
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
            "command": record.rules.play_command(record.seed),
        })
    };
    let columns =
        "id,time,game,rules,name,outcome,player,computer,guesses,secret,hint,chosen_seed,command";
    rows::csv(columns, records.iter().map(row))
}
