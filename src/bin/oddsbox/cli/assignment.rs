//! `oddsbox assignment`.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, FromArgMatches};
use oddsbox::app::catalog::GameKind;

use super::check::JavaOptions;
use super::handout::{RuleFlags, with_checkable_rules};
use super::{Task, ending_in, examples, games};

#[derive(Args)]
pub struct NewOptions {
    /// Your own solution. Its numbers become the rules, and what it does not do is left out
    #[arg(long, value_name = "PATH", num_args = 1..)]
    pub like: Vec<PathBuf>,
    #[command(flatten)]
    pub java: JavaOptions,
}

#[derive(Args)]
pub struct GradescopeOptions {
    /// The assignment file
    #[arg(value_name = "FILE.toml")]
    pub assignment: PathBuf,
    /// Where to save the autograder
    #[arg(value_name = "FILE.zip", value_parser = PathBufValueParser::new().try_map(ending_in("zip")))]
    pub zip: PathBuf,
    /// The static oddsbox for x86-64 Linux, from its archive [default: this program]
    #[arg(long, value_name = "PATH")]
    pub program: Option<PathBuf>,
}

pub fn command() -> Command {
    let new = Command::new("new")
        .about("Print an assignment file, to save and edit")
        .subcommand_required(true)
        .arg_required_else_help(true);
    let example = |game: GameKind| {
        format!(
            "  oddsbox assignment new {} --like {}.java > lab.toml",
            game.name(),
            game.class_name()
        )
    };
    let upload = "  oddsbox assignment gradescope lab.toml autograder.zip";
    let gradescope = Command::new("gradescope")
        .about("Save an autograder for Gradescope, ready to upload")
        .after_help(examples(upload));
    Command::new("assignment")
        .about("Describe your own handout, for check")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .disable_help_subcommand(true)
        .after_help(examples(&[&example(GameKind::Dice), upload].join("\n")))
        .subcommand(games::add_to(new, example, |game, command| {
            NewOptions::augment_args(with_checkable_rules(game, command))
        }))
        .subcommand(GradescopeOptions::augment_args(gradescope))
}

pub fn task(matches: &ArgMatches) -> Result<Task, clap::Error> {
    if let Some(matches) = matches.subcommand_matches("gradescope") {
        return GradescopeOptions::from_arg_matches(matches).map(Task::Gradescope);
    }
    let (_, matches) = matches
        .subcommand()
        .ok_or_else(|| clap::Error::new(ErrorKind::MissingSubcommand))?;
    let (flags, matches) = RuleFlags::from(matches)?;
    let options = NewOptions::from_arg_matches(matches)?;
    if options.like.is_empty() {
        flags.assignment()?;
    }
    Ok(Task::NewAssignment(flags, options))
}
