//! One game's scoreboard, written row by row and read back at the end.

use anyhow::{Context, Error, Result};

use super::score_table::{ScoreTable, WrittenTable};
use crate::app::dialogue::Name;
use crate::games::random::{Points, Rules};

/// What takes one game's table.
pub trait ScoreboardFile {
    fn append(&mut self, lines: &str) -> Result<()>;

    /// Where the player can find it, if anywhere.
    fn place(&self) -> Option<String>;

    /// All that it now holds, from the table's start on.
    fn read_back(self: Box<Self>) -> Result<String>;
}

impl ScoreboardFile for String {
    fn append(&mut self, lines: &str) -> Result<()> {
        self.push_str(lines);
        Ok(())
    }

    fn place(&self) -> Option<String> {
        None
    }

    fn read_back(self: Box<Self>) -> Result<String> {
        Ok(*self)
    }
}

pub struct Scoreboard {
    table: ScoreTable,
    /// Until writing fails.
    file: Option<Box<dyn ScoreboardFile>>,
    /// To show if the file fails, so that the game still has its ending.
    copy: String,
    error: Option<Error>,
}

impl Scoreboard {
    pub fn start(file: Result<Box<dyn ScoreboardFile>>, rules: Rules, name: &Name) -> Self {
        let (file, error) = match file {
            Ok(file) => (Some(file), None),
            Err(error) => (None, Some(error)),
        };
        let (table, copy) = (ScoreTable::new(rules, name), String::new());
        let mut scoreboard = Self {
            table,
            file,
            copy,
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

    /// Closes the table. Returns it as the file has it, and that file's place unless it failed.
    pub fn finish(&mut self, totals: Points) -> (WrittenTable, Option<String>) {
        let footer = self.table.footer(totals);
        self.write(&footer);
        if let Some(file) = self.file.take() {
            let place = file.place();
            let table = file.read_back().and_then(|text| {
                let end = text
                    .find(&footer)
                    .context("it was replaced during the game")?;
                Ok(WrittenTable::new(&text[..end + footer.len()]))
            });
            match table {
                Ok(table) => return (table, place),
                Err(error) => {
                    let failure = format!("cannot read {} back", place.unwrap_or_default());
                    self.error = Some(error.context(failure));
                }
            }
        }
        (self.so_far(), None)
    }

    pub fn so_far(&self) -> WrittenTable {
        WrittenTable::new(&self.copy)
    }

    /// Why the file failed. It is told once.
    pub fn take_error(&mut self) -> Option<Error> {
        self.error.take()
    }

    fn write(&mut self, lines: &str) {
        self.copy.push_str(lines);
        if let Some(Err(error)) = self.file.as_mut().map(|file| file.append(lines)) {
            (self.file, self.error) = (None, Some(error));
        }
    }
}
