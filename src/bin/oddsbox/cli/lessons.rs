//! `oddsbox compare`, `advise`, `pool` and `fair`.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, FromArgMatches};
use oddsbox::app::catalog::{GameKind, Rules};
use oddsbox::app::lessons::advise::ensure_reachable;
use oddsbox::app::lessons::compare::{Comparison, Vary};
use oddsbox::app::lessons::fair::{SIDES, rolls};
use oddsbox::app::numbers;
use oddsbox::games::random::Position;
use oddsbox::wording::listed;

use super::reports::{Output, describe_strategies};
use super::{Task, games, refusal};

#[derive(Args)]
struct CompareOptions {
    #[arg(long, value_name = "S")]
    strategy: Vec<String>,
    #[arg(long, value_name = "NAME=FROM..TO[:STEP]")]
    vary: Option<String>,
    #[command(flatten)]
    output: Output,
}

#[derive(Args)]
pub struct AdviseOptions {
    /// The turn that is about to be played
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = number)]
    pub turn: u32,
    /// Your total. Without both totals, you get a map of all
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = number, requires = "computer")]
    player: Option<u32>,
    /// The computer's total, before any bonus
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = number, requires = "player")]
    computer: Option<u32>,
    #[command(flatten)]
    pub output: Output,
}

impl AdviseOptions {
    pub fn totals(&self) -> Option<(u32, u32)> {
        self.player.zip(self.computer)
    }
}

#[derive(Args)]
pub struct PoolOptions {
    /// Histories, or any text with result codes in it, such as a chat; - is the standard input
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct FairOptions {
    /// The rolls, however they are separated; - is the standard input
    #[arg(
        value_name = "FILE",
        required_unless_present = "counts",
        conflicts_with = "counts"
    )]
    pub file: Option<PathBuf>,
    /// How often each face came up, from 1
    #[arg(long, value_name = "N,N,...", allow_hyphen_values = true, value_parser = rolls::counts)]
    // With its full path, clap takes the list for one value.
    pub counts: Option<std::vec::Vec<u64>>,
    /// The die's sides [default: 6]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = |text: &str| numbers::in_range(text, SIDES))]
    pub sides: Option<u64>,
    #[command(flatten)]
    pub output: Output,
}

fn number(text: &str) -> Result<u32, &'static str> {
    numbers::in_range(text, 0..=u32::MAX.into())
        .map(|number| number as u32)
        .map_err(|_| "give a whole number of 0 or more")
}

pub fn compare_command() -> Command {
    let compare = Command::new("compare").about("Compare strategies, or see what a rule changes");
    let example = |game: GameKind| {
        format!(
            "  oddsbox compare {} --vary {}",
            game.name(),
            Vary::example(game)
        )
    };
    games::add_to(
        compare
            .subcommand_required(true)
            .arg_required_else_help(true),
        example,
        |game, command| {
            let names = listed(Vary::choices(game).iter().map(|setting| setting.name), "or");
            CompareOptions::augment_args(command)
                .mut_arg(
                    "strategy",
                    describe_strategies(
                        game,
                        "Repeat it for each to compare",
                        "those without a number",
                    ),
                )
                .mut_arg("vary", |flag| {
                    flag.help(format!(
                        "Give {names} each value of a range, both ends included"
                    ))
                })
        },
    )
}

pub fn compare_task(matches: &ArgMatches) -> Result<Task, clap::Error> {
    let (rules, matches) = games::required(matches)?;
    let CompareOptions {
        strategy,
        vary,
        output,
    } = CompareOptions::from_arg_matches(matches)?;
    let vary = vary.map(|text| {
        Vary::parse(rules.kind(), &text)
            .map_err(|fix| refusal(format!("invalid value '{text}' for '--vary': {fix}")))
    });
    Ok(Task::Compare(
        Comparison::new(rules, &strategy, vary.transpose()?).map_err(refusal)?,
        output,
    ))
}

pub fn advise_command() -> Command {
    const EXAMPLES: &str = "Examples:\n  oddsbox advise random --turn 6 --player 300 --computer 280\n  oddsbox advise random --turn 6 --plot map.svg";
    const ABOUT: &str = "Say whether to end a Random Game, at any position";
    let random = AdviseOptions::augment_args(games::with_rules(GameKind::Random))
        .about(ABOUT)
        .after_help(EXAMPLES);
    let advise = Command::new("advise")
        .about(ABOUT)
        .after_help(EXAMPLES)
        .disable_help_subcommand(true);
    advise
        .subcommand(random)
        .subcommand_required(true)
        .arg_required_else_help(true)
}

pub fn advise_task(matches: &ArgMatches) -> Result<Task, clap::Error> {
    let (Rules::Random(rules), matches) = games::required(matches)? else {
        return Err(clap::Error::new(ErrorKind::InvalidSubcommand));
    };
    let options = AdviseOptions::from_arg_matches(matches)?;
    let (player, computer) = options.totals().unwrap_or_default();
    ensure_reachable(
        rules,
        Position {
            turn: options.turn,
            player,
            computer,
        },
    )
    .map_err(refusal)?;
    Ok(Task::Advise(rules, options))
}
