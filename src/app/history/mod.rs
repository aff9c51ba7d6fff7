//! Finished games: the stored line, and what can be said about many of them.

pub mod code;
mod entries;
pub mod finder;
mod line;
mod listing;
mod merge;
mod reader;
pub mod stats;

pub use entries::{Entries, ids_in};
use jiff::Timestamp;
use jiff::tz::TimeZone;
pub use listing::{csv, json};
pub use merge::missing;
pub use reader::{Reader, Unreadable, entry};
use serde::Serialize;

use super::catalog::{GameKind, Rules, Setting};
use super::dialogue::{Name, Score};
use crate::chance::Seed;
use crate::games::{Outcome, guess};
use crate::wording::count;

/// The format that history lines and result codes are written in. Every earlier one is read too.
const VERSION: u8 = 2;

/// The rules that a version of the formats stores. Version 1 had no lowest number.
fn settings_in(game: GameKind, version: u8) -> impl Iterator<Item = &'static Setting> {
    let all = game.settings().iter().copied();
    all.filter(move |setting| version > 1 || **setting != guess::MIN)
}

pub const NO_GAMES_YET: &str = "No games are recorded yet.";

/// One finished game. As JSON it is its line in the history.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(into = "line::Line")]
pub struct Record {
    pub id: u64,
    pub time: Timestamp,
    pub rules: Rules,
    pub seed: Seed,
    pub moves: Vec<String>,
    pub name: Option<Name>,
    pub outcome: Outcome,
    pub score: Score,
    pub hint: bool,
    pub chosen_seed: bool,
}

impl Record {
    /// None unless `line` is one game and nothing else.
    pub fn from_line(line: &str) -> Option<Self> {
        let (record, length) = entry(line.trim());
        record.ok().filter(|_| length == Some(line.trim().len()))
    }

    /// With its line break.
    pub fn line(&self) -> String {
        serde_json::to_string(self).expect("all keys are strings") + "\n"
    }

    pub fn code(&self) -> Option<String> {
        code::Code::of(self).map(|code| code.to_string())
    }

    pub fn result(&self) -> String {
        result(self.outcome, self.score)
    }

    pub fn is_aided(&self) -> bool {
        self.hint || self.chosen_seed
    }

    /// What sets it apart from a game that was left to chance and to the player.
    pub fn aids(&self) -> &'static str {
        match (self.hint, self.chosen_seed) {
            (false, false) => "",
            (true, false) => "hint",
            (false, true) => "chosen seed",
            (true, true) => "hint, chosen seed",
        }
    }

    pub fn local_time(&self, zone: &TimeZone) -> String {
        zone.to_datetime(self.time)
            .strftime("%Y-%m-%d %H:%M")
            .to_string()
    }

    /// Its time, name, rules and aids in one line.
    pub fn details(&self, zone: &TimeZone) -> String {
        let name = self.name.as_ref().map_or("", Name::as_str);
        let (time, rules) = (self.local_time(zone), self.rules.to_string());
        let mut details = vec![&time, name, &rules, self.aids()];
        details.retain(|detail| !detail.is_empty());
        details.join("  ·  ")
    }
}

/// `won 13 to 11`, `lost, it was 6`.
pub fn result(outcome: Outcome, score: Score) -> String {
    let verb = match outcome {
        Outcome::Player => "won",
        Outcome::Computer => "lost",
        Outcome::Tie => "tied",
    };
    match score {
        Score::Totals { player, computer } => format!("{verb} {player} to {computer}"),
        Score::Guesses { guesses, .. } if outcome == Outcome::Player => {
            format!("{verb} in {}", count(guesses, "guess"))
        }
        Score::Guesses { secret, .. } => format!("{verb}, it was {secret}"),
    }
}
