//! One run, written down.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Deref, Range};
use std::rc::Rc;

use super::program::{Call, Ending, Frame, Question, Store};
use super::source::Place;

/// Tells one question from another. A method that calls itself asks the same one each time.
pub type Site = BTreeSet<Place>;

/// Each `at` is how much of the `text` had been said by then.
#[derive(Debug, Default)]
pub struct Transcript {
    /// All that was printed or shown in dialogs, with a line break for each answer.
    pub text: String,
    pub draws: Vec<Drawn>,
    pub questions: Vec<Asked>,
    pub turns: Vec<Turn>,
    /// Where each starts. Its first line is its title.
    pub dialogs: Vec<usize>,
    /// Where the text first comes from the console.
    pub first_print: Option<Range<usize>>,
    /// All its files by their paths, `at` each time that they had changed.
    pub files: Vec<(usize, BTreeMap<String, String>)>,
    /// In a traced run: where each text ends, and the lines that said it.
    pub prints: Vec<(usize, Vec<Frame>)>,
    /// In a traced run: where it first names a file.
    pub first_file: Option<Vec<Frame>>,
    pub ending: Ending,
}

#[derive(Clone, Debug)]
pub struct Drawn {
    pub at: usize,
    pub call: Call,
    pub value: String,
    /// What its statement made of it.
    pub made: Option<i64>,
}

#[derive(Clone, Debug)]
pub struct Asked {
    pub at: usize,
    pub question: Question,
    /// The last lines of its dialog, or of what was printed since the answer before.
    pub prompt: String,
    /// Missing where the scenario stopped.
    pub answer: Option<String>,
    /// In a traced run.
    pub held: Vec<Store>,
}

impl Asked {
    pub fn site(&self) -> Site {
        let frames = self.question.stack.iter();
        frames.map(|frame| frame.place.clone()).collect()
    }
}

/// One turn of a loop.
#[derive(Clone, Debug)]
pub struct Turn {
    /// Its place among the source's loops.
    pub of_loop: usize,
    pub text: Range<usize>,
    pub draws: Range<usize>,
}

impl Transcript {
    pub fn went_wrong(&self) -> bool {
        !matches!(self.ending, Ending::Finished | Ending::Stopped)
    }

    pub fn all(self: &Rc<Self>) -> Excerpt {
        self.excerpt(0..usize::MAX)
    }

    pub fn excerpt(self: &Rc<Self>, range: Range<usize>) -> Excerpt {
        let [start, end] = [range.start, range.end].map(|at| self.text.floor_char_boundary(at));
        Excerpt {
            run: self.clone(),
            range: start.min(end)..end,
        }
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
    /// `range` counts from its own start.
    pub fn part(&self, range: Range<usize>) -> Self {
        let start = self.range.start;
        self.run.excerpt(start + range.start..start + range.end)
    }

    pub fn first_word(&self) -> Self {
        let start = self.len() - self.trim_start().len();
        self.part(
            start
                ..self[start..]
                    .find(' ')
                    .map_or(self.len(), |end| start + end),
        )
    }

    /// Whether a crash or an endless loop came before anything more was said.
    pub fn is_cut_off(&self) -> bool {
        self.run.went_wrong() && self.run.text[self.range.end..].trim().is_empty()
    }
}
