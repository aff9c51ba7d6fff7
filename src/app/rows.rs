//! Rows as JSON and as CSV, and the keys that they share.

use serde_json::{Map, Value};

use crate::app::catalog::{Rules, Setting};
use crate::games::Outcome;

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string_pretty(value).expect("all keys are strings") + "\n"
}

pub fn outcome_key(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Player => "player",
        Outcome::Computer => "computer",
        Outcome::Tie => "tie",
    }
}

pub fn rule_key(setting: &Setting) -> String {
    setting.name.replace('-', "_")
}

pub fn rules_object(rules: Rules) -> Map<String, Value> {
    let field = |(setting, value)| (rule_key(setting), Value::from(value));
    rules.settings().map(field).collect()
}

/// One table of the rows' values for the comma-separated `columns`. A value that a row lacks is an empty cell.
pub fn csv(columns: &str, rows: impl IntoIterator<Item = Value>) -> String {
    let columns: Vec<&str> = columns.split(',').collect();
    csv_of_cells(
        &columns,
        rows.into_iter()
            .map(|mut row| columns.iter().map(|&column| row[column].take()).collect()),
    )
}

pub fn csv_of_cells(headings: &[&str], rows: impl IntoIterator<Item = Vec<Value>>) -> String {
    let cell = |value: &Value| match value {
        Value::Null => String::new(),
        // A spreadsheet would run such text as a formula.
        Value::String(text) if text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) =>
        {
            format!("'{text}")
        }
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    let write = || {
        // Where the decimal mark is a comma, a spreadsheet splits at semicolons. As the comment
        // character, they are quoted.
        let mut table = ::csv::WriterBuilder::new()
            .comment(Some(b';'))
            .from_writer(Vec::new());
        table.write_record(headings)?;
        for row in rows {
            table.write_record(row.iter().map(cell))?;
        }
        anyhow::Ok(String::from_utf8(table.into_inner()?)?)
    };
    let text = write().expect("writing to memory cannot fail");
    // Excel takes a file for UTF-8 only by its byte-order mark, which plain ASCII does not need.
    if text.is_ascii() {
        text
    } else {
        format!("\u{FEFF}{text}")
    }
}
