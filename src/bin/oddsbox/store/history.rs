//! `history.jsonl`: one line for each finished game. Lines are added and never changed.

use std::path::Path;

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use super::files::{AppendFile, read_whole};
use super::record::{Line, Record, VERSION};

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// The games that could be read, oldest first, and what there is to say about other lines.
#[derive(Default)]
pub struct History {
    pub records: Vec<Record>,
    pub warnings: Vec<String>,
}

/// What every format version has.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

pub fn read(path: &Path) -> Result<History> {
    let bytes = read_whole(path)?;
    let path = path.display();
    let mut history = History::default();
    let mut newer = Vec::new();
    for (number, line) in (1..)
        .zip(lines(&bytes))
        .filter(|(_, line)| !line.is_empty())
    {
        match parse(line) {
            Ok(record) => history.records.push(record),
            Err(_) if header(line).is_some_and(|header| header.version > VERSION) => {
                newer.push(number);
            }
            Err(why) => history.warnings.push(format!(
                "line {number} of {path} is damaged ({why}). It is skipped, and stays in the file"
            )),
        }
    }
    if let [first, others @ ..] = &newer[..] {
        let others = if others.is_empty() {
            ""
        } else {
            &format!(" (with {} more)", others.len())
        };
        history.warnings.push(format!(
            "line {first} of {path}{others} has a newer format version, and is left alone. \
             Update oddsbox to read it"
        ));
    }
    Ok(history)
}

/// Adds `record` under the next id. The file's lock keeps two games from getting the same one.
pub fn append(path: &Path, record: Record) -> Result<()> {
    let mut file = AppendFile::open(path)?;
    let id = last_id(&file)? + 1;
    file.append(&(serde_json::to_string(&Record { id, ..record })? + "\n"))
}

/// The lines, without what an editor may have put around them.
fn lines<'a>(bytes: &'a [u8]) -> impl DoubleEndedIterator<Item = &'a [u8]> {
    let unwrapped = |line: &'a [u8]| {
        line.strip_prefix(BYTE_ORDER_MARK)
            .unwrap_or(line)
            .trim_ascii()
    };
    let lines = bytes.split(|&byte| byte == b'\n');
    // A CR ends a line too, unless it is the first half of a CRLF.
    let lines = lines.flat_map(|line| line.trim_ascii_end().split(|&byte| byte == b'\r'));
    lines.map(unwrapped)
}

fn parse(line: &[u8]) -> Result<Record> {
    let text = str::from_utf8(line).context("it is not UTF-8")?;
    // The parser's own words would speak of "line 1".
    match serde_json::from_str::<Line>(text) {
        Ok(line) if line.version == VERSION => line.try_into(),
        Ok(_) => bail!("its format version is unknown"),
        Err(error) if error.is_eof() => bail!("it is cut short"),
        Err(error) if error.is_data() => bail!("a field is missing or wrong"),
        Err(_) => bail!("it is not JSON"),
    }
}

fn header(line: &[u8]) -> Option<Header> {
    serde_json::from_slice(line).ok()
}

/// The highest id from the last whole line on. It reads only the file's end, so recording a game
/// takes no longer in a long history.
fn last_id(file: &AppendFile) -> Result<u64> {
    let end = file.len()?;
    let mut reach = 4096;
    loop {
        let start = end.saturating_sub(reach);
        let mut highest = 0;
        for line in lines(&file.read(start..end)?).rev() {
            let Some(id) = id_in(line) else { continue };
            highest = highest.max(id);
            if header(line).is_some() {
                return Ok(highest);
            }
        }
        if start == 0 {
            return Ok(highest);
        }
        reach *= 8;
    }
}

/// Found even in a damaged line, whose id must not go to another game.
fn id_in(line: &[u8]) -> Option<u64> {
    let text = String::from_utf8_lossy(line);
    let value = text.split_once("\"id\":")?.1.trim_start();
    let digits = value.split(|c: char| !c.is_ascii_digit()).next()?;
    // Nobody plays four billion games, so a larger id is damage and must not be counted on from.
    digits.parse::<u32>().ok().map(u64::from)
}
