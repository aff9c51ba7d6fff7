//! From the history's lines to games, and to warnings about the lines that are none.

use std::fmt::Display;

use anyhow::{Result, bail};
use serde::Deserialize;

use super::Record;
use super::line::{Line, VERSION};

pub struct Reader {
    /// What the warnings call the history.
    place: String,
    line_number: u64,
    damage: Vec<String>,
    newer: Vec<u64>,
}

/// What every format version has.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

impl Reader {
    pub fn new(place: String) -> Self {
        Self {
            place,
            line_number: 0,
            damage: Vec::new(),
            newer: Vec::new(),
        }
    }

    /// Takes the next line.
    pub fn read(&mut self, line: &str) -> Option<Record> {
        // Files that were joined have their byte-order marks in the middle.
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        let is_newer =
            || serde_json::from_str(line).is_ok_and(|header: Header| header.version > VERSION);
        match parse(line) {
            Err(why) if !line.is_empty() && !is_newer() => {
                self.skip(why);
                None
            }
            parsed => {
                self.line_number += 1;
                self.newer
                    .extend((parsed.is_err() && !line.is_empty()).then_some(self.line_number));
                parsed.ok()
            }
        }
    }

    /// Counts the next line as damaged.
    pub fn skip(&mut self, why: impl Display) {
        self.line_number += 1;
        let (number, place) = (self.line_number, &self.place);
        self.damage.push(format!(
            "line {number} of {place} is damaged ({why}). It is skipped, and stays in the file"
        ));
    }

    pub fn warnings(mut self) -> Vec<String> {
        if let [first, others @ ..] = &self.newer[..] {
            let others = match others.len() {
                0 => String::new(),
                more => format!(" (with {more} more)"),
            };
            self.damage.push(format!(
                "line {first} of {}{others} has a newer format version, and is left alone. \
                 Update oddsbox to read it",
                self.place
            ));
        }
        self.damage
    }
}

fn parse(text: &str) -> Result<Record> {
    // The parser's own words would speak of "line 1".
    match serde_json::from_str::<Line>(text) {
        Ok(line) if line.version == VERSION => line.try_into(),
        Ok(_) => bail!("its format version is unknown"),
        Err(error) if error.is_eof() => bail!("it is cut short"),
        Err(error) if error.is_data() => bail!("a field is missing or wrong"),
        Err(_) => bail!("it is not JSON"),
    }
}

/// A line's id, and whether the line is whole. The id of a damaged one must not go to another game.
pub fn id_in(text: &str) -> Option<(u64, bool)> {
    let value = text.split_once("\"id\":")?.1.trim_start();
    let digits = value.split(|c: char| !c.is_ascii_digit()).next()?;
    // Nobody plays four billion games, so a larger id is damage and must not be counted on from.
    Some((
        digits.parse::<u32>().ok()?.into(),
        serde_json::from_str::<Header>(text).is_ok(),
    ))
}
