//! A stored game's moves, run through the dialogue again.

use anyhow::Result;
use jiff::Timestamp;

use super::{Deal, Host, Output, Session};
use crate::app::dialogue::{Answer, Name, Progress, Question, tidy};
use crate::app::history::{Record, result};

pub struct Replay {
    pub steps: Vec<Step>,
    /// What is shown after the last answer.
    pub ending: Vec<Output>,
    /// How it differs from the stored result, if it does.
    pub difference: Option<String>,
}

pub struct Step {
    pub shown: Vec<Output>,
    pub question: Question,
    pub typed: String,
}

/// A host that keeps nothing.
impl Host for () {
    fn now(&self) -> Timestamp {
        Timestamp::UNIX_EPOCH
    }

    fn record(&mut self, _: Record) -> Result<()> {
        Ok(())
    }
}

impl Replay {
    pub fn of(record: &Record) -> Self {
        let mut replay = Self {
            steps: Vec::new(),
            ending: Vec::new(),
            difference: None,
        };
        replay.difference = replay.run(record).err().map(|how| {
            format!(
                "the replay differs from the stored result ({}): {how}",
                record.result()
            )
        });
        replay
    }

    fn run(&mut self, record: &Record) -> Result<(), String> {
        let mut session = Session::new(
            (),
            Deal {
                seed: record.seed,
                is_chosen: true,
            },
        );
        let mut game = session.start(record.rules, false);
        let mut moves = record.moves.iter().map(|text| tidy(text));
        let outcome = loop {
            self.ending = game.take_output();
            let question = match (game.dialogue().outcome(), game.dialogue().question()) {
                (None, Some(question)) => question.clone(),
                (outcome, _) => break outcome,
            };
            let typed = match question {
                Question::Name => record
                    .name
                    .as_ref()
                    .map_or("Player", Name::as_str)
                    .to_owned(),
                Question::Ready(_) | Question::Roll => "y".to_owned(),
                _ => moves.next().ok_or("its moves end too soon")?,
            };
            let progress = session.answer(&mut game, Answer::read(&typed, &question));
            let refusal = (progress != Progress::Moved).then(|| format!("'{typed}' is no move"));
            let shown = std::mem::take(&mut self.ending);
            self.steps.push(Step {
                shown,
                question,
                typed,
            });
            refusal.map_or(Ok(()), Err)?;
        };
        let score = game.dialogue().score();
        match outcome {
            _ if moves.next().is_some() => Err("it has moves left over".to_owned()),
            Some(outcome) if (outcome, score) != (record.outcome, record.score) => {
                Err(format!("now it is {}", result(outcome, score)))
            }
            _ => Ok(()),
        }
    }
}
