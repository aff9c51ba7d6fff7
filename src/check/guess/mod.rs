//! The Guessing Game's requirements. `secret` and `games` find the facts; the other files judge.

mod again;
mod course;
mod games;
mod messages;
mod player;
mod secret;

use std::cell::OnceCell;
use std::rc::Rc;

use games::Played;
use secret::Secret;

use super::Handout;
use super::bound::Bound;
use super::examiner::Examiner;
use super::finding::{Fact, Judged, fail, unsure};
use super::run::Source;
use super::table::{Game, Judge, Requirement};
use super::transcript::Transcript;

pub struct GuessingGame<'a> {
    handout: &'a Handout,
    examiner: &'a Examiner<'a>,
    /// The handout's range and number of guesses.
    bound: Bound,
    limit: usize,
    secret: OnceCell<Fact<Secret>>,
    misses: OnceCell<Fact<Vec<i64>>>,
    lost: OnceCell<Fact<Played>>,
    twice: OnceCell<Fact<(usize, Rc<Transcript>)>>,
}

impl<'a> GuessingGame<'a> {
    pub fn new(handout: &'a Handout, examiner: &'a Examiner<'a>) -> Self {
        Self {
            handout,
            examiner,
            bound: Bound {
                subject: "The secret",
                low: handout.number("min"),
                high: handout.number("max"),
            },
            limit: handout.number("guesses") as usize,
            secret: OnceCell::new(),
            misses: OnceCell::new(),
            lost: OnceCell::new(),
            twice: OnceCell::new(),
        }
    }
}

impl Game for GuessingGame<'_> {
    fn table() -> Vec<Requirement<Self>> {
        vec![
            Requirement {
                id: "secret-range",
                demand: |task| {
                    format!(
                        "every number from {} to {}, and no other, can be the secret",
                        task.number("min"),
                        task.number("max")
                    )
                },
                judge: Judge::Runs(Self::draws_from_the_range),
            },
            Requirement {
                id: "guess-limit",
                demand: |task| {
                    format!(
                        "there are exactly {} guesses, and the last can win",
                        task.number("guesses")
                    )
                },
                judge: Judge::Runs(Self::limits_the_guesses),
            },
            Requirement {
                id: "win",
                demand: |_| "a right guess ends the game with a message of its own".into(),
                judge: Judge::Runs(Self::ends_at_a_win),
            },
            Requirement {
                id: "hints",
                demand: |_| "each miss says the right direction".into(),
                judge: Judge::Runs(Self::gives_hints),
            },
            Requirement {
                id: "guess-list",
                demand: |_| {
                    "this game's guesses, and no others, are shown before each guess".into()
                },
                judge: Judge::Runs(Self::lists_the_guesses),
            },
            Requirement {
                id: "repeat-is-free",
                demand: |_| {
                    "a repeat gets a reminder and costs nothing, and a new guess is never called one".into()
                },
                judge: Judge::Runs(Self::forgives_a_repeat),
            },
            Requirement {
                id: "guesses-left",
                demand: |_| "the right count is shown before each guess".into(),
                judge: Judge::Runs(Self::counts_down),
            },
            Requirement {
                id: "secret-revealed",
                demand: |_| "a lost game shows the secret".into(),
                judge: Judge::Runs(Self::reveals_the_secret),
            },
            Requirement {
                id: "play-again",
                demand: |_| {
                    "yes starts a fresh game with a new secret, and no ends the program".into()
                },
                judge: Judge::Runs(Self::plays_again),
            },
            Requirement {
                id: "array",
                demand: |_| "the source keeps the guesses in one".into(),
                judge: Judge::Source(has_an_array),
            },
            Requirement {
                id: "returns-play-again",
                demand: |_| "the answer goes back to the caller, which owns the loop".into(),
                judge: Judge::Runs(Self::returns_the_answer),
            },
        ]
    }

    fn ends(&self) -> Judged {
        self.ends_after_a_game()
    }

    fn is_played(&self) -> bool {
        self.secret().is_ok()
    }

    fn own_rules(&self) -> Vec<(&'static str, i64)> {
        let range = self
            .own_range()
            .into_iter()
            .flat_map(|range| [("min", *range.start()), ("max", *range.end())]);
        let lost = self.lost().ok().filter(|lost| lost.is_over);
        range
            .chain(lost.map(|lost| ("guesses", lost.guesses() as i64)))
            .collect()
    }
}

fn has_an_array(source: &Source) -> Judged {
    let has = |kinds: &[&str]| {
        source
            .variable_types
            .iter()
            .any(|name| kinds.iter().any(|kind| name.contains(kind)))
    };
    match () {
        () if has(&["[]", "List", "Vector"]) => Ok(()),
        () if has(&["Set", "Map", "Deque", "Queue", "Stack"]) => {
            Err(unsure("It has a collection, but no array or `ArrayList`."))
        }
        () => Err(fail(
            "The source has no array. Keep the guesses in an `int[]`.",
        )),
    }
}
