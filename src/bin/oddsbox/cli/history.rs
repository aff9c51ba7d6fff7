//! `oddsbox history`, `stats` and `replay`.

use clap::Args;
use clap::builder::{PathBufValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use oddsbox::app::catalog::GameKind;
use oddsbox::app::history::Record;
use oddsbox::app::history::code::Code;
use oddsbox::app::numbers;

use super::{Format, Output, ending_in};

#[derive(Args)]
pub struct Filter {
    /// Only this game
    #[arg(ignore_case = true, value_parser = game_parser())]
    pub game: Option<GameKind>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: Format,
}

#[derive(Args)]
pub struct HistoryOptions {
    #[command(flatten)]
    pub filter: Filter,
    /// Only the latest N games
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = positive)]
    pub last: Option<u64>,
}

#[derive(Args)]
pub struct StatsOptions {
    #[command(flatten)]
    pub filter: Filter,
    /// Also save a chart of that game's results over the exact odds
    #[arg(long, value_name = "FILE.svg", requires = "game", value_parser = PathBufValueParser::new().try_map(ending_in("svg")))]
    pub plot: Option<std::path::PathBuf>,
}

#[derive(Clone)]
pub enum Replayed {
    Id(u64),
    Coded(Box<Record>),
}

#[derive(Args)]
#[command(mut_arg("format", |flag| flag.requires("review")), mut_arg("plot", |flag| flag.requires("review")))]
pub struct ReplayOptions {
    /// The game's number in `oddsbox history`, or a result code [default: the latest]
    #[arg(value_name = "ID_OR_CODE", allow_negative_numbers = true, value_parser = replayed)]
    pub game: Option<Replayed>,
    /// Skill or luck? Show the chance to win through the game, and each move that cost something
    #[arg(long)]
    pub review: bool,
    #[command(flatten)]
    pub output: Output,
}

fn game_parser() -> impl TypedValueParser<Value = GameKind> {
    let names = GameKind::ALL.map(|game| PossibleValue::new(game.name()).alias(game.class_name()));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<GameKind>())
}

fn replayed(text: &str) -> Result<Replayed, String> {
    match positive(text) {
        Ok(id) => Ok(Replayed::Id(id)),
        Err(fix) if !text.contains(char::is_alphabetic) => Err(fix.to_owned()),
        Err(_) if text.parse::<GameKind>().is_ok() => Err(format!(
            "give a game's number from `oddsbox history {text}`, or a result code"
        )),
        Err(_) => Code::parse(text)
            .and_then(|code| code.play())
            .map(|(record, _)| Replayed::Coded(record.into()))
            .map_err(|why| why.to_string()),
    }
}

fn positive(text: &str) -> Result<u64, &'static str> {
    numbers::in_range(text, 1..=u64::MAX).map_err(|_| "give a whole number of 1 or more")
}
