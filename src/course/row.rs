//! One requirement of one student: the checker's mark, and what the teacher has made of it.

use std::ops::Deref;

use crate::check::{Id, Mark, Verdict};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decision {
    /// None for a comment alone.
    pub verdict: Option<Verdict>,
    pub comment: String,
}

/// It reads as the mark that counts.
#[derive(Clone, Debug)]
pub struct Row {
    pub found: Mark,
    pub decision: Decision,
    overruled: Option<Mark>,
}

impl From<Mark> for Row {
    fn from(found: Mark) -> Self {
        Self {
            found,
            decision: Decision::default(),
            overruled: None,
        }
    }
}

impl Deref for Row {
    type Target = Mark;

    fn deref(&self) -> &Mark {
        self.overruled.as_ref().unwrap_or(&self.found)
    }
}

impl Row {
    /// `cleared` is what blocked it, but no longer fails. Nothing was shown, so the mark is then open.
    pub fn decide(&mut self, decision: Decision, cleared: Option<Id>) {
        let found = &self.found;
        let fresh = |verdict, message: &str| Some(Mark::new(found.id, verdict, message));
        self.overruled = match (decision.verdict, cleared) {
            (Some(Verdict::Pass), _) => fresh(Verdict::Pass, ""),
            (Some(Verdict::Fail), _) if found.verdict != Verdict::Fail => Some(Mark {
                place: found.place.clone(),
                ..Mark::new(
                    found.id,
                    Verdict::Fail,
                    "The teacher has decided that this fails.",
                )
            }),
            (Some(Verdict::Unsure), _) => fresh(Verdict::Unsure, "The teacher has yet to decide."),
            (None, Some(id)) => fresh(
                Verdict::Unsure,
                &format!("Not judged, because `{id}` failed when the program was run."),
            ),
            _ => None,
        };
        self.decision = decision;
    }
}
