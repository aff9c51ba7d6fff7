//! Finished games as JSON and as a spreadsheet.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::json;

use super::Record;
use crate::app::dialogue::{Name, Score};
use crate::app::rows::{self, outcome_key};

pub fn json(records: &[Record]) -> String {
    #[derive(serde::Serialize)]
    struct Listed<'a> {
        #[serde(flatten)]
        record: &'a Record,
        code: Option<String>,
    }
    rows::json(
        &records
            .iter()
            .map(|record| Listed {
                record,
                code: record.code(),
            })
            .collect::<Vec<_>>(),
    )
}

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
        "code": record.code(),
        })
    };
    let columns = "id,time,game,rules,name,outcome,player,computer,guesses,secret,hint,chosen_seed,command,code";
    rows::csv(columns, records.iter().map(row))
}
