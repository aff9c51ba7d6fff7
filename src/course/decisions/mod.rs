//! `decisions.csv`, a stored format: what the teacher decided, which overrules the checker.

use std::collections::BTreeMap;

use super::assignment::Assignment;
use super::row::Decision;
use super::sheet::{Row, Sheet};
use super::spelling::{known, nearest};
use super::submission::Submission;
use crate::app::rows::without_formula_mark;
use crate::check::{Id, Verdict};
use crate::wording::printable;

pub const COLUMNS: [&str; 5] = ["name", "requirement", "verdict", "comment", "fingerprint"];
const FINGERPRINT_VERSION: &str = "v1-";

#[derive(Clone, Debug, PartialEq)]
struct Entry {
    requirement: Id,
    decision: Decision,
    /// Of the work that it is about. Empty for any.
    fingerprint: String,
    row: usize,
}

/// Each student's, by name.
#[derive(Debug, Default)]
pub struct Decisions(BTreeMap<String, Vec<Entry>>);

/// Changes with any of the `contents`, but not with their order. It starts with a letter, so that no
/// spreadsheet takes it for a number.
pub fn fingerprint(contents: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let sum = |content: &[u8]| crc32fast::hash(content).to_be_bytes();
    let mut sums = Vec::from_iter(contents.into_iter().map(|content| sum(content.as_ref())));
    sums.sort();
    let sum = crc32fast::hash(sums.as_flattened());
    format!("{FINGERPRINT_VERSION}{sum:08x}")
}

impl Decisions {
    /// For the class with these `names`. An error has the row and the fix.
    pub fn read(text: &str, assignment: &Assignment, names: &[&str]) -> Result<Self, String> {
        let no_headings = format!("its first row must be {}", COLUMNS.join(","));
        let sheet = Sheet::read(text, &no_headings)?;
        let columns = COLUMNS.map(|heading| sheet.headings.find(heading));
        if columns[..3].contains(&None) {
            return Err(no_headings);
        }
        refuse_other_columns(&sheet.headings, &columns)?;
        let mut decisions = Self::default();
        for row in &sheet.rows {
            let cells = columns
                .map(|column| column.map_or("", |column| without_formula_mark(row.cell(column))));
            decisions
                .add(row.number, cells, assignment, names)
                .map_err(|why| printable(&format!("row {}: {why}", row.number)))?;
        }
        Ok(decisions)
    }

    fn add(
        &mut self,
        row: usize,
        [name, requirement, verdict, comment, fingerprint]: [&str; 5],
        assignment: &Assignment,
        names: &[&str],
    ) -> Result<(), String> {
        let name = known(name, names).map_err(|nearest| {
            format!(
                "nobody is called '{name:.80}'. Did you mean '{nearest}'? Correct the name, or delete the row"
            )
        })?;
        let decision = Entry {
            requirement: assignment.requirement(requirement)?,
            decision: Decision {
                verdict: read_verdict(verdict)?,
                comment: printable(&comment.replace('\r', "").replace('\t', " ")),
            },
            fingerprint: read_fingerprint(fingerprint)?,
            row,
        };
        let own = self.0.entry(name.to_owned()).or_default();
        if let Some(earlier) = own.iter().find(|earlier| earlier.contradicts(&decision)) {
            return Err(format!(
                "row {} decides {} for {name} too, and otherwise. Delete one of the two",
                earlier.row, earlier.requirement
            ));
        }
        own.push(decision);
        Ok(())
    }

    /// Overrules the marks of `submission`, and tells what was set aside.
    pub fn apply_to(&self, submission: &mut Submission) -> Vec<String> {
        let name = &submission.owner.name;
        let own = self.0.get(name).into_iter().flatten();
        let (fitting, stale): (Vec<_>, Vec<_>) =
            own.partition(|decision| decision.is_about(&submission.fingerprint));
        let about = |id: Id| {
            let entry = fitting.iter().find(|it| it.requirement == id);
            entry
                .map(|entry| entry.decision.clone())
                .unwrap_or_default()
        };
        let no_longer_fails = |id: &Id| about(id).verdict.is_some_and(|it| it != Verdict::Fail);
        for row in &mut submission.marks {
            row.decide(about(row.id), row.found.blocked_by.filter(no_longer_fails));
        }
        let warning = |decision: &Entry| {
            format!(
                "row {} of the decisions is set aside: the work of {name} has changed since {} was decided",
                decision.row, decision.requirement
            )
        };
        stale.into_iter().map(warning).collect()
    }
}

impl Entry {
    fn is_about(&self, fingerprint: &str) -> bool {
        self.fingerprint.is_empty() || self.fingerprint == fingerprint
    }

    fn contradicts(&self, other: &Self) -> bool {
        self.requirement == other.requirement
            && (self.is_about(&other.fingerprint) || other.is_about(&self.fingerprint))
            && self.decision != other.decision
    }
}

/// Else a mistyped `fingerprint` would let old decisions through.
fn refuse_other_columns(headings: &Row, columns: &[Option<usize>; 5]) -> Result<(), String> {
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
