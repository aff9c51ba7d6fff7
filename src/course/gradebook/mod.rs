//! Makes the file that brings the scores into a course site's gradebook. It has the rows and the column
//! that get a score and no others, because whatever a site imports replaces what was entered since the export.

mod canvas;
mod layout;
mod matching;
mod moodle;
mod numbers;

use std::collections::BTreeMap;

use layout::{Layout, Site};
use matching::Matches;
use numbers::Manner;

use super::desk::is_waiting;
use super::points::Points;
use super::report::Report;
use super::sheet::Sheet;
use super::submission::Owner;
use crate::wording::{count, printable};

/// Moodle skips a row whose grade has changed since its "Last modified (grade)".
pub const SECOND_UPLOAD: &str = "Moodle skips a second upload from one worksheet. If you have uploaded already, \
    download a fresh worksheet, and run check again with it";

pub struct Gradebook {
    sheet: Sheet,
    layout: Layout,
    matches: Matches,
}

pub struct Filled {
    pub text: String,
    pub is_moodles: bool,
    /// What went where.
    pub summary: String,
    /// Whoever got no score, a line for each reason, and what else to know before the upload.
    pub left: Vec<String>,
}

impl Gradebook {
    /// The `column` goes before the assignment's `title`. An error has the cause and the fix.
    pub fn read(
        text: &str,
        title: &str,
        column: Option<&str>,
        class: &[&Owner],
    ) -> Result<Self, String> {
        let read = || {
            let sheet = Sheet::read(text, layout::UNKNOWN)?;
            let layout = layout_of(&sheet, title, column)?;
            let matches = Matches::of(&layout, class)?;
            Ok(Self {
                sheet,
                layout,
                matches,
            })
        };
        let advice = match text.contains(char::REPLACEMENT_CHARACTER) && !text.contains('\0') {
            true => {
                "it is not UTF-8, so give the file as you downloaded it. With its accents lost, "
            }
            false => "",
        };
        read().map_err(|why: String| printable(&format!("{advice}{why}")))
    }

    /// The places in the class of those whose feedback a bulk upload could give to somebody else.
    pub fn confusable(&self) -> &[usize] {
        &self.matches.confusable
    }

    /// The places in the class of those whose work the site calls late.
    pub fn late(&self) -> impl Iterator<Item = usize> {
        let pairs = self.layout.entries.iter().zip(&self.matches.students);
        pairs.filter_map(|(entry, student)| student.filter(|_| entry.is_late))
    }

    /// The `report` is of the class that it was read for.
    pub fn fill(&self, report: &Report) -> Filled {
        let Layout {
            column, entries, ..
        } = &self.layout;
        let (separator, manner) = self.spelling();
        let (mut scores, mut left) = (Vec::new(), BTreeMap::<&str, Vec<String>>::new());
        for (entry, student) in entries.iter().zip(&self.matches.students) {
            let old = self.sheet.rows[entry.row].cell(*column);
            let score = student.map(|student| report.score(&report.submissions[student]));
            let why = match (score, entry.hindrance) {
                (None, _) => "they have no work in the download",
                (_, Some(why)) => why,
                _ if student.is_some_and(|it| is_waiting(report, &report.submissions[it])) => {
                    "a low score waits until you accept it at the desk"
                }
                (Some(score), _) if score.open != Points::NONE => "they have open points",
                (Some(score), _) => {
                    let scaled = entry.maximum * score.total.number() / score.most.number();
                    scores.push((entry, manner.write(scaled, entry.maximum)));
                    continue;
                }
            };
            left.entry(why).or_default().push(match old {
                "" => entry.name.clone(),
                _ => format!("{} (keeps {old})", entry.name),
            });
        }
        for (place, why) in &self.matches.unplaced {
            left.entry(why)
                .or_default()
                .push(report.submissions[*place].owner.name.clone());
        }
        let line = |(why, names): (&str, Vec<String>)| {
            let students = count(names.len() as u64, "student");
            format!("No score for {students}, as {why}: {}", names.join("; "))
        };
        let remarks = self
            .layout
            .remarks
            .iter()
            .chain(&self.matches.remarks)
            .cloned();
        let summary = format!(
            "{} in the column '{}', out of {}",
            count(scores.len() as u64, "score"),
            self.sheet.headings.cell(*column),
            entries[0].maximum
        );
        let row = |(entry, score): (&layout::Entry, String)| {
            let cells = &self.sheet.rows[entry.row];
            let cell = |&kept: &usize| {
                if kept == *column {
                    score.clone()
                } else {
                    cells.cell(kept).to_owned()
                }
            };
            Vec::from_iter(self.layout.kept.iter().map(cell))
        };
        Filled {
            text: csv(
                separator,
                self.layout
                    .top
                    .iter()
                    .cloned()
                    .chain(scores.into_iter().map(row)),
            ),
            is_moodles: self.layout.site == Site::Moodle,
            summary: printable(&summary),
            left: left
                .into_iter()
                .map(line)
                .chain(remarks)
                .map(|line| printable(&line))
                .collect(),
        }
    }

    /// The site's own where the file may still be as the site wrote it. If not, what every site reads.
    fn spelling(&self) -> (u8, Manner<'_>) {
        match (self.sheet.separator, self.layout.site) {
            (b',', _) | (b';', Site::Canvas) => (self.sheet.separator, Manner::of(&self.sheet)),
            _ => (b',', Manner::POINT),
        }
    }
}

fn csv(separator: u8, rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("all rows are equally long");
    }
    // Without a byte-order mark, which Canvas would take for a part of `LastName`.
    String::from_utf8_lossy(&writer.into_inner().expect("it is in memory")).into_owned()
}

/// Tells the two sites apart.
fn layout_of(sheet: &Sheet, title: &str, column: Option<&str>) -> Result<Layout, String> {
    let first = ["Student", "LastName", "Identifier"].map(|name| sheet.headings.find(name));
    if let Some(moved @ 1..) = first.into_iter().flatten().min() {
        return Err(format!(
            "row {}: the site reads it only with '{}' as its first column. Export it again",
            sheet.headings.number,
            sheet.headings.cell(moved)
        ));
    }
    let is_canvas = first[..2].contains(&Some(0));
    let layout = match sheet.headings.find("ID") {
        Some(ids) if is_canvas => canvas::layout(sheet, ids, title, column)?,
        _ => moodle::layout(sheet, column)?,
    };
    match layout.entries.is_empty() {
        true => Err("it has no student's row. Export it again".into()),
        false => Ok(layout),
    }
}
