//! A change to the decisions. Each sets one part of one decision, so that two tabs do not undo each other.

use serde::{Deserialize, Serialize};

use crate::check::Verdict;
use crate::course::decisions::{Decisions, read_points};
use crate::course::report::Report;
use crate::course::row::Decision;
use crate::course::submission::Submission;

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    /// The points are as they were typed. With neither, the checker's verdict counts again.
    Grade {
        verdict: Option<Verdict>,
        points: String,
    },
    /// What the field had shown, to tell another tab's comment from an old one.
    Comment { text: String, was: String },
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Order {
    student: String,
    /// Of the work that the teacher saw.
    fingerprint: String,
    row: String,
    part: Part,
}

impl Order {
    pub fn new(submission: &Submission, row: &str, part: Part) -> Self {
        let (student, fingerprint) = (
            submission.owner.name.clone(),
            submission.fingerprint.clone(),
        );
        Self {
            student,
            fingerprint,
            row: row.to_owned(),
            part,
        }
    }

    pub fn is_about(&self, student: &str, row: &str) -> bool {
        self.student == student && self.row == row
    }

    pub fn verdict(submission: &Submission, row: &str, verdict: Option<Verdict>) -> Self {
        Self::new(
            submission,
            row,
            Part::Grade {
                verdict,
                points: String::new(),
            },
        )
    }
}

/// For an attribute.
pub fn json(orders: impl IntoIterator<Item = Order>) -> String {
    serde_json::json!(Vec::from_iter(orders)).to_string()
}

/// Gives the orders that undo them. After an error, the `decisions` may be half changed.
pub fn carry_out(
    orders: &[Order],
    report: &Report,
    decisions: &mut Decisions,
) -> Result<Vec<Order>, String> {
    let mut undoing = Vec::new();
    for order in orders {
        let submission =
            &report.submissions[report.place_of_work(&order.student, &order.fingerprint)?];
        let old = decisions.about(submission, &order.row);
        let (new, part) = match &order.part {
            Part::Grade { verdict, points } => (
                Decision {
                    verdict: *verdict,
                    points: read_points(points)?,
                    ..old.clone()
                },
                Part::Grade {
                    verdict: old.verdict,
                    points: old.points.map(|it| it.to_string()).unwrap_or_default(),
                },
            ),
            Part::Comment { text, was } => {
                let is_unseen = old.comment != Decision::tidy(was) && !text.contains(&old.comment);
                let comment = Decision::tidy(&if is_unseen {
                    format!("{}\n{text}", old.comment)
                } else {
                    text.clone()
                });
                (
                    Decision {
                        comment: comment.clone(),
                        ..old.clone()
                    },
                    Part::Comment {
                        text: old.comment,
                        was: comment,
                    },
                )
            }
        };
        decisions.set(&report.assignment, submission, &order.row, new)?;
        undoing.insert(
            0,
            Order {
                part,
                ..order.clone()
            },
        );
    }
    Ok(undoing)
}
