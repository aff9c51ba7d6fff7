//! A CSV file that may have been through a spreadsheet.

use csv::{ReaderBuilder, StringRecord};

use super::spelling::words;
use crate::wording::plain_line_ends;

/// A spreadsheet picks one by its language, and does not say which. The `csv` crate cannot tell.
const SEPARATORS: [u8; 4] = *b"|\t;,";
/// A row with fewer is a title.
const LEAST_HEADINGS: usize = 3;

pub struct Sheet {
    pub separator: u8,
    pub headings: Row,
    /// Those below the headings that are not empty.
    pub rows: Vec<Row>,
}

pub struct Row {
    /// As a spreadsheet numbers it.
    pub number: usize,
    cells: StringRecord,
}

impl Row {
    /// Without space around it, and empty past the row's end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default().trim()
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(str::trim)
    }

    /// The first column that has this text, in any letter case and with any kind of space.
    pub fn find(&self, text: &str) -> Option<usize> {
        let wanted = words(text);
        self.cells().position(|cell| words(cell) == wanted)
    }

    fn filled(&self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }
}

impl Sheet {
    /// By the separator that gives the most headings. The error is the caller's `no_headings`, or its own.
    pub fn read(text: &str, no_headings: &str) -> Result<Self, String> {
        if text.contains('\0') {
            return Err("it is not text. In your spreadsheet, save it as \"CSV UTF-8\"".into());
        }
        let text = plain_line_ends(text.trim_start_matches('\u{FEFF}'));
        let with = |separator| {
            let mut rows = rows(&text, separator).filter(|row| row.filled() > 0);
            let headings = rows.find(|row| row.filled() >= LEAST_HEADINGS)?;
            Some((separator, headings, rows))
        };
        let readings = SEPARATORS.into_iter().filter_map(with);
        let (separator, headings, rows) = readings
            .max_by_key(|(_, headings, _)| (usize::MAX - headings.number, headings.filled()))
            .ok_or(no_headings)?;
        Ok(Self {
            separator,
            headings,
            rows: rows.collect(),
        })
    }
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = ReaderBuilder::new();
    let reader = reader
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut number = 0;
    reader.into_records().flatten().map(move |cells| {
        // The reader passes over empty lines, which a spreadsheet counts.
        let start = cells.position().map_or(0, |at| at.byte() as usize);
        number += 1 + text
            .bytes()
            .skip(start)
            .take_while(|&byte| byte == b'\n')
            .count();
        Row { number, cells }
    })
}
