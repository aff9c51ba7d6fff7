//! One game's scoreboard, written row by row and read back at the end.

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, Error, Result};
use oddsbox::dialogue::Name;
use oddsbox::games::random::{Points, Rules};
use oddsbox::wording::printable;

use super::files::{AppendFile, read_range};
use super::score_table::ScoreTable;

/// Far more than any table, in case something else has added to the file.
const LONGEST_READ: u64 = 1 << 20;

pub struct Scoreboard {
    table: ScoreTable,
    /// The file and where this game starts in it, until writing fails.
    file: Option<(AppendFile, u64)>,
    /// A copy to show if the file fails, so that the game still has its ending.
    copy: String,
    error: Option<Error>,
}

impl Scoreboard {
    /// Without a file, as in a replay, the table is only shown.
    pub fn start(file: Option<Result<AppendFile>>, rules: Rules, name: &Name) -> Self {
        let (file, error) = match file.map(|file| begin_table(file?)).transpose() {
            Ok(file) => (file, None),
            Err(error) => (None, Some(error)),
        };
        let mut scoreboard = Self {
            table: ScoreTable::new(rules, name),
            file,
            copy: String::new(),
            error,
        };
        scoreboard.write(&scoreboard.table.heading(name));
        scoreboard
    }

    pub fn add_turn(&mut self, turn: u32, points: Points) {
        self.write(&self.table.row(turn, points));
    }

    pub fn add_bonus(&mut self, computer: u32) {
        let player = 0;
        self.write(&self.table.row("Bonus", Points { player, computer }));
    }

    /// Closes the table. Returns it as the file has it, and that file unless it failed.
    pub fn finish(&mut self, totals: Points) -> (String, Option<PathBuf>) {
        let footer = self.table.footer(totals);
        self.write(&footer);
        if let Some((file, start)) = self.file.take() {
            let path = file.path().to_owned();
            // Reading by name, not by handle, shows what the player would find there.
            drop(file);
            let read_back = || {
                let bytes = read_range(&File::open(&path)?, start..start + LONGEST_READ)?;
                let text = String::from_utf8_lossy(&bytes);
                let end = text
                    .find(&footer)
                    .context("it was replaced during the game")?;
                anyhow::Ok(printable(&text[..end + footer.len()].replace('\r', "")))
            };
            match read_back().with_context(|| format!("cannot read {} back", path.display())) {
                Ok(table) => return (table, Some(path)),
                Err(error) => self.error = Some(error),
            }
        }
        (self.copy.clone(), None)
    }

    /// Why the file failed. It is told once.
    pub fn take_error(&mut self) -> Option<Error> {
        self.error.take()
    }

    fn write(&mut self, lines: &str) {
        self.copy.push_str(lines);
        if let Some((file, _)) = &mut self.file
            && let Err(error) = file.append(lines)
        {
            (self.file, self.error) = (None, Some(error));
        }
    }
}

/// Sets the table off from what the file already holds, and tells where it starts.
fn begin_table(mut file: AppendFile) -> Result<(AppendFile, u64)> {
    if file.len()? > 0 {
        file.append("\n")?;
    }
    let start = file.len()?;
    Ok((file, start))
}
