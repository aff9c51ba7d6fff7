//! `oddsbox history`, `stats` and `replay`: the stored games, looked at again.

mod list;
mod replay;
pub mod stats;

use anyhow::Result;
use jiff::tz::TimeZone;
use oddsbox::catalog::GameKind;
use oddsbox::games::Outcome;
use oddsbox::wording::count;

pub use list::history;
pub use replay::replay;

use crate::cli::Format;
use crate::console;
use crate::store::{Record, Score, Store, data_folder};

pub const NO_GAMES_YET: &str = "No games are recorded yet.";

/// The stored games of one kind or of all, oldest first. Warns of lines that it cannot read.
fn load(game: Option<GameKind>) -> Result<Vec<Record>> {
    let mut history = Store::open(data_folder(), None, true)?.history()?;
    history.warnings.iter().for_each(console::warning);
    history
        .records
        .retain(|record| game.is_none_or(|game| record.rules.kind() == game));
    Ok(history.records)
}

fn how_to_start(game: Option<GameKind>) -> String {
    match game {
        Some(game) => {
            format!(
                "No {} is recorded yet. Start with `oddsbox play {}`.",
                game.title(),
                game.name()
            )
        }
        None => format!("{NO_GAMES_YET} Start with `oddsbox play`."),
    }
}

/// Prints `output`. If there are no games, people are told how to start, and programs still get
/// their empty table.
fn print(output: &str, is_empty: bool, game: Option<GameKind>, format: Format) -> Result<()> {
    match (is_empty, format) {
        (true, Format::Text) => return console::print(&(how_to_start(game) + "\n")),
        (true, _) => console::note(how_to_start(game)),
        (false, _) => {}
    }
    console::print(output)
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

/// What sets a game apart from one that was left to chance and to the player.
pub fn aids(hint: bool, chosen_seed: bool) -> &'static str {
    match (hint, chosen_seed) {
        (false, false) => "",
        (true, false) => "hint",
        (false, true) => "chosen seed",
        (true, true) => "hint, chosen seed",
    }
}

pub fn local_time(record: &Record, zone: &TimeZone) -> String {
    zone.to_datetime(record.time)
        .strftime("%Y-%m-%d %H:%M")
        .to_string()
}
