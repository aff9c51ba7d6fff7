//! The one definition of the command line, and its reading into a typed [`Task`].

pub mod games;
pub mod numbers;
mod play;

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{ArgMatches, Command};
use oddsbox::catalog::{GameKind, Rules};
use oddsbox::wording::printable;

pub use play::PlayOptions;

pub enum Task {
    /// Without rules, the menu.
    Play(Option<Rules>, PlayOptions),
}

const EXAMPLES: &str = "\
Examples:
  oddsbox                          Choose a game from the menu
  oddsbox play guess --max 100     Guess a number from 0 to 100";

pub fn command() -> Command {
    Command::new("oddsbox")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(EXAMPLES)
        .max_term_width(100)
        .subcommand(play::command())
}

pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Task, clap::Error> {
    let arguments = normalise(arguments.collect());
    let matches = command()
        .try_get_matches_from(&arguments)
        .map_err(|error| explain(error, &arguments))?;
    task(&matches).map_err(|error| error.format(&mut command()))
}

fn task(matches: &ArgMatches) -> Result<Task, clap::Error> {
    match matches.subcommand() {
        Some(("play", matches)) => play::task(matches),
        _ => Ok(Task::Play(None, PlayOptions::default())),
    }
}

/// Spells the command line as clap needs it: `oddsbox --seed 1 DiceGame` becomes
/// `oddsbox play dice --seed 1`.
fn normalise(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let game_in = |argument: &OsString| argument.to_str()?.parse::<GameKind>().ok();
    let Some(first) = arguments.get(1) else {
        return arguments;
    };
    let is_play_flag = first.to_string_lossy().starts_with("--")
        && !["--", "--help", "--version"].iter().any(|own| first == own);
    if is_play_flag || game_in(first).is_some() {
        arguments.insert(1, "play".into());
    }
    let root = command();
    let Some(parent) = root.find_subcommand(&arguments[1]) else {
        return arguments;
    };
    let takes_value = |flag: &OsString| {
        let long = flag.to_str().and_then(|flag| flag.strip_prefix("--"));
        let mut known = parent.get_subcommands().flat_map(Command::get_arguments);
        known.any(|arg| arg.get_long() == long && arg.get_action().takes_values())
    };
    let game = (2..arguments.len())
        .filter(|&place| !takes_value(&arguments[place - 1]))
        .find_map(|place| Some((place, game_in(&arguments[place])?)));
    if let Some((place, game)) = game.filter(|_| parent.has_subcommands()) {
        arguments.remove(place);
        arguments.insert(2, game.name().into());
    }
    arguments
}

/// Clap's error, safe to print and in our words where a game is meant.
fn explain(error: clap::Error, arguments: &[OsString]) -> clap::Error {
    let words: Vec<String> = arguments
        .iter()
        .map(|argument| printable(&argument.to_string_lossy()))
        .collect();
    let mut root = command();
    let error = root.try_get_matches_from_mut(&words).err().unwrap_or(error);
    let parent = words.get(1).and_then(|name| root.find_subcommand_mut(name));
    match (error.get(ContextKind::InvalidSubcommand), parent) {
        (Some(word), Some(parent))
            if error.kind() == ErrorKind::InvalidSubcommand && parent.get_name() != "help" =>
        {
            parent.error(error.kind(), games::unknown(&word.to_string()))
        }
        _ => error,
    }
}
