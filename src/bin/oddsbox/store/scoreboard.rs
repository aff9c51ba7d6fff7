//! One game's part of a scoreboard file.

use std::fs::File;

use anyhow::Result;
use oddsbox::app::play::ScoreboardFile;

use super::files::{AppendFile, read_range};

/// Far more than any table, in case something else has added to the file.
const LONGEST_READ: u64 = 1 << 20;

pub struct FilePart {
    file: AppendFile,
    start: u64,
}

impl FilePart {
    /// Set off from what the file already holds.
    pub fn begin(mut file: AppendFile) -> Result<Self> {
        if file.len()? > 0 {
            file.append("\n")?;
        }
        let start = file.len()?;
        Ok(Self { file, start })
    }
}

impl ScoreboardFile for FilePart {
    fn append(&mut self, lines: &str) -> Result<()> {
        self.file.append(lines)
    }

    fn place(&self) -> Option<String> {
        Some(self.file.path().display().to_string())
    }

    fn read_back(self: Box<Self>) -> Result<String> {
        let (path, start) = (self.file.path().to_owned(), self.start);
        // Reading by name, not by handle, shows what the player would find there.
        drop(self);
        let bytes = read_range(&File::open(path)?, start..start + LONGEST_READ)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}
