//! The layout of the Random Game's scoreboard.

use std::fmt::Display;

use oddsbox::dialogue::Name;
use oddsbox::games::random::{Points, Rules};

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
