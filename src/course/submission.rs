//! One student's work, and its marks.

use std::collections::BTreeMap;
use std::fmt;

use super::assignment::Assignment;
use super::row::Row;
use crate::check::run::Place;
use crate::check::work::{Checked, JavaFile, LeftOut, Reason};
use crate::check::{Id, Verdict, unmarked};
use crate::wording::{listed, printable};

const MOST_NAMES: usize = 6;

#[derive(Clone, Debug, Default)]
pub struct Owner {
    pub name: String,
    /// At the course site.
    pub id: Option<String>,
    pub is_late: bool,
    /// What the site's bulk upload needs the feedback page to be called.
    pub upload: Option<String>,
}

impl Owner {
    /// Without the id that tells namesakes apart.
    pub fn site_name(&self) -> &str {
        let bare = self
            .id
            .as_ref()
            .and_then(|id| self.name.strip_suffix(&format!(" ({id})")));
        bare.unwrap_or(&self.name)
    }
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            self.name,
            if self.is_late { " (late)" } else { "" }
        )
    }
}

#[derive(Default)]
pub struct Submission {
    pub owner: Owner,
    /// Of the work, for the decisions about it.
    pub fingerprint: String,
    /// Why it could not be checked at all.
    pub problem: Option<String>,
    /// The class that was started.
    pub main: Option<String>,
    pub files: Vec<JavaFile>,
    pub left_out: Vec<LeftOut>,
    pub marks: Vec<Row>,
    /// What is worth mending, but costs no points.
    pub notes: Vec<String>,
}

impl From<Checked> for Submission {
    fn from(checked: Checked) -> Self {
        Self {
            main: checked.main,
            files: checked.files,
            left_out: checked.left_out,
            marks: checked.marks.into_iter().map(Row::from).collect(),
            notes: checked.notes,
            ..Self::default()
        }
    }
}

impl Submission {
    pub fn unchecked(assignment: &Assignment, why: &str) -> Self {
        let problem = printable(&format!("Not checked: {why}."));
        Self {
            marks: unmarked(&assignment.handout, &problem)
                .into_iter()
                .map(Row::from)
                .collect(),
            problem: Some(problem),
            ..Self::default()
        }
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.marks
            .iter()
            .filter(|mark| mark.verdict == verdict)
            .count()
    }

    pub fn summary(&self) -> String {
        let [passed, failed, unsure, blocked] = Verdict::ALL.map(|verdict| self.count(verdict));
        let summary = format!("{passed} passed, {failed} failed, {unsure} unsure");
        match blocked {
            0 => summary,
            _ => format!("{summary}, {blocked} blocked"),
        }
    }

    /// Those that cannot be judged until `id` is mended.
    pub fn blocked_by(&self, id: Id) -> Vec<Id> {
        self.marks
            .iter()
            .filter(|mark| mark.blocked_by == Some(id))
            .map(|mark| mark.id)
            .collect()
    }

    /// The fault to mend first: one that holds the score at 0, or else the one that blocks most.
    pub fn first_fault(&self, assignment: &Assignment) -> Option<&Row> {
        let faults = self
            .marks
            .iter()
            .filter(|mark| mark.verdict == Verdict::Fail);
        faults.rev().max_by_key(|mark| {
            (
                assignment.must_pass.contains(&mark.id),
                self.blocked_by(mark.id).len(),
            )
        })
    }

    /// The student's own line.
    pub fn quote(&self, place: &Place) -> Option<String> {
        let file = self.files.iter().find(|file| file.name == place.file)?;
        let line = file.lines().nth(usize::try_from(place.line - 1).ok()?)?;
        Some(printable(&format!(
            "{:.200}",
            line.trim().replace('\t', " ")
        )))
    }

    /// What was run, and what was left out, a line each.
    pub fn choice(&self) -> Vec<String> {
        let files = listed(self.files.iter().map(|file| &file.name), "and");
        let used = match &self.main {
            Some(main) => Some(format!("Main class {main}, from {files}")),
            None => (!files.is_empty()).then(|| format!("From {files}")),
        };
        used.into_iter()
            .chain(self.left_out_lines(Reason::NotJava))
            .collect()
    }

    /// A line for each reason, down to the `least` important one.
    pub fn left_out_lines(&self, least: Reason) -> Vec<String> {
        let mut names = BTreeMap::<Reason, Vec<String>>::new();
        for file in self.left_out.iter().filter(|file| file.reason <= least) {
            names
                .entry(file.reason)
                .or_default()
                .push(file.name.clone());
        }
        let line = |(reason, mut names): (Reason, Vec<String>)| {
            if names.len() > MOST_NAMES {
                let more = names.split_off(MOST_NAMES - 1).len();
                names.push(format!("{more} more"));
            }
            format!("Left out {} ({reason})", listed(names, "and"))
        };
        names.into_iter().map(line).collect()
    }
}
