//! `oddsbox class`.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;

use anyhow::{Context, Error, Result};
use oddsbox::app::address;
use oddsbox::app::catalog::{GameKind, Rules};
use oddsbox::app::live::Class;
use oddsbox::wording::{count, listed};

use super::web::PAGE;
use crate::cli::ClassOptions;
use crate::console;
use crate::server::{ClassSite, Room, Server, fresh_secret, links};
use crate::store::StoredClass;
use crate::system::fresh_seed;

const USUAL_PORT: u16 = 7777;
const SPARE_PORTS: u16 = 50;

pub fn run(rules: Option<Rules>, options: &ClassOptions) -> Result<()> {
    let (server, stored) = match &options.resume {
        Some(file) => take_up(file.as_deref(), options)?,
        None => start(options)?,
    };
    let class = class(&stored, rules)?;
    stored.write_id()?;
    stored.remember_as_last()?;

    let students = links::for_students(stored.address).remove(0);
    let teacher = links::on_this_computer(stored.address) + &address::teach(&stored.secret);
    console::print(&format!("Students: {students}\nTeacher: {teacher}\n"))?;
    console::note(format_args!(
        "The games are saved in {}\nCtrl-C ends the class, and `oddsbox class --resume` takes it up again.",
        stored.path().display()
    ));
    if !options.no_open {
        links::open_in_browser(teacher, "Teacher");
    }
    server.run(ClassSite::new(PAGE, Room::new(class, stored)))
}

fn start(options: &ClassOptions) -> Result<(Server, StoredClass)> {
    let host = options.host.unwrap_or(Ipv4Addr::UNSPECIFIED.into());
    let (port, spare) = options
        .port
        .map_or((USUAL_PORT, SPARE_PORTS), |port| (port, 0));
    let server = Server::listen(SocketAddr::new(host, port), spare)?;
    let secret = fresh_secret()?;
    let stored = StoredClass::create(fresh_seed()? as u32, server.address()?, secret)?;
    Ok((server, stored))
}

fn take_up(file: Option<&Path>, options: &ClassOptions) -> Result<(Server, StoredClass)> {
    let usual = SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), USUAL_PORT);
    let mut stored = match file {
        Some(path) => StoredClass::in_file(path, (fresh_seed()? as u32, usual, fresh_secret()?))?,
        None => StoredClass::last()?,
    };
    let host = options.host.unwrap_or(stored.address.ip());
    let port = options.port.unwrap_or(stored.address.port());
    let server = Server::listen(SocketAddr::new(host, port), 0)
        .context("the class cannot be taken up (is it still running?)")?;
    stored.address = server.address()?;
    Ok((server, stored))
}

fn class(stored: &StoredClass, rules: Option<Rules>) -> Result<Class> {
    let (mut class, damaged) = stored.read()?;
    if !damaged.is_empty() {
        console::warning(format_args!(
            "{} of {} left out as damaged, starting with {}",
            count(damaged.len() as u64, "line"),
            stored.path().display(),
            listed(
                damaged.iter().take(3).map(|line| format!("line {line}")),
                "and"
            )
        ));
    }
    if class.has_started() {
        let games = count(class.games() as u64, "game");
        console::note(format_args!("The class goes on, with {games} so far."));
    }
    // The first command with --resume added must not take the class back to its first round.
    let first = (!class.has_started()).then(|| GameKind::Dice.default_rules());
    if let Some(rules) = rules.filter(|&rules| !class.has_played(rules)).or(first) {
        let save = |line: String| stored.append(&line).map_err(|why| format!("{why:#}"));
        class.start(rules, save).map_err(Error::msg)?;
    }
    Ok(class)
}
