//! `oddsbox class`.

use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use oddsbox::app::catalog::GameKind;

use super::{Task, games};

#[derive(Args)]
pub struct ClassOptions {
    /// The port to listen on [default: the first free one from 7777]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// Listen only on this address of this computer [default: all of them]
    #[arg(long, value_name = "ADDRESS", value_parser = host)]
    pub host: Option<IpAddr>,
    /// Do not open the teacher's screen in a browser
    #[arg(long)]
    pub no_open: bool,
    /// Take up the last class, with its games and at its address, or the class of FILE
    #[arg(long, value_name = "FILE", num_args = 0..=1)]
    pub resume: Option<Option<PathBuf>>,
}

fn host(text: &str) -> Result<IpAddr, &'static str> {
    match text.eq_ignore_ascii_case("localhost") {
        true => Ok(Ipv4Addr::LOCALHOST.into()),
        false => text
            .parse()
            .map_err(|_| "give an IP address of this computer, such as 192.168.1.20"),
    }
}

pub fn command() -> Command {
    let class = ClassOptions::augment_args(Command::new("class"))
        .about("Let a class play on their phones, and watch its games add up; dice by default");
    let example = |game: GameKind| format!("  oddsbox class {}", game.name());
    games::add_to(class, example, |_, game| ClassOptions::augment_args(game))
}

pub fn task(matches: &ArgMatches) -> Result<Task, clap::Error> {
    let (rules, matches) = games::chosen(matches)?;
    Ok(Task::Class(rules, ClassOptions::from_arg_matches(matches)?))
}
