//! The marks of one submission or a class, as JSON, CSV, Gradescope's results and pages.

mod class_page;
mod feedback;
pub(crate) mod markup;

pub use feedback::feedback_names;
use serde_json::{Value, json};

use super::assignment::Assignment;
use super::points::Points;
use super::row::{COLUMNS_AROUND, Row};
use super::score::Score;
use super::submission::{Owner, Submission};
use crate::app::rows;
use crate::check::{Handout, Id, Verdict};

pub const NOT_JUDGED: &str =
    "No run can judge the quality of the rules' text, politeness, neatness or comments.";

pub struct Report {
    pub assignment: Assignment,
    pub submissions: Vec<Submission>,
    /// What stood between the programs and the computer, if any ran.
    pub walls: Option<String>,
}

impl Report {
    pub fn score(&self, submission: &Submission) -> Score {
        Score::of(
            &self.assignment,
            &submission.marks,
            submission.adjustment.points.unwrap_or(0.0),
        )
    }

    pub fn place_of(&self, name: &str) -> Option<usize> {
        self.submissions.iter().position(|it| it.owner.name == name)
    }

    /// Only if the student's work is still that of the `fingerprint`.
    pub fn place_of_work(&self, name: &str, fingerprint: &str) -> Result<usize, String> {
        let place = self
            .place_of(name)
            .filter(|&place| self.submissions[place].fingerprint == fingerprint);
        place.ok_or_else(|| {
            format!("a later check has changed the work of {name:.80}. Reload the page")
        })
    }

    /// For a student, whose paths are not known here.
    fn command_to_show(&self, id: Id) -> String {
        let game = self.assignment.game();
        let file = if self.assignment.handout == Handout::new(game, &[]) {
            ""
        } else {
            " --assignment FILE.toml"
        };
        format!(
            "oddsbox check {} YOUR_FOLDER{file} --show {id}",
            game.name()
        )
    }

    pub fn has_failure(&self) -> bool {
        self.submissions
            .iter()
            .any(|submission| submission.count(Verdict::Fail) > 0)
    }

    /// Each requirement's id and demand, with how many failed it: the commonest first.
    pub fn faults(&self) -> Vec<(Id, String, usize)> {
        let failures = |id| {
            self.submissions
                .iter()
                .flat_map(|submission| &submission.marks)
                .filter(|mark| mark.id == id && mark.verdict == Verdict::Fail)
                .count()
        };
        let mut faults: Vec<_> = self
            .assignment
            .requirements()
            .into_iter()
            .map(|(id, demand)| (id, demand, failures(id)))
            .collect();
        faults.retain(|fault| fault.2 > 0);
        faults.sort_by_key(|fault| std::cmp::Reverse(fault.2));
        faults
    }

    pub fn json(&self) -> String {
        let entry = |submission: &Submission| {
            let [passed, failed, unsure, blocked] =
                Verdict::ALL.map(|verdict| submission.count(verdict));
            let (
                Owner {
                    name, id, is_late, ..
                },
                score,
            ) = (&submission.owner, self.score(submission));
            let requirement = |(mark, earned): (&Row, &Points)| {
                json!({
                    "id": mark.id, "verdict": mark.verdict, "message": mark.message, "evidence": mark.evidence,
                    "points": self.assignment.points_of(mark.id), "score": earned,
                    "blocked_by": mark.blocked_by, "place": mark.place,
                    "decided": mark.is_decided(), "comment": mark.decision.comment,
                })
            };
            json!({
                "name": name, "passed": passed, "failed": failed, "unsure": unsure, "blocked": blocked,
                "problem": submission.problem,
                "requirements": Value::from_iter(submission.marks.iter().zip(&score.earned).map(requirement)),
                "score": score.total, "max_score": score.most, "open": score.open,
                "id": id, "late": is_late, "main": submission.main,
                "files": Value::from_iter(submission.files.iter().map(|file| &*file.name)),
                "left_out": Value::from_iter(submission.left_out.iter().map(|file| &*file.name)),
                "notes": submission.notes, "fingerprint": submission.fingerprint,
                "adjustment": submission.adjustment.points, "mended": submission.unmended.is_some(), "copies": self.copies_of(submission),
            })
        };
        let submissions: Value = self.submissions.iter().map(entry).collect();
        rows::json(
            &json!({"game": self.assignment.game().name(), "rules": self.assignment.rules_object(), "submissions": submissions, "walls": self.walls}),
        )
    }

    pub fn csv(&self) -> String {
        let ids = self
            .assignment
            .requirements()
            .into_iter()
            .map(|(id, _)| id)
            .collect();
        let headings = [COLUMNS_AROUND[0].to_vec(), ids, COLUMNS_AROUND[1].to_vec()];
        let row = |submission: &Submission| {
            let (
                Owner {
                    name, id, is_late, ..
                },
                score,
            ) = (&submission.owner, self.score(submission));
            let [counts @ .., blocked] =
                Verdict::ALL.map(|verdict| json!(submission.count(verdict)));
            let verdicts = submission
                .marks
                .iter()
                .map(|mark| json!(mark.verdict))
                .collect();
            let last = vec![
                json!(score.total),
                json!(score.most),
                json!(score.open),
                json!(id),
                json!(is_late),
                blocked,
            ];
            [vec![json!(name)], counts.into(), verdicts, last].concat()
        };
        rows::csv_of_cells(&headings.concat(), self.submissions.iter().map(row))
    }

    /// Of the first submission.
    pub fn gradescope(&self) -> String {
        let submission = &self.submissions[0];
        let judged = &submission.marks[..submission.marks.len() - self.assignment.by_hand.len()];
        let score = Score::of(
            &self.assignment,
            judged,
            submission.adjustment.points.unwrap_or(0.0),
        );
        let test = |((mark, (_, demand)), earned): ((&Row, (Id, String)), &Points)| {
            let look = mark
                .is_open()
                .then(|| "These points are open: this needs a look by a person.".to_owned());
            let place = mark
                .place
                .as_ref()
                .map(|place| format!("{place}: {}", submission.quote(place).unwrap_or_default()));
            let lines: Vec<String> = [
                look,
                place,
                Some(mark.message.clone()),
                Some(mark.evidence.clone()),
                Some(mark.decision.comment.clone()),
            ]
            .into_iter()
            .flatten()
            .collect();
            json!({
                "name": format!("{}: {demand}", mark.id),
                "status": if mark.verdict == Verdict::Pass { "passed" } else { "failed" },
                "score": earned,
                "max_score": self.assignment.points_of(mark.id),
                "output": lines.join("\n").trim_end(),
            })
        };
        let tests: Value = submission
            .marks
            .iter()
            .zip(self.assignment.requirements())
            .zip(&score.earned)
            .map(test)
            .collect();
        let first = submission
            .first_fault(&self.assignment)
            .map(|mark| format!("Mend {} first.", mark.id));
        let opening = [Some(format!("{score}.")), submission.problem.clone(), first]
            .into_iter()
            .flatten()
            .collect();
        let output = [
            opening,
            submission.choice(),
            submission.notes.clone(),
            vec![NOT_JUDGED.to_owned()],
        ]
        .concat();
        rows::json(&json!({
            "score": score.total, "output": output.join("\n"), "tests": tests,
            "output_format": "text", "test_output_format": "text",
        }))
    }
}
