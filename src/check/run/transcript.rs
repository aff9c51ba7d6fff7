//! One run, written down.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Deref, Range};
use std::rc::Rc;

use super::program::{Call, Ending, Frame, Question, Store};
use super::source::Place;

/// The lines on a question's stack, which tell it from other questions. As a set, they stay the same when a method
/// keeps calling itself.
pub type Site = BTreeSet<Place>;

/// All that happened in one run. Each `at` in it is an offset into `text`: how much had been said by then.
#[derive(Debug, Default)]
pub struct Transcript {
    /// All that was printed or shown in dialogs, with a line break for each answer.
    pub text: String,
    pub draws: Vec<Drawn>,
    pub questions: Vec<Asked>,
    pub turns: Vec<Turn>,
    /// Where each dialog starts in `text`. A dialog's first line is its title.
    pub dialogs: Vec<usize>,
    /// The first part of `text` that was printed to the console and is not blank.
    pub first_print: Option<Range<usize>>,
    /// For each time that the files changed: the offset in `text`, and every file's contents by its path.
    pub files: Vec<(usize, BTreeMap<String, String>)>,
    /// In a traced run: where each text ends, and the lines that said it.
    pub prints: Vec<(usize, Vec<Frame>)>,
    /// In a traced run: where the program first names a file.
    pub first_file: Option<Vec<Frame>>,
    pub ending: Ending,
}

#[derive(Clone, Debug)]
pub struct Drawn {
    pub at: usize,
    pub call: Call,
    pub value: String,
    /// The number that the draw's statement computed from `value`, as in `Event::Made`.
    pub made: Option<i64>,
}

#[derive(Clone, Debug)]
pub struct Asked {
    pub at: usize,
    pub question: Question,
    /// The last lines of the question's dialog, or of what was printed since the previous answer.
    pub prompt: String,
    /// `None` if the scenario stopped the run at this question.
    pub answer: Option<String>,
    /// In a traced run: the program's arrays and collections at this question.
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
    /// The loop's index in `Source::loops`.
    pub of_loop: usize,
    pub text: Range<usize>,
    pub draws: Range<usize>,
}

impl Transcript {
    pub fn went_wrong(&self) -> bool {
        !matches!(self.ending, Ending::Finished | Ending::Stopped)
    }

    /// Drops the text after `end`. What happened later then counts as happening there.
    pub(super) fn cut_at(&mut self, end: usize) {
        self.text.truncate(end);
        let ranges = self
            .turns
            .iter_mut()
            .map(|turn| &mut turn.text)
            .chain(&mut self.first_print);
        let places = (self.draws.iter_mut().map(|drawn| &mut drawn.at))
            .chain(self.questions.iter_mut().map(|asked| &mut asked.at))
            .chain(&mut self.dialogs)
            .chain(self.files.iter_mut().map(|(at, _)| at))
            .chain(self.prints.iter_mut().map(|(at, _)| at))
            .chain(ranges.flat_map(|range| [&mut range.start, &mut range.end]));
        places.for_each(|at| *at = end.min(*at));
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
    /// A part of this excerpt, with `range` counted from the excerpt's start.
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
