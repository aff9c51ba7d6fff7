//! `oddsbox history`, `stats` and `replay`.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use oddsbox::app::catalog::GameKind;
use oddsbox::app::numbers;

use super::Format;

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
pub struct ReplayOptions {
    /// The game's number in `oddsbox history` [default: the latest]
    #[arg(allow_negative_numbers = true, value_parser = positive)]
    pub id: Option<u64>,
}

fn game_parser() -> impl TypedValueParser<Value = GameKind> {
    let names = GameKind::ALL.map(|game| PossibleValue::new(game.name()).alias(game.class_name()));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<GameKind>())
}

fn positive(text: &str) -> Result<u64, &'static str> {
    numbers::in_range(text, 1..=u64::MAX).map_err(|_| "give a whole number of 1 or more")
}
