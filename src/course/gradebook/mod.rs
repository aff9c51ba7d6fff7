//! Fills the scores into a course site's gradebook, and changes no other cell.

mod numbers;
mod sites;

use std::collections::BTreeMap;

use numbers::Manner;
use sites::{Entry, Layout};

use super::report::Report;
use super::score::Points;
use super::sheet::Sheet;
use super::submission::Owner;
use crate::wording::{count, printable};

/// Canvas's marks for "excused" and "not assigned", which a score would undo.
const EXCUSES: [&str; 3] = ["EX", "Excused", "N/A"];

pub struct Gradebook<'a> {
    sheet: Sheet<'a>,
    layout: Layout,
    /// For each entry, the place of its student in the class.
    students: Vec<Option<usize>>,
}

pub struct Filled {
    pub bytes: Vec<u8>,
    /// What went where.
    pub summary: String,
    /// Whoever got no score, a line for each reason.
    pub left: Vec<String>,
}

impl<'a> Gradebook<'a> {
    /// The `column` goes before the assignment's `title`. An error has the cause and the fix.
    pub fn read(
        bytes: &'a [u8],
        title: &str,
        column: Option<&str>,
        class: &[&Owner],
    ) -> Result<Self, String> {
        let read = || {
            let sheet = Sheet::read(bytes, sites::UNKNOWN)?;
            let layout = Layout::of(&sheet, title, column)?;
            let students = students(&layout.entries, class)?;
            Ok(Self {
                sheet,
                layout,
                students,
            })
        };
        read().map_err(|why: String| printable(&why))
    }

    /// The `report` is of the class that it was read for.
    pub fn fill(&self, report: &Report) -> Filled {
        let Layout { column, entries } = &self.layout;
        let manner = Manner::of(&self.sheet);
        let (mut scores, mut left) = (Vec::new(), BTreeMap::<&str, Vec<String>>::new());
        for (entry, student) in entries.iter().zip(&self.students) {
            let row = &self.sheet.rows[entry.row];
            let old = row.cell(*column);
            let score = student.map(|student| report.score(&report.submissions[student]));
            let why = match score {
                None => "they have no work in the download",
                _ if entry.is_locked => "the site has locked their grades",
                _ if EXCUSES.iter().any(|it| it.eq_ignore_ascii_case(old)) => "they are excused",
                Some(score) if score.open != Points::NONE => "they have open points",
                Some(score) => {
                    let scaled = entry.maximum * score.total.number() / score.most.number();
                    scores.push((row, manner.write(scaled, entry.maximum)));
                    continue;
                }
            };
            left.entry(why).or_default().push(match old {
                "" => entry.name.clone(),
                _ => format!("{} (keeps {old})", entry.name),
            });
        }
        for (place, submission) in report.submissions.iter().enumerate() {
            if !self.students.contains(&Some(place)) {
                let names = left.entry("the gradebook has no row for them");
                names.or_default().push(submission.owner.name.clone());
            }
        }
        let line = |(why, names): (&str, Vec<String>)| {
            let students = count(names.len() as u64, "student");
            printable(&format!(
                "No score for {students}, as {why}: {}",
                names.join("; ")
            ))
        };
        Filled {
            bytes: self.sheet.with_numbers(*column, &scores),
            summary: printable(&format!(
                "{} in the column '{}', out of {}",
                count(scores.len() as u64, "score"),
                self.sheet.headings.cell(*column),
                entries[0].maximum
            )),
            left: left.into_iter().map(line).collect(),
        }
    }
}

/// A spreadsheet drops an id's leading zeros.
fn key(id: &str) -> &str {
    id.trim_start_matches('0')
}

fn students(entries: &[Entry], class: &[&Owner]) -> Result<Vec<Option<usize>>, String> {
    let ids = class.iter().enumerate();
    let places: BTreeMap<&str, usize> = ids
        .filter_map(|(place, owner)| Some((key(owner.id.as_ref()?), place)))
        .collect();
    if places.is_empty() {
        return Err("students are matched by id, and the class's files have none. Give --class the site's download, with its names unchanged".into());
    }
    let mut rows = BTreeMap::new();
    for entry in entries {
        if let Some(earlier) = rows.insert(key(&entry.id), entry.number) {
            let (row, id) = (entry.number, &entry.id);
            return Err(format!(
                "row {row}: row {earlier} has the id {id} too. Delete one of the two"
            ));
        }
    }
    let students = Vec::from_iter(
        entries
            .iter()
            .map(|entry| places.get(key(&entry.id)).copied()),
    );
    let pairs = Vec::from_iter(
        (entries.iter().zip(&students))
            .filter_map(|(entry, place)| Some((entry, class[(*place)?]))),
    );
    let fix = "Export the gradebook of this class, and in Moodle of this assignment";
    if 2 * pairs.len() < entries.len().min(class.len()) {
        return Err(format!(
            "it has rows for {} of the download's {}, and its first id is '{:.40}'. {fix}. Anonymous and group work has other ids",
            pairs.len(),
            count(class.len() as u64, "student"),
            entries[0].id
        ));
    }
    match pairs.first() {
        Some((entry, owner)) if !pairs.iter().any(|(entry, owner)| entry.may_be(&owner.name)) => {
            Err(format!(
                "row {}: the id {} is {} here but {} in the download, and no other name fits either. {fix}",
                entry.number, entry.id, entry.name, owner.name
            ))
        }
        _ => Ok(students),
    }
}
