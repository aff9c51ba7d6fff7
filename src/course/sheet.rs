//! A CSV file that may have been through a spreadsheet. Each cell keeps its place in the bytes,
//! so that one can be filled in while nothing else changes.

use std::mem;
use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::spelling::words;

const SEPARATORS: [u8; 4] = *b"|\t;,";
/// A row with fewer is a title.
const LEAST_HEADINGS: usize = 3;

pub struct Sheet<'a> {
    bytes: &'a [u8],
    pub separator: u8,
    pub headings: Row,
    /// Those below the headings that are not empty.
    pub rows: Vec<Row>,
}

pub struct Row {
    /// As a spreadsheet numbers it.
    pub number: usize,
    cells: Vec<Cell>,
}

struct Cell {
    text: String,
    /// With its quotes.
    span: Range<usize>,
}

impl Row {
    /// Without space around it, and empty past the row's end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.text.trim())
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.cells.len()).map(|column| self.cell(column))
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

impl<'a> Sheet<'a> {
    /// By the separator that gives the most headings. The error is the caller's `no_headings`, or its own.
    pub fn read(bytes: &'a [u8], no_headings: &str) -> Result<Self, String> {
        if bytes.contains(&0) {
            return Err("it is not text. In your spreadsheet, save it as \"CSV UTF-8\"".into());
        }
        let with = |separator| {
            let mut rows = rows(bytes, separator).filter(|row| row.filled() > 0);
            let headings = rows.find(|row| row.filled() >= LEAST_HEADINGS)?;
            Some((separator, headings, rows))
        };
        let readings = SEPARATORS.into_iter().filter_map(with);
        let (separator, headings, rows) = readings
            .max_by_key(|(_, headings, _)| (usize::MAX - headings.number, headings.filled()))
            .ok_or(no_headings)?;
        Ok(Self {
            bytes,
            separator,
            headings,
            rows: rows.collect(),
        })
    }

    /// The file with a new number in `column` for some rows, which come in the file's order.
    pub fn with_numbers(&self, column: usize, numbers: &[(&Row, String)]) -> Vec<u8> {
        let (mut bytes, mut copied) = (Vec::new(), 0);
        let separator = char::from(self.separator);
        for (row, number) in numbers {
            // A spreadsheet may leave out the empty cells at a row's end.
            let last = row.cells.len() - 1;
            let Range { start, end } = row.cells[column.min(last)].span;
            let start = if column > last { end } else { start };
            let gap = separator.to_string().repeat(column.saturating_sub(last));
            let is_quoted = self.bytes[start..end].starts_with(b"\"") || number.contains(separator);
            let quote = if is_quoted { "\"" } else { "" };
            bytes.extend(&self.bytes[copied..start]);
            bytes.extend(format!("{gap}{quote}{number}{quote}").as_bytes());
            copied = end;
        }
        [&bytes, &self.bytes[copied..]].concat()
    }
}

fn rows(bytes: &[u8], separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut cells, mut text) = (Vec::new(), vec![0; bytes.len() + 1]);
    let (mut start, mut read, mut written, mut number) = (0, 0, 0, 1);
    std::iter::from_fn(move || {
        loop {
            let (result, taken, given) = reader.read_field(&bytes[read..], &mut text[written..]);
            (read, written) = (read + taken, written + given);
            let record_end = match result {
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::End => return None,
                _ => continue,
            };
            // What ends a cell is read with it, and only the file's end takes no byte.
            let end = read - usize::from(taken > 0);
            if cells.is_empty() {
                let breaks = line_breaks(&bytes[start..end]);
                let times = |sign| breaks.iter().filter(|&&byte| byte == sign).count();
                number += times(b'\n').max(times(b'\r'));
                start += breaks.len();
            }
            cells.push(Cell {
                text: String::from_utf8_lossy(&text[..mem::take(&mut written)]).into_owned(),
                span: start..end,
            });
            start = if record_end { end } else { read };
            if record_end {
                let cells = mem::take(&mut cells);
                return Some(Row { number, cells });
            }
        }
    })
}

/// Those that `bytes` start with.
fn line_breaks(bytes: &[u8]) -> &[u8] {
    let mut parts = bytes.split(|byte| !b"\r\n".contains(byte));
    parts.next().unwrap_or_default()
}
