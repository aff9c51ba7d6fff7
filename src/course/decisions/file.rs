//! `decisions.csv`, a stored format. Version 2 has the column `points`, and fingerprints that start with `v2-`.

use std::collections::BTreeMap;

use serde_json::json;

use super::{Decisions, Entry};
use crate::app::rows::{csv_of_cells, without_formula_mark};
use crate::check::Verdict;
use crate::course::row::Decision;
use crate::course::sheet::{Row, Sheet};
use crate::course::spelling::nearest;
use crate::wording::printable;

pub const COLUMNS: [&str; 6] = [
    "name",
    "requirement",
    "verdict",
    "comment",
    "fingerprint",
    "points",
];

impl Decisions {
    /// An error has the row and the fix.
    pub fn read(text: &str) -> Result<Self, String> {
        if text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(
                "it is not UTF-8, so its letters would be garbled. Save it as \"CSV UTF-8\"".into(),
            );
        }
        let no_headings = format!("its first row must be {}", COLUMNS.join(","));
        let sheet = Sheet::read(text, &no_headings)?;
        let columns = COLUMNS.map(|heading| sheet.headings.find(heading));
        if columns[..3].contains(&None) {
            return Err(no_headings);
        }
        refuse_other_columns(&sheet.headings, &columns)?;
        let (mut entries, mut by_name) = (Vec::<Entry>::new(), BTreeMap::<_, Vec<usize>>::new());
        for row in &sheet.rows {
            let cells = columns
                .map(|column| column.map_or("", |column| without_formula_mark(row.cell(column))));
            let entry = entry(row.number, cells)
                .map_err(|why| printable(&format!("row {}: {why}", row.number)))?;
            let own = by_name.entry(cells[0]).or_default();
            let mut earlier = own.iter().map(|&place| &entries[place]);
            if let Some(earlier) =
                earlier.find(|it| it.meets(&entry) && it.decision != entry.decision)
            {
                return Err(entry.slip(&format!(
                    "row {} decides {} for {} too, and otherwise. Delete one of the two",
                    earlier.row, earlier.requirement, entry.name
                )));
            }
            own.push(entries.len());
            entries.push(entry);
        }
        Ok(Self(entries))
    }

    pub fn csv(&self) -> String {
        let row = |entry: &Entry| {
            let Decision {
                verdict,
                comment,
                points,
            } = &entry.decision;
            let points = points.map(|points| {
                if points.fract() == 0.0 {
                    json!(points as i64)
                } else {
                    json!(points)
                }
            });
            vec![
                json!(entry.name),
                json!(entry.requirement),
                json!(verdict),
                json!(comment),
                json!(entry.fingerprint),
                json!(points),
            ]
        };
        csv_of_cells(&COLUMNS, self.0.iter().map(row))
    }
}

fn entry(
    row: usize,
    [name, requirement, verdict, comment, fingerprint, points]: [&str; 6],
) -> Result<Entry, String> {
    Ok(Entry {
        name: name.to_owned(),
        requirement: requirement.to_lowercase(),
        fingerprint: read_fingerprint(fingerprint)?,
        decision: Decision {
            verdict: read_verdict(verdict)?,
            comment: Decision::tidy(comment),
            points: read_points(points)?,
        },
        row,
    })
}

/// With either decimal mark, to the thousandth.
pub fn read_points(written: &str) -> Result<Option<f64>, String> {
    match written
        .trim()
        .replace(',', ".")
        .replace('−', "-")
        .parse::<f64>()
    {
        Ok(points) if points.is_finite() => Ok(Some((points * 1000.0).round() / 1000.0)),
        _ if written.trim().is_empty() => Ok(None),
        _ => Err(format!(
            "'{written:.80}' is no number of points. Write one such as 1.5"
        )),
    }
}

/// Else a mistyped `fingerprint` would let old decisions through.
fn refuse_other_columns(headings: &Row, columns: &[Option<usize>; 6]) -> Result<(), String> {
    let is_other = |&(column, heading): &(usize, &str)| {
        !heading.is_empty() && !columns.contains(&Some(column))
    };
    match headings.cells().enumerate().find(is_other) {
        Some((_, other)) if columns.contains(&None) => Err(printable(&format!(
            "row {}: there is no column '{other:.80}'. Did you mean '{}'?",
            headings.number,
            nearest(other, COLUMNS)
        ))),
        _ => Ok(()),
    }
}

fn read_verdict(written: &str) -> Result<Option<Verdict>, String> {
    match &*written.to_lowercase() {
        "pass" => Ok(Some(Verdict::Pass)),
        "fail" => Ok(Some(Verdict::Fail)),
        "unsure" => Ok(Some(Verdict::Unsure)),
        "" => Ok(None),
        _ => Err(format!(
            "'{written:.80}' is no verdict. Write pass, fail or unsure, or nothing for a comment alone"
        )),
    }
}

fn read_fingerprint(written: &str) -> Result<String, String> {
    // A comment with a comma, typed without quotes, would end up here.
    match written.contains(' ') {
        true => Err(format!(
            "'{written:.80}' is no fingerprint. Put a comment that has a comma in quotes"
        )),
        false => Ok(written.to_lowercase()),
    }
}
