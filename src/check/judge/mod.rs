//! Pure functions from facts to findings. Each judge stands under its handout sentence, and none runs or reads.
//!
//! `numbers` and `messages` hold the two proofs that judges share. Both prove the structure first, which needs
//! no language, and only then ask `read` what the words mean.

mod chance;
pub mod dice;
mod finding;
pub mod guess;
mod messages;
mod numbers;
pub mod random;
mod running;

pub use finding::{Blame, COMPILES, Finding, Judged, RUNS, Spot, Symptom};
pub use running::{compiles, runs, starts};

use super::handout::{Handout, Id};
use super::observe::Said;
use super::run::Source;

pub struct Requirement<F> {
    pub id: Id,
    pub demand: fn(&Handout) -> String,
    pub judge: fn(&Given<F>) -> Judged,
}

/// All that a judge may go by.
pub struct Given<'a, F> {
    pub facts: &'a F,
    pub handout: &'a Handout,
    pub source: &'a Source,
}

/// What a program said in one situation, and what was due.
struct Case<'a, T> {
    /// The opening words of a finding about this case, as in "With rolls of 3 and 7".
    situation: String,
    said: &'a Said,
    due: T,
}

impl<'a, T> Case<'a, T> {
    fn new(situation: String, said: &'a Said, due: impl Into<T>) -> Self {
        Self {
            situation,
            said,
            due: due.into(),
        }
    }
}
