//! From the history's lines to games, and to warnings about what is no game.

use std::fmt::Display;

use anyhow::{Result, anyhow};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::entries::{Entries, parse};
use super::line::Line;
use super::{Record, VERSION};
use crate::wording::{count, grouped};

/// So that a file full of damage fills neither the screen nor the memory.
const MOST_NAMED_LINES: u64 = 10;

pub struct Reader {
    entries: Entries,
    findings: Findings,
}

#[derive(Default)]
struct Findings {
    /// What the warnings call the history.
    place: String,
    warnings: Vec<String>,
    damaged: u64,
    /// The first line, and how many there are.
    newer: Option<(u64, u64)>,
    ids: Vec<u64>,
}

/// What every format version has.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

impl Reader {
    pub fn new(place: String) -> Self {
        let findings = Findings {
            place,
            ..Findings::default()
        };
        Self {
            entries: Entries::default(),
            findings,
        }
    }

    /// Takes the next line, and hands the games that end on it to `take`.
    pub fn read(&mut self, line: &str, mut take: impl FnMut(Record)) {
        self.entries.read(line, |number, text| {
            self.findings.read(number, text, &mut take)
        });
    }

    /// Counts the next line as damaged.
    pub fn skip(&mut self, why: impl Display) {
        self.entries.line_number += 1;
        self.findings.add_damage(self.entries.line_number, why);
    }

    pub fn warnings(mut self) -> Vec<String> {
        self.entries
            .finish(|number, text| self.findings.read(number, text, drop));
        let Findings {
            place,
            mut warnings,
            damaged,
            newer,
            mut ids,
        } = self.findings;
        if damaged > MOST_NAMED_LINES {
            warnings.push(format!(
                "{place} has {} in all",
                count(damaged, "damaged line")
            ));
        }
        if let Some((first, lines)) = newer {
            let others = match lines - 1 {
                0 => String::new(),
                more => format!(" (with {} more)", grouped(more)),
            };
            warnings.push(format!(
                "line {first} of {place}{others} has a newer format version, and is left alone. \
                 Update oddsbox to read it"
            ));
        }
        ids.sort_unstable();
        let mut repeated = ids.chunk_by(u64::eq).filter(|same| same.len() > 1);
        if let Some([id, ..]) = repeated.next() {
            let others = match repeated.count() {
                0 => String::new(),
                more => format!(" (and {})", count(more as u64, "other id")),
            };
            warnings.push(format!(
                "the id {id}{others} is repeated in {place}, as happens when histories are joined. \
                 Every game still counts"
            ));
        }
        warnings
    }
}

impl Findings {
    fn read(&mut self, number: u64, text: &str, take: impl FnOnce(Record)) -> Option<usize> {
        let (record, length) = entry(text);
        match record {
            Ok(record) => {
                self.ids.push(record.id);
                take(record);
            }
            Err(Unreadable::Newer) => self.newer.get_or_insert((number, 0)).1 += 1,
            Err(Unreadable::Damaged(why)) => self.add_damage(number, why),
        }
        length
    }

    fn add_damage(&mut self, number: u64, why: impl Display) {
        self.damaged += 1;
        if self.damaged <= MOST_NAMED_LINES {
            self.warnings.push(format!(
                "line {number} of {} is damaged ({why}). It is skipped, and stays in the file",
                self.place
            ));
        }
    }
}

pub enum Unreadable {
    Newer,
    Damaged(anyhow::Error),
}

/// The game at the start of `text`, and the length of the object there, if that is whole.
pub fn entry(text: &str) -> (Result<Record, Unreadable>, Option<usize>) {
    let why = match record(text) {
        Ok((record, length)) => return (Ok(record), Some(length)),
        Err(_) if parse(text).is_ok_and(|(Header { version }, _)| version > VERSION.into()) => {
            Unreadable::Newer
        }
        Err(why) => Unreadable::Damaged(why),
    };
    let whole = parse::<IgnoredAny>(text)
        .ok()
        .filter(|_| text.starts_with('{'));
    (Err(why), whole.map(|(_, length)| length))
}

fn record(text: &str) -> Result<(Record, usize)> {
    // The parser's own words would speak of "line 1".
    Err(anyhow!(match parse::<Line>(text) {
        Ok((line, length)) if (1..=VERSION).contains(&line.version) =>
            return Ok((line.try_into()?, length)),
        Ok(_) => "its format version is unknown",
        Err(error) if error.is_eof() => "it is cut short",
        Err(error) if error.is_data() => "a field is missing or wrong",
        Err(_) => "it is not JSON",
    }))
}
