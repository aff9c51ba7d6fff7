//! `desk.json`, a stored format: what a run of `check` found, and all else that its folder is made from
//! but the decisions.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::assignment::{Assignment, file};
use super::gradebook::Gradebook;
use super::report::Report;
use super::submission::{Owner, Submission};

const VERSION: u32 = 1;
/// All-new work means another assignment only from this many students. Fewer may all have handed in again.
const FEWEST_TO_TELL: usize = 3;

#[derive(Clone, Deserialize, Serialize)]
pub struct Export {
    pub text: String,
    pub column: Option<String>,
}

impl Export {
    pub fn read(&self, assignment: &Assignment, class: &[&Owner]) -> Result<Gradebook, String> {
        Gradebook::read(
            &self.text,
            assignment.title(),
            self.column.as_deref(),
            class,
        )
    }
}

#[derive(Deserialize, Serialize)]
struct Stored<Submissions> {
    version: u32,
    /// The text of its file.
    assignment: String,
    walls: Option<String>,
    warnings: Vec<String>,
    export: Option<Export>,
    submissions: Submissions,
}

pub struct Record {
    pub report: Report,
    /// The text of the assignment's file.
    pub assignment: String,
    /// Those of the run, which the terminal soon forgets.
    pub warnings: Vec<String>,
    pub export: Option<Export>,
}

impl Record {
    pub fn read(text: &str) -> Result<Self, String> {
        let stored: Stored<Vec<Submission>> = serde_json::from_str(text).map_err(|why| {
            format!(
                "it is damaged, or from a newer oddsbox ({why}). Delete it, and run check again"
            )
        })?;
        if stored.version != VERSION {
            return Err(format!(
                "it has version {}, which needs a newer oddsbox",
                stored.version
            ));
        }
        let Stored {
            assignment,
            walls,
            warnings,
            export,
            submissions,
            ..
        } = stored;
        let report = Report {
            assignment: file::read(&assignment)?,
            submissions,
            walls,
        };
        Ok(Self {
            report,
            assignment,
            warnings,
            export,
        })
    }

    pub fn json(&self) -> String {
        let stored = Stored {
            version: VERSION,
            assignment: self.assignment.clone(),
            walls: self.report.walls.clone(),
            warnings: self.warnings.clone(),
            export: self.export.clone(),
            submissions: &self.report.submissions,
        };
        serde_json::to_string(&stored).expect("all keys are strings")
    }

    pub fn class(&self) -> Vec<&Owner> {
        self.report.submissions.iter().map(|it| &it.owner).collect()
    }

    /// Whether a run with this `assignment`, on work with these `fingerprints`, is about something else.
    pub fn is_of_another(&self, assignment: &Assignment, fingerprints: &BTreeSet<String>) -> bool {
        let Report {
            assignment: own,
            submissions,
            ..
        } = &self.report;
        let has_title = |it: &Assignment| it.title() != it.game().title();
        let is_all_new = !submissions
            .iter()
            .any(|it| fingerprints.contains(&it.fingerprint));
        own.game() != assignment.game()
            || has_title(own) && has_title(assignment) && own.title() != assignment.title()
            || is_all_new && submissions.len() >= FEWEST_TO_TELL
    }
}
