//! The layout of the Random Game's scoreboard, and the one parser of it.

use std::fmt::Display;

use crate::app::dialogue::Name;
use crate::games::random::{Points, Rules};
use crate::wording::printable;

const GAP: &str = "   ";
const COMPUTER: &str = "Computer";
const LABEL_WIDTH: usize = "Total".len();

/// Column widths that hold the largest totals, since rows are written before those are known.
pub struct ScoreTable {
    player_width: usize,
    computer_width: usize,
}

impl ScoreTable {
    pub fn new(rules: Rules, name: &Name) -> Self {
        let digits = |number: u32| number.to_string().len();
        let most = rules.max_total();
        Self {
            player_width: digits(most).max(name.width()),
            computer_width: digits(most + rules.bonus(most)).max(COMPUTER.len()),
        }
    }

    pub fn heading(&self, name: &Name) -> String {
        let padded = " ".repeat(self.player_width - name.width()) + name.as_str();
        self.line("Turn", &padded, COMPUTER) + &self.rule()
    }

    pub fn row(&self, label: impl Display, points: Points) -> String {
        let player = format!("{:>1$}", points.player, self.player_width);
        self.line(label, &player, points.computer)
    }

    pub fn footer(&self, totals: Points) -> String {
        self.rule() + &self.row("Total", totals)
    }

    fn line(&self, label: impl Display, padded_player: &str, computer: impl Display) -> String {
        let width = self.computer_width;
        format!("{label:<LABEL_WIDTH$}{GAP}{padded_player}{GAP}{computer:>width$}\n")
    }

    fn rule(&self) -> String {
        "-".repeat(LABEL_WIDTH + self.player_width + self.computer_width + 2 * GAP.len()) + "\n"
    }
}

/// A table's text, as it was read back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenTable(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableLine<'a> {
    Cells([&'a str; 3]),
    Rule,
    /// What something else has put into the file.
    Other(&'a str),
}

impl WrittenTable {
    pub(super) fn new(text: &str) -> Self {
        Self(printable(&text.replace('\r', "")))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// For a screen that sets its own table, since spaces cannot line up a name in any script.
    pub fn lines(&self) -> Vec<TableLine<'_>> {
        self.0.lines().map(TableLine::parse).collect()
    }
}

impl<'a> TableLine<'a> {
    fn parse(line: &'a str) -> Self {
        // Only the middle cell, which holds the name, can have spaces in it.
        let cells = line.split_once(' ').and_then(|(label, rest)| {
            let (player, computer) = rest.rsplit_once(' ')?;
            Some([label, player.trim(), computer])
        });
        match cells {
            Some(cells) => Self::Cells(cells),
            None if line.starts_with('-') => Self::Rule,
            None => Self::Other(line),
        }
    }
}
