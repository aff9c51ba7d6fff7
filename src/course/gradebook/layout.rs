//! Where Canvas's export and Moodle's grading worksheet have their students and their points.

use super::numbers;
use crate::course::sheet::{Row, Sheet};
use crate::course::spelling::words;
use crate::wording::listed;

pub const UNKNOWN: &str = "it is neither Canvas's gradebook export, with the columns Student and ID, \
    nor Moodle's grading worksheet, with Identifier and Grade. Give the site's CSV file";

pub struct Layout {
    /// The one to fill in.
    pub column: usize,
    /// At least one.
    pub entries: Vec<Entry>,
}

/// One student's row.
pub struct Entry {
    /// Among the sheet's rows.
    pub row: usize,
    /// As a spreadsheet numbers it.
    pub number: usize,
    pub id: String,
    pub name: String,
    pub maximum: f64,
    pub is_locked: bool,
}

impl Entry {
    /// A file's name has lost the spaces and often the accents, so one common part must do.
    pub fn may_be(&self, name_in_download: &str) -> bool {
        let (own, other) = (self.name.to_lowercase(), name_in_download.to_lowercase());
        let mut parts = own.split(|sign: char| !sign.is_ascii_alphabetic());
        !own.is_ascii() || parts.any(|part| part.len() > 1 && other.contains(part))
    }
}

impl Layout {
    pub fn of(sheet: &Sheet, title: &str, column: Option<&str>) -> Result<Self, String> {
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
            Some(ids) if is_canvas => canvas(sheet, ids, title, column)?,
            _ => moodle(sheet, column)?,
        };
        match layout.entries.is_empty() {
            true => Err("it has no student's row. Export it again".into()),
            false => Ok(layout),
        }
    }
}

fn canvas(sheet: &Sheet, ids: usize, title: &str, column: Option<&str>) -> Result<Layout, String> {
    let maxima = sheet
        .rows
        .iter()
        .find(|row| row.find("Points Possible") == Some(0));
    let maxima =
        maxima.ok_or("it has no row Points Possible. Export it again, and keep that row")?;
    let maximum_of = |column| numbers::read(maxima.cell(column));
    let columns = sheet.headings.cells().enumerate();
    let assignments = Vec::from_iter(columns.filter(|&(column, _)| maximum_of(column).is_some()));
    let column = assignment_column(&sheet.headings, &assignments, column.unwrap_or(title))?;
    let maximum = maximum_of(column).filter(|&maximum| maximum > 0.0).ok_or_else(|| {
        let (row, heading) = (maxima.number, sheet.headings.cell(column));
        format!("row {row}: '{heading}' has 0 points possible. Give it points in Canvas, and export again")
    })?;
    let entry = |(place, row): (usize, &Row)| Entry {
        row: place,
        number: row.number,
        id: row.cell(ids).to_owned(),
        name: Vec::from_iter(row.cells().take(ids)).join(", "),
        maximum,
        is_locked: false,
    };
    // The rows about posting and points have no id.
    let students = sheet
        .rows
        .iter()
        .enumerate()
        .filter(|(_, row)| !row.cell(ids).is_empty());
    Ok(Layout {
        column,
        entries: students.map(entry).collect(),
    })
}

/// A heading is the assignment's title, and then its id in brackets.
fn assignment_column(headings: &Row, all: &[(usize, &str)], wanted: &str) -> Result<usize, String> {
    let name = words(wanted);
    let fits = |(_, heading): &&(usize, &str)| {
        words(heading) == name
            || heading
                .rsplit_once('(')
                .is_some_and(|(title, _)| words(title) == name)
    };
    let row = headings.number;
    match Vec::from_iter(all.iter().filter(fits))[..] {
        [&(column, _)] => Ok(column),
        [] if all.is_empty() => {
            Err("it has no assignment's column. Publish the assignment, and export again".into())
        }
        [] => Err(format!(
            "row {row}: no assignment's column is called '{wanted:.80}'. Name it with --column: {}",
            listed(
                all.iter().map(|(_, heading)| format!("\"{heading}\"")),
                "or"
            )
        )),
        [(_, first), (_, second), ..] => Err(format!(
            "row {row}: both '{first}' and '{second}' fit. Name one, as in --column \"{first}\""
        )),
    }
}

/// Its words are in the teacher's language, but its order is fixed: the participant comes first,
/// and the maximum follows the grade.
fn moodle(sheet: &Sheet, column: Option<&str>) -> Result<Layout, String> {
    let headings = &sheet.headings;
    let is_participant = |row: &Row| participant(row.cell(0)).is_some();
    if !sheet.rows.iter().any(is_participant) && headings.find("Identifier").is_none() {
        return Err(UNKNOWN.into());
    }
    let wanted = column.unwrap_or("Grade");
    let column = headings.find(wanted.trim()).ok_or_else(|| {
        format!(
            "row {}: no column is called '{wanted:.80}'. Name the grade's with --column, one of: {}",
            headings.number,
            Vec::from_iter(headings.cells()).join(", ")
        )
    })?;
    let locks = headings.find("Grade can be changed");
    // Blind marking has no names.
    let names = usize::from(headings.find("Status") != Some(1));
    let entry = |(place, row): (usize, &Row)| {
        let maximum = numbers::read(row.cell(column + 1)).filter(|&maximum| maximum > 0.0);
        let maximum = maximum.ok_or_else(|| {
            format!(
                "row {}: '{}' is not followed by the maximum grade. Name the grade's column with --column, and grade in points, not by a scale",
                row.number,
                headings.cell(column)
            )
        })?;
        Ok(Entry {
            row: place,
            number: row.number,
            id: participant(row.cell(0)).unwrap_or_default().to_owned(),
            name: row.cell(names).to_owned(),
            maximum,
            is_locked: locks.is_some_and(|locks| row.cell(locks).eq_ignore_ascii_case("No")),
        })
    };
    let students = sheet
        .rows
        .iter()
        .enumerate()
        .filter(|(_, row)| is_participant(row));
    Ok(Layout {
        column,
        entries: students.map(entry).collect::<Result<_, String>>()?,
    })
}

/// The number in `Participant 17`.
fn participant(cell: &str) -> Option<&str> {
    let word = cell.trim_end_matches(|sign: char| sign.is_ascii_digit());
    Some(&cell[word.len()..]).filter(|number| !number.is_empty() && !word.is_empty())
}
