//! One run, written down, and the parts of it that findings quote.

use std::collections::BTreeMap;
use std::ops::{Deref, Range};
use std::rc::Rc;

use super::finding::{Finding, Judged, Spot, fail};
use super::run::{Draw, Ending, Question};
use super::table::RUNS;

const MOST_LINES: usize = 12;
const MOST_ANSWERS: usize = 12;
const LONGEST_LINE: usize = 160;

/// What a question was taken to be for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Name,
    Ready,
    /// A guess, or the choice at a turn.
    Move,
    Again,
    Other,
}

#[derive(Clone, Debug)]
pub struct Drawn {
    /// How much had been said by then.
    pub at: usize,
    pub kind: Draw,
    /// What its statement made of it.
    pub made: Option<i64>,
}

#[derive(Clone, Debug)]
pub struct Asked {
    pub at: usize,
    pub question: Question,
    pub role: Role,
    /// Missing where the scenario stopped.
    pub answer: Option<String>,
}

#[derive(Debug)]
pub struct Transcript {
    /// All that was printed or shown in dialogs, with a line break for each answer.
    pub text: String,
    pub draws: Vec<Drawn>,
    pub questions: Vec<Asked>,
    /// Where the text first comes from the console.
    pub first_print: Option<Range<usize>>,
    /// Each file's last content that was not empty, if it had any.
    pub files: BTreeMap<String, String>,
    /// To draws and questions alike. They make the same run again.
    pub replies: Vec<String>,
    pub ending: Ending,
}

impl Transcript {
    pub fn went_wrong(&self) -> bool {
        !matches!(self.ending, Ending::Finished | Ending::Stopped)
    }

    pub fn asked(&self, role: Role) -> impl DoubleEndedIterator<Item = &Asked> {
        self.questions
            .iter()
            .filter(move |asked| asked.role == role)
    }

    pub fn all(self: &Rc<Self>) -> Excerpt {
        self.excerpt(0..self.text.len())
    }

    pub fn from(self: &Rc<Self>, start: usize) -> Excerpt {
        self.excerpt(start..self.text.len())
    }

    pub fn excerpt(self: &Rc<Self>, range: Range<usize>) -> Excerpt {
        let [start, end] =
            [range.start, range.end].map(|offset| self.text.floor_char_boundary(offset));
        Excerpt {
            run: self.clone(),
            range: start.min(end)..end,
        }
    }

    /// What was said from `start` to the first of the `cuts`, between them, and after the last.
    pub fn parts(self: &Rc<Self>, start: usize, cuts: impl Iterator<Item = usize>) -> Vec<Excerpt> {
        let edges: Vec<usize> = [start]
            .into_iter()
            .chain(cuts)
            .chain([self.text.len()])
            .collect();
        edges
            .windows(2)
            .map(|pair| self.excerpt(pair[0]..pair[1]))
            .collect()
    }
}

/// A stretch of what a run said.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub run: Rc<Transcript>,
    pub range: Range<usize>,
}

impl Deref for Excerpt {
    type Target = str;

    fn deref(&self) -> &str {
        &self.run.text[self.range.clone()]
    }
}

impl Excerpt {
    /// Those that are not blank.
    pub fn rows(&self) -> Vec<Self> {
        let mut end = self.range.start;
        let row = |line: &str| {
            end += line.len();
            self.run.excerpt(end - line.len()..end)
        };
        self.split_inclusive('\n')
            .map(row)
            .filter(|row| !row.trim().is_empty())
            .collect()
    }

    /// The first row that `fits`, or else the last.
    pub fn row_where(&self, fits: impl Fn(&str) -> bool) -> Self {
        let rows = self.rows();
        rows.iter()
            .find(|row| fits(row))
            .or(rows.last())
            .unwrap_or(self)
            .clone()
    }

    /// With these lines as its evidence. What a crash has cut off is that crash's fault.
    pub fn shows_that(&self, finding: Finding) -> Finding {
        let finding = match finding.spot {
            Spot::Main => finding.at(self.row_where(|_| false)),
            _ => finding,
        };
        let finding = finding.showing(self.evidence(self));
        match self.run.went_wrong() && self.run.text[self.range.end..].trim().is_empty() {
            true => finding.of(RUNS),
            false => finding,
        }
    }

    pub fn fails(&self, message: impl Into<String>) -> Judged {
        Err(self.shows_that(fail(message)))
    }

    /// The answers that led here, and the last lines of `quoting`.
    pub fn evidence(&self, quoting: &str) -> String {
        let earlier = self
            .run
            .questions
            .iter()
            .filter(|asked| asked.at < self.range.end);
        let mut answers: Vec<String> = earlier
            .filter_map(|asked| Some(format!("\"{}\"", asked.answer.as_ref()?)))
            .collect();
        if answers.len() > MOST_ANSWERS {
            answers.splice(MOST_ANSWERS - 2..answers.len() - 1, ["…".to_owned()]);
        }
        let answers =
            (!answers.is_empty()).then(|| format!("The answers were {}", answers.join(", ")));
        answers
            .into_iter()
            .chain(quoted(quoting))
            .collect::<Vec<_>>()
            .join("\n")
    }
}

impl From<Excerpt> for Spot {
    fn from(excerpt: Excerpt) -> Self {
        let end = excerpt.range.start + excerpt.trim_end().len();
        Self::Print(excerpt.run, end.saturating_sub(1))
    }
}

fn quoted(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .collect();
    let quote = |line: &&str| {
        format!(
            "| {}",
            String::from_iter(line.trim_end().chars().take(LONGEST_LINE))
        )
    };
    lines[lines.len().saturating_sub(MOST_LINES)..]
        .iter()
        .map(quote)
        .collect()
}

/// The same part of several runs, each under its label.
pub fn side_by_side<const N: usize>(
    labels: [impl std::fmt::Display; N],
    parts: [&str; N],
) -> String {
    let section = |(label, part)| format!("{label}:\n{}", quoted(part).join("\n"));
    labels
        .iter()
        .zip(parts)
        .map(section)
        .collect::<Vec<_>>()
        .join("\n")
}
