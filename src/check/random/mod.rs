//! The Random Game's requirements. `way` and `games` find the facts; the other files judge.

mod again;
mod bonus;
mod file;
mod games;
mod opening;
mod player;
mod turns;
mod way;
mod winner;

use std::cell::OnceCell;

use games::Played;
use way::{Deal, Way};

use super::Handout;
use super::bound::Bound;
use super::examiner::Examiner;
use super::finding::{Fact, Judged};
use super::table::{Game, Judge, Requirement};

pub struct RandomGame<'a> {
    handout: &'a Handout,
    examiner: &'a Examiner<'a>,
    /// The handout's turns, points and bonus.
    turns: usize,
    bound: Bound,
    percent: u32,
    way: OnceCell<Fact<Way>>,
    deal: OnceCell<Fact<Deal>>,
    full: OnceCell<Fact<Played>>,
}

impl<'a> RandomGame<'a> {
    pub fn new(handout: &'a Handout, examiner: &'a Examiner<'a>) -> Self {
        Self {
            handout,
            examiner,
            turns: handout.number("turns") as usize,
            bound: Bound {
                subject: "A turn's score",
                low: 0,
                high: handout.number("max-points"),
            },
            percent: handout.number("bonus") as u32,
            way: OnceCell::new(),
            deal: OnceCell::new(),
            full: OnceCell::new(),
        }
    }
}

impl Game for RandomGame<'_> {
    fn table() -> Vec<Requirement<Self>> {
        vec![
            Requirement {
                id: "dialogs-only",
                demand: |_| "every message and question goes through JOptionPane".into(),
                judge: Judge::Runs(Self::uses_only_dialogs),
            },
            Requirement {
                id: "name",
                demand: |_| "it is asked for before play, kept and used".into(),
                judge: Judge::Runs(Self::keeps_the_name),
            },
            Requirement {
                id: "ready",
                demand: |_| "the question is repeated until yes".into(),
                judge: Judge::Runs(Self::waits_until_ready),
            },
            Requirement {
                id: "turn-limit",
                demand: |task| format!("{} turns can be played, and no more", task.number("turns")),
                judge: Judge::Runs(Self::limits_the_turns),
            },
            Requirement {
                id: "points-range",
                demand: |task| {
                    format!(
                        "both sides get 0 to {}, both ends included",
                        task.number("max-points")
                    )
                },
                judge: Judge::Runs(Self::draws_from_the_range),
            },
            Requirement {
                id: "turn-shown",
                demand: |_| {
                    "each turn shows its number and both right totals, and offers to end".into()
                },
                judge: Judge::Runs(Self::opens_each_turn),
            },
            Requirement {
                id: "round-scores",
                demand: |_| "both sides' points are shown after each turn".into(),
                judge: Judge::Runs(Self::shows_the_points),
            },
            Requirement {
                id: "file-table",
                demand: |_| {
                    "a file has a heading, a separating line and every turn's points".into()
                },
                judge: Judge::Runs(Self::writes_a_table),
            },
            Requirement {
                id: "bonus",
                demand: |task| {
                    format!(
                        "ending early, and only that, adds {}% of its own total to the computer's",
                        task.number("bonus")
                    )
                },
                judge: Judge::Runs(Self::gives_the_bonus),
            },
            Requirement {
                id: "bonus-row",
                demand: |_| "the file has the bonus, beside 0 for the player".into(),
                judge: Judge::Runs(Self::writes_the_bonus),
            },
            Requirement {
                id: "winner",
                demand: |_| {
                    "the higher final score is named, bonus included, and a tie is no win".into()
                },
                judge: Judge::Runs(Self::names_the_winner),
            },
            Requirement {
                id: "file-shown",
                demand: |_| "the end shows the file's contents".into(),
                judge: Judge::Runs(Self::shows_the_file),
            },
            Requirement {
                id: "play-again",
                demand: |_| "yes starts at turn 1 with new totals, and no ends the program".into(),
                judge: Judge::Runs(Self::plays_again),
            },
        ]
    }

    fn ends(&self) -> Judged {
        // Ending at once is sensible too, and must not crash.
        self.play(&self.usual(1)?, Some(0))?;
        self.ends_after_a_game()
    }

    fn is_played(&self) -> bool {
        self.way().is_ok()
    }

    fn own_rules(&self) -> Vec<(&'static str, i64)> {
        let turns = self
            .full()
            .ok()
            .filter(|full| full.is_over())
            .map(|full| ("turns", full.turns() as i64));
        let most = self
            .deal()
            .ok()
            .map(|deal| ("max-points", *deal.ranges[0].end()));
        let bonus = self.own_percent().map(|percent| ("bonus", percent.into()));
        [turns, most, bonus].into_iter().flatten().collect()
    }
}
