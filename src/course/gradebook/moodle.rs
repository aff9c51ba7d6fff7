//! Moodle's grading worksheet, as its `gradingtable.php` writes and its `importgradeslib.php` reads it.
//! Its words are in the teacher's language, but the order of its columns is fixed.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::layout::{Entry, Layout, Site, UNKNOWN};
use super::numbers;
use crate::check::read::pattern;
use crate::course::sheet::{Row, Sheet};

/// From Moodle's language packs, as is the next.
const NO: &str = "no nein non nee nej nei não nu ne nie nem ei ez hayır tidak không όχι нет ні не لا לא خیر نہیں ไม่ 否 いいえ 아니오 아니요";
const STATUS: &str = "status estado statut estat stato stare stav tila egoera durum būsena κατάσταση статус الحالة ステータス 状态 狀態 상태";
static TIME_OF_DAY: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\d{4}.*\d[:.h]\d\d|\d:\d\d.*\d{4}"));

pub fn layout(sheet: &Sheet, column: Option<&str>) -> Result<Layout, String> {
    let headings = &sheet.headings;
    let students = Vec::from_iter(
        sheet
            .rows
            .iter()
            .enumerate()
            .filter(|(_, row)| participant(row.cell(0)).is_some()),
    );
    if students.is_empty() && headings.find("Identifier").is_none() {
        return Err(UNKNOWN.into());
    }
    let all = |column, holds: &dyn Fn(&str) -> bool| {
        students.iter().all(|(_, row)| holds(row.cell(column)))
    };
    let width = headings.cells().count();
    let grade = grade_column(headings, column, || {
        let first = |column| students.first().map_or("", |(_, row)| row.cell(column));
        let is_limit = |cell: &str| numbers::read(cell).is_some() || cell.contains('\n');
        (1..width).rfind(|&column| {
            is_limit(first(column + 1))
                && all(column + 1, &|cell| cell == first(column + 1))
                && all(column + 2, &|cell| numbers::read(cell).is_none())
        })
    })?;
    let is_in = |word: &str, list: &str| list.split(' ').any(|known| known == word.to_lowercase());
    let status = (1..grade).find(|&column| is_in(headings.cell(column), STATUS));
    // Blind marking has no names.
    let has_names = status != Some(1);
    let statuses = status.map_or(2..grade, |status| status..status + 1);
    // The two times of the last change are the last columns that the importer needs.
    let is_time = |cell: &str| cell == "-" || TIME_OF_DAY.is_match(cell);
    let modified = headings
        .find("Last modified (grade)")
        .or((grade..width).rfind(|&column| all(column, &is_time)));
    // After it come the comments, which an upload would write too. Before it may be a student's own text.
    let kept = Vec::from_iter(
        (0..width.min(grade + 2)).chain(modified.filter(|&column| column > grade + 1)),
    );
    let top = Vec::from_iter(kept.iter().map(|&column| headings.cell(column).to_owned()));
    let first_id = students.first().map_or("", |(_, row)| row.cell(0));
    if (top.concat() + first_id).contains(char::REPLACEMENT_CHARACTER) {
        return Err("Moodle would not know its headings".into());
    }

    let entry = |&(place, row): &(usize, &Row)| {
        let parts = || {
            statuses
                .clone()
                .map(|column| row.cell(column).split(" - ").map(str::trim))
        };
        // In every language that was read, only a draft's status ends with a remark in brackets.
        let is_draft = parts().any(|mut parts| {
            parts
                .next()
                .is_some_and(|first| first.ends_with([')', '）']))
        });
        // A duration. An extension is a date, and what is overdue has no work.
        let is_duration = |part: &str| {
            part.contains(|sign: char| sign.is_ascii_digit()) && !TIME_OF_DAY.is_match(part)
        };
        let is_locked = (2..4).any(|after| is_in(row.cell(grade + after), NO));
        Ok(Entry {
            row: place,
            number: row.number,
            id: participant(row.cell(0)).unwrap_or_default().to_owned(),
            full_name: if has_names { row.cell(1) } else { "" }.to_owned(),
            anonym: row.cell(0).replace(|sign: char| sign.is_ascii_digit(), ""),
            name: row.cell(usize::from(has_names)).to_owned(),
            groups: group_columns(headings, status, grade)
                .map(|column| row.cell(column).to_owned())
                .collect(),
            maximum: maximum(headings, row, grade)?,
            is_late: parts().any(|mut parts| parts.nth(1).is_some_and(is_duration)),
            hindrance: is_locked
                .then_some("the site has locked their grades")
                .or(is_draft.then_some("their work is only a draft")),
        })
    };
    let has_foreign_dates = headings.find("Identifier").is_none()
        && modified.is_some_and(|column| !all(column, &|cell| cell == "-"));
    let remark = "Moodle reads only English dates, and so skips everyone who has a grade record. \
        On upload, tick the box that allows updating records which were modified more recently";
    Ok(Layout {
        site: Site::Moodle,
        column: grade,
        kept,
        top: vec![top],
        entries: students.iter().map(entry).collect::<Result<_, String>>()?,
        remarks: Vec::from_iter(has_foreign_dates.then(|| remark.to_owned())),
    })
}

/// The one that was `named`, the English one, or else the one `before_the_maximum`.
fn grade_column(
    headings: &Row,
    named: Option<&str>,
    before_the_maximum: impl Fn() -> Option<usize>,
) -> Result<usize, String> {
    let wanted = named.unwrap_or("Grade");
    let found = headings
        .find(wanted)
        .or_else(|| before_the_maximum().filter(|_| named.is_none()));
    found.ok_or_else(|| {
        format!(
            "row {}: no column is called '{wanted:.80}'. Name the grade's with --column, one of: {}",
            headings.number,
            Vec::from_iter(headings.cells()).join(", ")
        )
    })
}

/// The group stands left of the grade, or of the marker.
fn group_columns(headings: &Row, status: Option<usize>, grade: usize) -> std::ops::Range<usize> {
    match (
        headings.find("Group"),
        headings.find("Identifier").and(status),
    ) {
        (Some(group), _) => group..group + 1,
        (None, Some(_)) => 0..0,
        (None, None) => grade.saturating_sub(2).max(status.unwrap_or(1) + 1)..grade,
    }
}

fn maximum(headings: &Row, row: &Row, grade: usize) -> Result<f64, String> {
    let (cell, heading) = (row.cell(grade + 1), headings.cell(grade + 1));
    let why = match numbers::read(cell) {
        Some(maximum) if maximum > 0.0 => return Ok(maximum),
        _ if cell.contains('\n') || heading == "Scale" => {
            "the assignment is graded by a scale, which takes no points. In Moodle set its grade type to Point, and download again".to_owned()
        }
        _ => format!(
            "'{heading}' should be the maximum grade, but holds '{cell:.40}', which is no number above 0. \
             Download the worksheet again, or name the grade's column with --column"
        ),
    };
    Err(format!("row {}: {why}", row.number))
}

/// The number in `Participant 17`.
fn participant(cell: &str) -> Option<&str> {
    let word = cell.trim_end_matches(|sign: char| sign.is_ascii_digit());
    Some(&cell[word.len()..]).filter(|number| !number.is_empty() && !word.is_empty())
}
