//! One requirement of one student: the checker's mark, and what the teacher has made of it.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::points::Points;
use crate::check::{Id, Mark, Verdict};
use crate::wording::printable;

/// In a requirement's place: points to add or take off, with the reason as its comment.
pub const ADJUSTMENT: Id = "adjustment";
/// In a requirement's place: a pass lets a low score into the gradebook.
pub const ACCEPTED: Id = "accepted";
/// The columns of the marks' CSV before and after those of the rows. No row may have such a name.
pub const COLUMNS_AROUND: [&[&str]; 2] = [
    &["name", "passed", "failed", "unsure"],
    &["score", "max_score", "open", "id", "late", "blocked"],
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decision {
    /// None for a comment or points alone.
    pub verdict: Option<Verdict>,
    pub comment: String,
    /// None for what the verdict says. Only an adjustment's can be negative.
    pub points: Option<f64>,
}

impl Decision {
    /// A comment as it comes back from the file.
    pub fn tidy(comment: &str) -> String {
        let plain = comment.replace('\r', "").replace('\t', " ");
        printable(plain.trim()).replace(char::REPLACEMENT_CHARACTER, "?")
    }

    /// Points alone are a pass if they are the `full` ones, and else a fail.
    pub fn verdict_for(&self, full: Points) -> Option<Verdict> {
        let by_points = |points| {
            if Points::new(points) >= full {
                Verdict::Pass
            } else {
                Verdict::Fail
            }
        };
        self.verdict.or(self.points.map(by_points))
    }
}

/// It reads as the mark that counts, and is stored as the one that was found.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(transparent)]
pub struct Row {
    pub found: Mark,
    #[serde(skip)]
    pub decision: Decision,
    #[serde(skip)]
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
    pub fn by_hand(id: Id) -> Self {
        Mark::new(id, Verdict::Unsure, "The teacher marks this by hand.").into()
    }

    pub fn is_decided(&self) -> bool {
        self.decision.verdict.is_some() || self.decision.points.is_some()
    }

    /// Whether the teacher gave it some points, but neither all nor a verdict.
    pub fn has_part_credit(&self) -> bool {
        self.verdict == Verdict::Fail
            && self.decision.verdict.is_none()
            && self.decision.points > Some(0.0)
    }

    /// `cleared` is a requirement that blocked this row, and no longer fails. No run tested this row, so it is then open.
    pub fn decide(&mut self, decision: Decision, full: Points, cleared: Option<Id>) {
        let found = &self.found;
        let fresh = |verdict, message: &str| Some(Mark::new(found.id, verdict, message));
        self.overruled = match (decision.verdict_for(full), cleared) {
            (Some(Verdict::Pass), _) => fresh(Verdict::Pass, ""),
            (Some(Verdict::Fail), _) if found.verdict != Verdict::Fail => {
                let message = match decision.points {
                    Some(_) => "The teacher has set these points.",
                    None => "The teacher has decided that this fails.",
                };
                Some(Mark {
                    place: found.place.clone(),
                    ..Mark::new(found.id, Verdict::Fail, message)
                })
            }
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
