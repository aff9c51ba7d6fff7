//! One student's work, and its marks.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::assignment::Assignment;
use super::row::{Decision, Row};
use crate::check::run::Place;
use crate::check::work::{Checked, JavaFile, LeftOut, Reason};
use crate::check::{COMPILES, Id, Mark, Verdict, unmarked};
use crate::wording::{listed, printable};

const MOST_NAMES: usize = 6;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Owner {
    pub name: String,
    /// At the course site.
    pub id: Option<String>,
    pub is_late: bool,
    /// What the site's bulk upload needs the feedback page to be called.
    pub upload: Option<String>,
}

impl Owner {
    /// By the site's id, where there is one.
    pub fn is_same(&self, other: &Self) -> bool {
        self.id == other.id && (self.id.is_some() || self.name == other.name)
    }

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

#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Submission {
    pub owner: Owner,
    /// Of the work, for the decisions about it.
    pub fingerprint: String,
    /// By which decisions of version 1 know it.
    pub fingerprint_1: String,
    /// A hash that is equal for programs that differ only in comments and spacing.
    pub shape: Option<u64>,
    /// Why it could not be checked at all.
    pub problem: Option<String>,
    /// The class that was started.
    pub main: Option<String>,
    pub files: Vec<JavaFile>,
    pub left_out: Vec<LeftOut>,
    pub marks: Vec<Row>,
    /// What is worth mending, but costs no points.
    pub notes: Vec<String>,
    /// As it was handed in, if the files and marks above are those of the teacher's edit.
    pub unmended: Option<Box<Submission>>,
    #[serde(skip)]
    pub adjustment: Decision,
    /// Whether a low score may go into the gradebook.
    #[serde(skip)]
    pub is_accepted: bool,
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

    pub fn with_rows_by_hand(mut self, assignment: &Assignment) -> Self {
        self.marks
            .extend(assignment.by_hand.iter().copied().map(Row::by_hand));
        self
    }

    pub fn texts(&self) -> Vec<String> {
        self.files.iter().map(|file| file.text.clone()).collect()
    }

    /// Its files with these `texts`, or None if that changes no line.
    pub fn edited(&self, texts: &[String]) -> Result<Option<Vec<JavaFile>>, &'static str> {
        if texts.len() != self.files.len() {
            return Err("the edit is of other files than the program has");
        }
        let edited = |(file, text): (&JavaFile, &String)| JavaFile {
            name: file.name.clone(),
            text: text.clone(),
            is_garbled: false,
        };
        let files = Vec::from_iter(self.files.iter().zip(texts).map(edited));
        let is_changed = files
            .iter()
            .zip(&self.files)
            .any(|(new, old)| new.lines().ne(old.lines()));
        Ok(is_changed.then_some(files))
    }

    /// With the marks of its edited `files`, but that what did not compile stays so.
    pub fn mended(&self, files: Vec<JavaFile>, marked: Self) -> Self {
        let mut marks = marked.marks;
        let own = self
            .marks
            .iter()
            .find(|row| row.id == COMPILES && row.found.verdict == Verdict::Fail);
        if let Some(own) = own.filter(|_| marks[0].verdict == Verdict::Pass) {
            // Its line is one of the unedited file.
            marks[0] = Mark {
                place: None,
                ..own.found.clone()
            }
            .into();
        }
        Self {
            files,
            marks,
            main: marked.main,
            notes: marked.notes,
            unmended: Some(Box::new(self.clone())),
            ..self.clone()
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
            .filter(|mark| mark.verdict == Verdict::Fail && !assignment.by_hand.contains(&mark.id));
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
