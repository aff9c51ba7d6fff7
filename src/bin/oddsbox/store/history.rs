//! `history.jsonl`: one line for each finished game. Lines are added and never changed.

use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result};
use oddsbox::app::history::{Reader, Record, ids_in};

use super::files::{AppendFile, Stamp, open_to_read};
use crate::lines::{LineError, Lines};

/// Far more than any game's line.
const LONGEST_LINE: usize = 1 << 20;

/// The id that this run gave out last, and the file as that left it.
pub type LastId = Option<(u64, Stamp)>;

/// Hands the games to `take`, oldest first. Returns what there is to say about the rest of the file.
pub fn read(path: &Path, mut take: impl FnMut(Record)) -> Result<Vec<String>> {
    let mut reader = Reader::new(path.display().to_string());
    let mut read = || {
        let Some(file) = open_to_read(path)? else {
            return Ok(());
        };
        anyhow::Ok(for_each_line(file, |line| match line {
            Ok(line) => reader.read(&line, &mut take),
            Err(why) => reader.skip(why),
        })?)
    };
    read().with_context(|| format!("cannot read {}", path.display()))?;
    Ok(reader.warnings())
}

/// Adds `record` under the next id. The file's lock keeps two games from getting the same one.
pub fn append(path: &Path, record: Record, last: &mut LastId) -> Result<()> {
    let mut file = AppendFile::open(path)?;
    let id = 1 + match *last {
        // A run of many games need not read the whole file for each.
        Some((id, stamp)) if stamp == file.stamp()? => id,
        _ => highest_id(&file)?,
    };
    file.append(&Record { id, ..record }.line())?;
    *last = Some((id, file.stamp()?));
    Ok(())
}

fn highest_id(file: &AppendFile) -> io::Result<u64> {
    let mut highest = 0;
    for_each_line(file.rewound()?, |line| {
        highest = line.map_or(highest, |line| ids_in(&line).fold(highest, u64::max));
    })?;
    Ok(highest)
}

fn for_each_line(
    file: impl Read,
    mut take: impl FnMut(Result<String, LineError>),
) -> io::Result<()> {
    let mut lines = Lines::new(BufReader::new(file), LONGEST_LINE);
    while let Some(line) = lines.next_line().transpose() {
        match line {
            Err(LineError::Io(error)) => return Err(error),
            line => take(line),
        }
    }
    Ok(())
}
