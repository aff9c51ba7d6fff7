//! A small text file that the user names.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::UTF_8;

const MOST_MEGABYTES: usize = 16;

/// As UTF-8, or by its byte-order mark.
pub fn read_text(path: &Path) -> Result<String> {
    let read = || text_from(File::open(path)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

pub fn text_from(source: impl Read) -> Result<String> {
    let (mut bytes, most) = (Vec::new(), MOST_MEGABYTES << 20);
    source.take(most as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= most, "it is larger than {MOST_MEGABYTES} MB");
    Ok(UTF_8.decode(&bytes).0.into_owned())
}
