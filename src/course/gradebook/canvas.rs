//! Canvas's export, as its `gradebook_exporter.rb` writes and its `gradebook_importer.rb` reads it.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::layout::{Entry, Layout, Site};
use super::numbers;
use crate::check::read::pattern;
use crate::course::sheet::{Row, Sheet};
use crate::course::spelling::words;
use crate::wording::listed;

/// As the importer needs them spelled, and in its order.
const IDENTITY: [&str; 9] = [
    "Student",
    "LastName",
    "FirstName",
    "ID",
    "SIS User ID",
    "SIS Login ID",
    "Integration ID",
    "Root Account",
    "Section",
];
const MAXIMA: &str = "Points Possible";
/// What a score would undo.
const EXCUSES: [(&str, &str); 3] = [
    ("EX", "they are excused"),
    ("Excused", "they are excused"),
    ("N/A", "the site takes no grade for them"),
];
/// The importer takes a heading with these words for a total, and drops its column in silence.
static TOTAL: LazyLock<Regex> =
    LazyLock::new(|| pattern("(Current|Final) (Score|Points|Grade)|Override (Score|Grade|Status)"));

pub fn layout(
    sheet: &Sheet,
    ids: usize,
    title: &str,
    column: Option<&str>,
) -> Result<Layout, String> {
    let headings = &sheet.headings;
    let maxima = sheet.rows.iter().find(|row| row.find(MAXIMA) == Some(0));
    let maxima =
        maxima.ok_or("it has no row Points Possible. Export it again, and keep that row")?;
    let maximum_of = |column| numbers::read(maxima.cell(column));
    let columns = headings.cells().enumerate();
    let assignments = Vec::from_iter(columns.filter(|&(column, _)| maximum_of(column).is_some()));
    let column = assignment_column(headings, &assignments, column.unwrap_or(title))?;
    let heading = headings.cell(column);
    let maximum = maximum_of(column).filter(|&maximum| maximum > 0.0).ok_or_else(|| {
        let row = maxima.number;
        format!("row {row}: '{heading}' has 0 points possible. Give it points in Canvas, and export again")
    })?;

    // The rows about posting and points have no id.
    let students = sheet
        .rows
        .iter()
        .enumerate()
        .filter(|(_, row)| !row.cell(ids).is_empty());
    let entry = |(place, row): (usize, &Row)| {
        let (old, name) = (
            row.cell(column),
            Vec::from_iter(row.cells().take(ids)).join(", "),
        );
        let excuse = EXCUSES.iter().find(|it| it.0.eq_ignore_ascii_case(old));
        if excuse.is_none() && old.contains(char::is_alphabetic) {
            return Err(format!(
                "row {}: '{heading}' holds '{old:.40}', so it takes letters or pass and fail, and no points. \
                 In Canvas set Display Grade as Points, and export again",
                row.number
            ));
        }
        Ok(Entry {
            row: place,
            number: row.number,
            id: row.cell(ids).to_owned(),
            full_name: name.clone(),
            name,
            maximum,
            hindrance: excuse.map(|it| it.1),
            ..Entry::default()
        })
    };

    let found = IDENTITY
        .iter()
        .filter_map(|name| Some((headings.find(name)?, name.to_string())));
    let (mut kept, mut names): (Vec<_>, Vec<_>) = found.unzip();
    if headings.find("Section").is_none() {
        // The importer needs the heading but not the cells, and a column past the end is empty.
        kept.push(usize::MAX);
        names.push("Section".into());
    }
    let mut points = vec![String::new(); kept.len()];
    points[0] = format!("    {MAXIMA}");
    points.push(maxima.cell(column).to_owned());
    kept.push(column);
    // The id in its brackets finds the assignment.
    names.push(TOTAL.replace_all(heading, "Assignment").into_owned());
    Ok(Layout {
        site: Site::Canvas,
        column,
        kept,
        top: vec![names, points],
        entries: students.map(entry).collect::<Result<_, _>>()?,
        remarks: Vec::new(),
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
