//! `history.jsonl`: one line for each finished game. Lines are added and never changed.

use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result};
use oddsbox::app::history::{Reader, Record, id_in};

use super::files::{AppendFile, open_to_read};
use crate::lines::{LineError, Lines};

/// Far more than any game's line.
const LONGEST_LINE: usize = 1 << 20;

/// Hands the games to `take`, oldest first. Returns what there is to say about the other lines.
pub fn read(path: &Path, mut take: impl FnMut(Record)) -> Result<Vec<String>> {
    let mut reader = Reader::new(path.display().to_string());
    let mut read = || {
        let Some(file) = open_to_read(path)? else {
            return Ok(());
        };
        let mut lines = Lines::new(BufReader::new(file), LONGEST_LINE);
        loop {
            match lines.next_line() {
                Ok(Some(line)) => reader.read(&line).into_iter().for_each(&mut take),
                Ok(None) => return anyhow::Ok(()),
                Err(LineError::Io(error)) => return Err(error.into()),
                Err(why) => reader.skip(why),
            }
        }
    };
    read().with_context(|| format!("cannot read {}", path.display()))?;
    Ok(reader.warnings())
}

/// Adds `record` under the next id. The file's lock keeps two games from getting the same one.
pub fn append(path: &Path, record: Record) -> Result<()> {
    let mut file = AppendFile::open(path)?;
    let id = last_id(&file)? + 1;
    file.append(&Record { id, ..record }.line())
}

/// The highest id from the last whole line on. It reads only the file's end, so recording a game
/// takes no longer in a long history.
fn last_id(file: &AppendFile) -> Result<u64> {
    let end = file.len()?;
    let mut reach = 4096;
    loop {
        let start = end.saturating_sub(reach);
        let mut highest = 0;
        let bytes = file.read(start..end)?;
        for (id, is_whole) in String::from_utf8_lossy(&bytes)
            .rsplit(['\n', '\r'])
            .filter_map(id_in)
        {
            highest = highest.max(id);
            if is_whole {
                return Ok(highest);
            }
        }
        if start == 0 {
            return Ok(highest);
        }
        reach *= 8;
    }
}
