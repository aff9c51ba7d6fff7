//! `oddsbox replay`: a stored game's moves, run through the dialogue again.

use anyhow::{Context, Result, bail, ensure};
use jiff::tz::TimeZone;
use oddsbox::dialogue::{Answer, Name, Progress, Question, tidy};

use super::{how_to_start, load, local_time, result};
use crate::console;
use crate::session::Session;
use crate::store::{Record, Score};
use crate::terminal::transcript;

pub fn replay(id: Option<u64>) -> Result<()> {
    let records = load(None)?;
    let latest = records.last().with_context(|| how_to_start(None))?;
    let id = id.unwrap_or(latest.id);
    let record = records
        .iter()
        .rfind(|record| record.id == id)
        .with_context(|| {
            format!(
                "there is no game {id}. The latest is {}; `oddsbox history` lists them",
                latest.id
            )
        })?;
    console::note(format_args!(
        "Game {id}, played {}",
        local_time(record, &TimeZone::system())
    ));
    run(record).with_context(|| format!("game {id}"))
}

fn run(record: &Record) -> Result<()> {
    let stored = result(record.outcome, record.score);
    let differs =
        |how: &str| format!("the replay differs from the stored result ({stored}): {how}");
    let mut session = Session::new(Some(record.seed), None)?;
    let mut game = session.start(record.rules, false);
    let mut moves = record.moves.iter().map(|text| tidy(text));
    let outcome = loop {
        transcript::show(game.take_output())?;
        let question = match (game.dialogue().outcome(), game.dialogue().question()) {
            (None, Some(question)) => question,
            (outcome, _) => break outcome,
        };
        let text = match question {
            Question::Name => record
                .name
                .as_ref()
                .map_or("Player", Name::as_str)
                .to_owned(),
            Question::Ready(_) | Question::Roll => "y".to_owned(),
            _ => moves
                .next()
                .with_context(|| differs("its moves end too soon"))?,
        };
        if *question != Question::Roll {
            console::print(&format!("{}{text}\n", question.prompt()))?;
        }
        let answer = Answer::read(&text, question);
        if session.answer(&mut game, answer) != Progress::Moved {
            bail!(differs(&format!("'{text}' is no move")));
        }
    };
    ensure!(moves.next().is_none(), differs("it has moves left over"));
    let score = Score::of(game.dialogue().state());
    match outcome {
        Some(outcome) if (outcome, score) != (record.outcome, record.score) => {
            bail!(differs(&format!("now it is {}", result(outcome, score))))
        }
        _ => Ok(()),
    }
}
