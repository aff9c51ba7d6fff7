//! `oddsbox replay`.

use anyhow::{Context, Result, bail};
use jiff::tz::TimeZone;
use oddsbox::app::dialogue::Question;
use oddsbox::app::play::Replay;

use super::history::{how_to_start, load};
use crate::console;
use crate::terminal::transcript;

pub fn run(id: Option<u64>) -> Result<()> {
    let records = load(None)?;
    let latest = records.last().with_context(|| how_to_start(None))?.id;
    let id = id.unwrap_or(latest);
    let record = records
        .iter()
        .rfind(|record| record.id == id)
        .with_context(|| {
            format!("there is no game {id}. The latest is {latest}; `oddsbox history` lists them")
        })?;
    console::note(format_args!(
        "Game {id}, played {}",
        record.local_time(&TimeZone::system())
    ));
    show(Replay::of(record)).with_context(|| format!("game {id}"))
}

fn show(replay: Replay) -> Result<()> {
    for step in replay.steps {
        transcript::show(step.shown)?;
        if step.question != Question::Roll {
            console::print(&format!("{}{}\n", step.question.prompt(), step.typed))?;
        }
    }
    transcript::show(replay.ending)?;
    replay
        .difference
        .map_or(Ok(()), |difference| bail!(difference))
}
