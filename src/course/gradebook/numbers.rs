//! Points with a decimal point or a decimal comma.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::check::read::pattern;
use crate::course::sheet::{Row, Sheet};

/// Both sites write two decimals, so three digits after a mark are a group of thousands.
static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?<whole>\d+([.,' \u{A0}\u{202F}]\d{3})*)((?<mark>[.,])(?<part>\d+))?$")
});

pub fn read(cell: &str) -> Option<f64> {
    let parts = NUMBER.captures(cell)?;
    let whole = parts["whole"].replace(|sign: char| !sign.is_ascii_digit(), "");
    let part = parts.name("part").map_or("0", |part| part.as_str());
    format!("{whole}.{part}").parse().ok()
}

/// A file's decimal mark.
pub struct Manner<'a>(&'a str);

impl<'a> Manner<'a> {
    pub const POINT: Self = Self(".");

    /// That of its first fraction. Without one, semicolons are the sign of a decimal comma.
    pub fn of(sheet: &'a Sheet) -> Self {
        let mut cells = sheet.rows.iter().flat_map(Row::cells);
        let mark = cells.find_map(|cell| Some(NUMBER.captures(cell)?.name("mark")?.as_str()));
        Self(mark.unwrap_or(if sheet.separator == b';' { "," } else { "." }))
    }

    /// Moodle refuses a grade that was rounded past the `maximum`.
    pub fn write(&self, points: f64, maximum: f64) -> String {
        let hundredths = (points * 100.0)
            .round()
            .min((maximum * 100.0 + 1e-6).floor());
        format!("{:.2}", hundredths / 100.0).replace('.', self.0)
    }
}
