//! Where a site's file has its students and their points.

pub const UNKNOWN: &str = "it is neither Canvas's gradebook export, with the columns Student and ID, \
    nor Moodle's grading worksheet, with Identifier and Grade. Give the site's CSV file";

#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    Canvas,
    Moodle,
}

pub struct Layout {
    pub site: Site,
    /// The one to fill in.
    pub column: usize,
    /// The columns that go back to the site.
    pub kept: Vec<usize>,
    /// The rows that go back above the students.
    pub top: Vec<Vec<String>>,
    /// At least one.
    pub entries: Vec<Entry>,
    /// What to know before the upload.
    pub remarks: Vec<String>,
}

/// One student's row.
#[derive(Default)]
pub struct Entry {
    /// Among the sheet's rows.
    pub row: usize,
    /// As a spreadsheet numbers it.
    pub number: usize,
    pub id: String,
    /// Empty in blind marking.
    pub full_name: String,
    /// What stands for every name in a blind download.
    pub anonym: String,
    /// What to call the student.
    pub name: String,
    /// The cells that may name the student's group.
    pub groups: Vec<String>,
    pub maximum: f64,
    pub is_late: bool,
    /// Why it must get no score.
    pub hindrance: Option<&'static str>,
}
