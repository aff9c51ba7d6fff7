//! `oddsbox replay`.

use anyhow::{Context, Result, anyhow};
use jiff::tz::TimeZone;
use oddsbox::app::dialogue::Question;
use oddsbox::app::play::Replay;

use super::history::{how_to_start, read};
use crate::cli::Replayed;
use crate::terminal::transcript;
use crate::{console, stop};

pub fn run(game: Option<Replayed>) -> Result<()> {
    let id = match game {
        Some(Replayed::Coded(record)) => return show(Replay::of(&record)),
        Some(Replayed::Id(id)) => Some(id),
        None => None,
    };
    let (mut latest, mut chosen, mut namesakes) = (None, None, 0_u64);
    read(None, |record| {
        latest = Some(record.id);
        namesakes += u64::from(id == latest);
        if id.is_none() || id == latest {
            chosen = Some(record);
        }
    })?;
    let latest = latest.with_context(|| how_to_start(None))?;
    let id = id.unwrap_or(latest);
    let record = chosen.with_context(|| {
        format!("there is no game {id}. The latest is {latest}; `oddsbox history` lists them")
    })?;
    if namesakes > 1 {
        console::warning(format_args!(
            "the id {id} is ambiguous: {namesakes} games have it. This is the last of them"
        ));
    }
    console::note(format_args!(
        "Game {id}, played {}",
        record.local_time(&TimeZone::system())
    ));

    let mut replay = Replay::of(&record);
    match (replay.difference.take(), show(replay)) {
        (Some(difference), shown) => stop::and_failed(shown, anyhow!("game {id}: {difference}")),
        (None, shown) => shown,
    }
}

fn show(replay: Replay) -> Result<()> {
    for step in replay.steps {
        transcript::show(step.shown)?;
        if step.question != Question::Roll {
            console::print(&format!("{}{}\n", step.question.prompt(), step.typed))?;
        }
    }
    transcript::show(replay.ending)
}
