//! `oddsbox play`.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, FromArgMatches};
use oddsbox::app::catalog::GameKind;
use oddsbox::app::numbers;
use oddsbox::chance::Seed;

use super::{Task, games};

#[derive(Args, Default)]
pub struct PlayOptions {
    /// Play in a window (the Random Game's default)
    #[arg(long, conflicts_with = "terminal")]
    pub window: bool,
    /// Play in the terminal (the default of the other games, and with piped input)
    #[arg(long)]
    pub terminal: bool,
    /// Deal repeatable games. This is not Java's `new Random(N)`: for that, use --java-seed
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = numbers::seed)]
    seed: Option<i64>,
    /// Draw from one `new Random(N)`, as a Java program would
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = numbers::seed)]
    #[arg(conflicts_with = "seed")]
    java_seed: Option<i64>,
    /// Wait for Enter before each of your rolls in the Dice Game
    #[arg(long)]
    pub step: bool,
    /// Add the Random Game's scoreboard to the end of FILE, instead of making a new file
    #[arg(long, value_name = "FILE")]
    pub scoreboard: Option<PathBuf>,
    /// Leave these games out of the history
    #[arg(long)]
    pub no_history: bool,
}

impl PlayOptions {
    pub fn seed(&self) -> Option<Seed> {
        let java_seed = self.java_seed.map(Seed::Java);
        self.seed.map(Seed::Split).or(java_seed)
    }
}

/// The flags that only other games have a use for, each with its game.
fn foreign_flags(game: GameKind) -> impl Iterator<Item = (&'static str, GameKind)> {
    let others = GameKind::ALL
        .into_iter()
        .filter(move |other| *other != game);
    others.flat_map(|other| {
        other
            .description()
            .own_flags
            .iter()
            .map(move |flag| (*flag, other))
    })
}

fn example(game: GameKind) -> String {
    format!(
        "  oddsbox play {} {}",
        game.name(),
        game.description().examples.play
    )
}

pub fn command() -> Command {
    let play = PlayOptions::augment_args(Command::new("play"))
        .about("Play a game, or choose one from the menu");
    games::add_to(play, example, |game, command| {
        let command = PlayOptions::augment_args(command);
        foreign_flags(game).fold(command, |command, (flag, _)| {
            command.mut_arg(flag, |arg| arg.hide(true))
        })
    })
}

pub fn task(matches: &ArgMatches) -> Result<Task, clap::Error> {
    let (rules, matches) = games::chosen(matches)?;
    let is_given =
        |flag| matches.value_source(flag) == Some(clap::parser::ValueSource::CommandLine);
    let misplaced =
        rules.and_then(|rules| foreign_flags(rules.kind()).find(|(flag, _)| is_given(flag)));
    if let Some((flag, owner)) = misplaced {
        let message = format!("--{flag} belongs to `oddsbox play {}`", owner.name());
        return Err(clap::Error::raw(ErrorKind::ArgumentConflict, message));
    }
    Ok(Task::Play(rules, PlayOptions::from_arg_matches(matches)?))
}
