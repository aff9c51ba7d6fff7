//! Gives a text's meaning. All word lists are here, and nothing here knows of runs or verdicts.

mod choices;
mod direction;
mod labels;
mod outcome;
mod prompt;
mod text;
mod vocabulary;
mod words;

pub use choices::Choices;
pub use direction::{Direction, direction, longest_phrase};
pub use labels::{Counting, Label, is_a_title};
pub use outcome::{only_names_a_number, other, tells_of_a_loss};
pub use prompt::{Answer, Answers, NAME, Prompt};
pub use text::{At, Piece, Text};
pub use vocabulary::{Meaning, Vocabulary};
pub use words::{is_english, is_in, pattern};

use crate::games::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading<T> {
    Is(T),
    /// The text has no words for this.
    Absent,
    /// The text has words, but those that decide are not known.
    Unclear,
}

impl<T> Reading<T> {
    pub fn known(self) -> Option<T> {
        match self {
            Self::Is(meaning) => Some(meaning),
            Self::Absent | Self::Unclear => None,
        }
    }
}

/// What is needed to read one program.
#[derive(Clone, Debug)]
pub struct Reader {
    pub vocabulary: Vocabulary,
    /// Digits such as `1,234` are read as one number if that is no larger than this, and otherwise as two.
    pub largest_number: f64,
    /// The side that "I" stands for.
    speaker: Outcome,
    /// Whether a heading such as "Winner" gives a lone name its meaning.
    has_winner_heading: bool,
}

impl Reader {
    pub fn new(vocabulary: &Vocabulary) -> Self {
        Self {
            vocabulary: vocabulary.clone(),
            largest_number: 0.0,
            speaker: Outcome::Computer,
            has_winner_heading: false,
        }
    }

    pub fn text(&self, raw: &str) -> Text {
        Text::new(raw, &self.vocabulary, self.largest_number)
    }
}
