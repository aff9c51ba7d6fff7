//! `oddsbox odds` and `oddsbox simulate`.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use oddsbox::app::catalog::{Examples, GameKind, Setup};
use oddsbox::app::numbers;
use oddsbox::app::report::run::{DEFAULT_GAMES, MOST_GAMES};
use oddsbox::simulate::Kernel;

use super::{Format, Task, ending_in, games, refusal};

#[derive(Args)]
pub struct ReportOptions {
    #[arg(long, value_name = "S")]
    pub strategy: Option<String>,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Output {
    /// How to print the result
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: Format,
    /// Also save a chart, fit for a slide
    #[arg(long, value_name = "FILE.svg", value_parser = PathBufValueParser::new().try_map(ending_in("svg")))]
    pub plot: Option<PathBuf>,
}

#[derive(Args)]
pub struct SimulateOptions {
    /// How many games to play, up to 1e12. 1000000, 1_000_000, 1,000,000, 1e6 and 1M are the same
    #[arg(long, value_name = "N", default_value_t = DEFAULT_GAMES, allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| numbers::in_range(text, 1..=MOST_GAMES))]
    pub games: u64,
    /// Play the same games as `play --seed N`. This is not Java's `new Random(N)`: for that, see
    /// `play --java-seed`
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = numbers::seed)]
    pub seed: Option<i64>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| numbers::in_range(text, 1..=1024))]
    pub threads: Option<u64>,
    /// Which instructions to use. All give the same result
    #[arg(long, default_value = "auto", value_parser = kernel_parser())]
    pub kernel: KernelChoice,
    #[command(flatten)]
    pub report: ReportOptions,
}

/// None is `auto`.
#[derive(Clone)]
pub struct KernelChoice(pub Option<Kernel>);

fn kernel_parser() -> impl TypedValueParser<Value = KernelChoice> {
    let kernels = || Kernel::ALL.iter().copied();
    PossibleValuesParser::new(["auto"].into_iter().chain(kernels().map(Kernel::name)))
        .map(move |name| KernelChoice(kernels().find(|kernel| kernel.name() == name)))
}

pub fn odds_command() -> Command {
    let odds = Command::new("odds").about("Compute a game's exact odds");
    with_games::<ReportOptions>(odds, |examples| examples.odds)
}

pub fn simulate_command() -> Command {
    let simulate =
        Command::new("simulate").about("Play many games, and compare with the exact odds");
    with_games::<SimulateOptions>(simulate, |examples| examples.simulate)
}

pub fn describe_strategies(
    game: GameKind,
    purpose: &str,
    default: &str,
) -> impl FnOnce(Arg) -> Arg {
    let strategies: Vec<String> = game.strategies().map(|strategy| strategy.usage()).collect();
    let help = format!("{purpose}: {} [default: {default}]", strategies.join(", "));
    move |flag| flag.help(help).hide(strategies.is_empty())
}

fn with_games<Options: Args>(
    parent: Command,
    example_flags: fn(&Examples) -> &'static str,
) -> Command {
    let name = parent.get_name().to_owned();
    let example = |game: GameKind| {
        format!(
            "  oddsbox {name} {} {}",
            game.name(),
            example_flags(&game.description().examples)
        )
    };
    let parent = parent
        .subcommand_required(true)
        .arg_required_else_help(true);
    games::add_to(parent, example, |game, command| {
        Options::augment_args(command)
            .mut_arg("strategy", describe_strategies(game, "How to play", "best"))
    })
}

pub fn odds_task(matches: &ArgMatches) -> Result<Task, clap::Error> {
    let (setup, options) = setup_and_options(matches)?;
    Ok(Task::Odds(setup, options))
}

pub fn simulate_task(matches: &ArgMatches) -> Result<Task, clap::Error> {
    let (setup, options) = setup_and_options(matches)?;
    Ok(Task::Simulate(setup, options))
}

fn setup_and_options<Options: FromArgMatches>(
    matches: &ArgMatches,
) -> Result<(Setup, Options), clap::Error> {
    let (rules, matches) = games::required(matches)?;
    let strategy = matches.get_one::<String>("strategy");
    let setup = strategy
        .map_or(Ok(rules.with_best_play()), |name| rules.with_strategy(name))
        .map_err(refusal)?;
    Ok((setup, Options::from_arg_matches(matches)?))
}
