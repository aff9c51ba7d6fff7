//! The Dice Game's requirements. `rolls` and `faces` find the facts; `round` and `ending` judge.

mod ending;
mod faces;
mod player;
mod rolls;
mod round;

use std::cell::OnceCell;

use faces::{Face, Reading};
use rolls::{Rounds, Usual};

use super::Handout;
use super::examiner::Examiner;
use super::finding::{Fact, Judged, fail, unsure};
use super::run::{Ending, Source};
use super::table::{Game, Judge, Requirement};
use crate::games::dice::Rules;

pub struct DiceGame<'a> {
    rules: Rules,
    handout: &'a Handout,
    examiner: &'a Examiner<'a>,
    usual: OnceCell<Usual>,
    rounds: OnceCell<Fact<Rounds>>,
    reading: OnceCell<Fact<Reading>>,
    faces: OnceCell<Fact<Vec<Face>>>,
}

impl<'a> DiceGame<'a> {
    pub fn new(handout: &'a Handout, examiner: &'a Examiner<'a>) -> Self {
        let [rounds, sides] = ["rounds", "sides"].map(|rule| handout.number(rule) as u32);
        Self {
            rules: Rules::new(rounds, sides).expect("what can be checked can be played"),
            handout,
            examiner,
            usual: OnceCell::new(),
            rounds: OnceCell::new(),
            reading: OnceCell::new(),
            faces: OnceCell::new(),
        }
    }
}

impl Game for DiceGame<'_> {
    fn table() -> Vec<Requirement<Self>> {
        vec![
            Requirement {
                id: "rounds",
                demand: |task| format!("there are {}", task.number("rounds")),
                judge: Judge::Runs(Self::plays_every_round),
            },
            Requirement {
                id: "die-range",
                demand: |task| {
                    format!(
                        "both dice show 1 to {}, each face as likely as the others",
                        task.number("sides")
                    )
                },
                judge: Judge::Runs(Self::has_fair_dice),
            },
            Requirement {
                id: "rolls-shown",
                demand: |_| "both rolls of each round are shown".into(),
                judge: Judge::Runs(Self::shows_both_rolls),
            },
            Requirement {
                id: "difference",
                demand: |_| "it is shown, right and never negative".into(),
                judge: Judge::Runs(Self::shows_the_difference),
            },
            Requirement {
                id: "round-winner",
                demand: |_| "the higher roll is named, or a tie".into(),
                judge: Judge::Runs(Self::names_the_round_winner),
            },
            Requirement {
                id: "totals",
                demand: |task| match task.counts_ties {
                    true => "all three counters are shown and right".into(),
                    false => "both sides' wins are shown and right".into(),
                },
                judge: Judge::Runs(Self::shows_the_totals),
            },
            Requirement {
                id: "grand-winner",
                demand: |_| {
                    "the side with more rounds is named, and an overall tie is called one".into()
                },
                judge: Judge::Runs(Self::names_the_grand_winner),
            },
            Requirement {
                id: "for-loop",
                demand: |_| "the source has one".into(),
                judge: Judge::Source(has_a_for_loop),
            },
        ]
    }

    fn ends(&self) -> Judged {
        self.rounds()?;
        let run = &self.usual().run;
        match run.ending {
            Ending::Finished => Ok(()),
            _ => Err(run
                .all()
                .shows_that(unsure("No usual answer to its last question ends it."))),
        }
    }

    fn is_played(&self) -> bool {
        self.rounds().is_ok_and(|rounds| rounds.pairs.len() > 2)
    }

    fn own_rules(&self) -> Vec<(&'static str, i64)> {
        let rounds = self
            .rounds()
            .ok()
            .map(|rounds| ("rounds", rounds.pairs.len() as i64));
        let range = self
            .kind_of(0)
            .ok()
            .and_then(|kind| self.bound().range_of(kind, &|pick| self.number_of(0, pick)));
        rounds
            .into_iter()
            .chain(range.map(|range| ("sides", *range.end())))
            .collect()
    }
}

fn has_a_for_loop(source: &Source) -> Judged {
    let finding = fail("The source has no `for` loop, and the assignment asks for one.");
    match source.loops.first() {
        _ if source.loops.iter().any(|found| found.is_for) => Ok(()),
        Some(other) => Err(finding.at(&other.place)),
        None => Err(finding),
    }
}
