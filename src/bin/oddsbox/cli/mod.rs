//! The one definition of the command line, and its reading into a typed [`Task`].

mod assignment;
mod check;
mod class;
mod games;
mod handout;
mod history;
mod lessons;
mod play;
mod reports;

use std::ffi::OsString;
use std::path::PathBuf;

pub use assignment::{GradescopeOptions, NewOptions};
pub use check::{CheckOptions, DeskOptions, JavaOptions, MarksFormat};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, ValueEnum};
pub use class::ClassOptions;
pub use handout::RuleFlags;
pub use history::{Filter, HistoryOptions, ReplayOptions, Replayed, StatsOptions};
pub use lessons::{AdviseOptions, FairOptions, PoolOptions};
use oddsbox::app::catalog::{GameKind, Rules, Setup, unknown_game};
use oddsbox::app::lessons::compare::Comparison;
use oddsbox::games::random;
use oddsbox::wording::printable;
pub use play::PlayOptions;
pub use reports::{Output, ReportOptions, SimulateOptions};

pub enum Task {
    /// Without rules, the menu.
    Play(Option<Rules>, PlayOptions),
    Odds(Setup, ReportOptions),
    Simulate(Setup, SimulateOptions),
    History(HistoryOptions),
    Stats(StatsOptions),
    Compare(Comparison, Output),
    Advise(random::Rules, AdviseOptions),
    Class(Option<Rules>, ClassOptions),
    Pool(PoolOptions),
    Fair(FairOptions),
    Replay(ReplayOptions),
    Completions(CompletionsOptions),
    Check(RuleFlags, CheckOptions),
    Desk(DeskOptions),
    NewAssignment(RuleFlags, NewOptions),
    Gradescope(GradescopeOptions),
    Web(WebOptions),
    Man,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

#[derive(Args)]
pub struct WebOptions {
    /// Write the page to FILE, to hand it out, instead of opening it
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

#[derive(Args)]
pub struct CompletionsOptions {
    /// The shell that is to run the script
    #[arg(ignore_case = true)]
    pub shell: clap_complete::Shell,
}

const EXAMPLES: &str = "\
Examples:
  oddsbox                            Choose a game from the menu
  oddsbox play guess --max 100       Guess a number from 0 to 100
  oddsbox odds random                See what knowing when to stop is worth
  oddsbox simulate dice              Play a million games
  oddsbox check dice DiceGame.java   Mark a Java solution
  oddsbox class                      Let a class play on their phones
  oddsbox stats                      Hold your own record against the odds";

pub fn command() -> Command {
    Command::new("oddsbox")
        .bin_name("oddsbox")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(EXAMPLES)
        .max_term_width(100)
        .subcommand(play::command())
        .subcommand(reports::odds_command())
        .subcommand(reports::simulate_command())
        .subcommand(lessons::compare_command())
        .subcommand(lessons::advise_command())
        .subcommand(with::<FairOptions>(
            "fair",
            "Test whether a die's rolls look fair",
            "--counts 5,8,9,8,10,20",
        ))
        .subcommand(class::command())
        .subcommand(with::<PoolOptions>(
            "pool",
            "Hold a whole class's games against the odds",
            "chat.txt --plot class.svg",
        ))
        .subcommand(check::command())
        .subcommand(with::<DeskOptions>(
            "desk",
            "Finish a class's marking in a browser",
            "marks",
        ))
        .subcommand(assignment::command())
        .subcommand(with::<HistoryOptions>(
            "history",
            "List your finished games",
            "dice --last 10",
        ))
        .subcommand(with::<StatsOptions>(
            "stats",
            "Show your record beside what best play expects",
            "random",
        ))
        .subcommand(with::<ReplayOptions>(
            "replay",
            "Show a finished game again, or review it",
            "12 --review",
        ))
        .subcommand(with::<WebOptions>(
            "web",
            "Play in a browser: one HTML file that needs no network",
            "--save oddsbox.html",
        ))
        .subcommand(with::<CompletionsOptions>(
            "completions",
            "Print a shell's completion script",
            "bash > oddsbox.bash && source ./oddsbox.bash",
        ))
        .subcommand(with::<()>(
            "man",
            "Print the manual page",
            "> oddsbox.1 && man ./oddsbox.1",
        ))
}

fn with<Options: Args>(name: &'static str, about: &'static str, example: &str) -> Command {
    Options::augment_args(Command::new(name))
        .about(about)
        .after_help(examples(&format!("  oddsbox {name} {example}")))
}

fn examples(lines: &str) -> String {
    let ending = if lines.contains('\n') { "s" } else { "" };
    format!("Example{ending}:\n{lines}")
}

/// Since what is saved replaces the file, a slip must not be able to name any other kind.
fn ending_in(kind: &'static str) -> impl Fn(PathBuf) -> Result<PathBuf, String> + Clone {
    move |path| match path
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case(kind))
    {
        true => Ok(path),
        false => Err(format!(
            "this file is {}, so end its name with .{kind}",
            kind.to_uppercase()
        )),
    }
}

fn refusal(fix: String) -> clap::Error {
    clap::Error::raw(ErrorKind::InvalidValue, printable(&fix))
}

pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Task, clap::Error> {
    let root = command();
    let arguments = normalise(&root, arguments.collect());
    let matches = root
        .try_get_matches_from(&arguments)
        .map_err(|error| explain(error, &arguments))?;
    task(&matches).map_err(|error| error.format(&mut innermost_command(&matches)))
}

/// The subcommand that was given, whose usage an error should show.
fn innermost_command(mut matches: &ArgMatches) -> Command {
    let mut command = command();
    command.build();
    while let Some((name, inner)) = matches.subcommand() {
        command = command.find_subcommand(name).unwrap_or(&command).clone();
        matches = inner;
    }
    command
}

fn task(matches: &ArgMatches) -> Result<Task, clap::Error> {
    match matches.subcommand() {
        Some(("play", matches)) => play::task(matches),
        Some(("odds", matches)) => reports::odds_task(matches),
        Some(("simulate", matches)) => reports::simulate_task(matches),
        Some(("compare", matches)) => lessons::compare_task(matches),
        Some(("advise", matches)) => lessons::advise_task(matches),
        Some(("class", matches)) => class::task(matches),
        Some(("pool", matches)) => PoolOptions::from_arg_matches(matches).map(Task::Pool),
        Some(("fair", matches)) => FairOptions::from_arg_matches(matches).map(Task::Fair),
        Some(("check", matches)) => check::task(matches),
        Some(("desk", matches)) => DeskOptions::from_arg_matches(matches).map(Task::Desk),
        Some(("assignment", matches)) => assignment::task(matches),
        Some(("history", matches)) => HistoryOptions::from_arg_matches(matches).map(Task::History),
        Some(("stats", matches)) => StatsOptions::from_arg_matches(matches).map(Task::Stats),
        Some(("replay", matches)) => ReplayOptions::from_arg_matches(matches).map(Task::Replay),
        Some(("completions", matches)) => {
            CompletionsOptions::from_arg_matches(matches).map(Task::Completions)
        }
        Some(("web", matches)) => WebOptions::from_arg_matches(matches).map(Task::Web),
        Some(("man", _)) => Ok(Task::Man),
        _ => Ok(Task::Play(None, PlayOptions::default())),
    }
}

/// Spells the command line as clap needs it: `oddsbox --seed 1 DiceGame` becomes
/// `oddsbox play dice --seed 1`.
fn normalise(root: &Command, mut arguments: Vec<OsString>) -> Vec<OsString> {
    let game_in = |argument: &OsString| argument.to_str()?.parse::<GameKind>().ok();
    let Some(first) = arguments.get(1) else {
        return arguments;
    };
    let play_flags = root
        .find_subcommand("play")
        .into_iter()
        .flat_map(Command::get_arguments);
    let flag = first
        .to_str()
        .and_then(|word| word.strip_prefix("--")?.split('=').next());
    if game_in(first).is_some()
        || play_flags
            .filter_map(Arg::get_long)
            .any(|long| Some(long) == flag)
    {
        arguments.insert(1, "play".into());
    }
    let Some(parent) = root.find_subcommand(&arguments[1]) else {
        return arguments;
    };
    let needs_value = |arg: &Arg| {
        arg.get_action().takes_values()
            && arg
                .get_num_args()
                .is_none_or(|range| range.min_values() > 0)
    };
    let takes_value = |flag: &OsString| {
        let long = flag.to_str().and_then(|flag| flag.strip_prefix("--"));
        let mut known = parent.get_subcommands().flat_map(Command::get_arguments);
        long.is_some() && known.any(|arg| arg.get_long() == long && needs_value(arg))
    };
    let game = (2..arguments.len())
        .filter(|&place| !takes_value(&arguments[place - 1]))
        .find_map(|place| Some((place, game_in(&arguments[place])?)));
    match game {
        Some((place, game)) if parent.find_subcommand(game.name()).is_some() => {
            arguments.remove(place);
            arguments.insert(2, game.name().into());
        }
        Some((3, game)) if arguments[2] == "new" => arguments[3] = game.name().into(),
        _ => {}
    }
    arguments
}

/// Clap's error, safe to print and in our words where it is about a game or its rules.
fn explain(error: clap::Error, arguments: &[OsString]) -> clap::Error {
    let words: Vec<String> = arguments
        .iter()
        .map(|argument| printable(&argument.to_string_lossy()))
        .collect();
    let mut root = command();
    let error = root.try_get_matches_from_mut(&words).err().unwrap_or(error);
    let Some(parent) = words.get(1).and_then(|name| root.find_subcommand_mut(name)) else {
        return error;
    };
    let word = |context| error.get(context).map(ToString::to_string);
    let message = match error.kind() {
        _ if parent.find_subcommand(GameKind::Dice.name()).is_none() => None,
        ErrorKind::InvalidSubcommand => {
            word(ContextKind::InvalidSubcommand).map(|word| unknown_game(&word))
        }
        ErrorKind::UnknownArgument => word(ContextKind::InvalidArg)
            .and_then(|flag| games::misplaced(&flag, parent.get_name())),
        _ => None,
    };
    match message {
        Some(message) => parent.error(error.kind(), message),
        None => error,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_help_page_has_examples_that_are_understood() {
        let mut pages = vec![command()];
        while let Some(page) = pages.pop() {
            pages.extend(page.get_subcommands().cloned());
            let help = page.get_after_help().unwrap().to_string();
            let (_, shown) = help.split_once("Example").unwrap();
            for line in shown.lines().skip(1) {
                // Without what follows it: a remark, or the shell's part.
                let words = line.trim().split(' ');
                let words = words.take_while(|word| !["", ">"].contains(word));
                assert!(parse(words.map(OsString::from)).is_ok(), "{line}");
            }
        }
    }
}
