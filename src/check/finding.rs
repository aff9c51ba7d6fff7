//! What a judge returns.

use std::rc::Rc;

use super::run::Place;
use super::transcript::Transcript;

pub use super::handout::Id;

/// A judge passes a requirement by returning `Ok`, and may do so only on what it has seen.
pub type Judged = Result<(), Finding>;

/// Something found out about a program, or what stands in the way.
pub type Fact<T> = Result<T, Finding>;

/// Why a requirement does not pass.
#[derive(Clone, Debug)]
pub struct Finding {
    /// If not, a person must look.
    pub is_proven: bool,
    /// The requirement that it counts against, where that need not be the one being judged. Any
    /// other that runs into it is blocked by that one.
    pub owner: Option<Id>,
    pub message: String,
    pub evidence: String,
    pub spot: Spot,
}

/// Where to look in the source. Finding the line of an event takes another run, so that is done last.
#[derive(Clone, Debug)]
pub enum Spot {
    Main,
    Line(Place),
    /// The draw with this number.
    Draw(Rc<Transcript>, usize),
    /// The innermost loop around that draw.
    LoopOfDraw(Rc<Transcript>, usize),
    /// The print of the text at this offset.
    Print(Rc<Transcript>, usize),
    /// Where it first opens a file.
    File(Rc<Transcript>),
}

pub fn fail(message: impl Into<String>) -> Finding {
    Finding {
        is_proven: true,
        owner: None,
        message: message.into(),
        evidence: String::new(),
        spot: Spot::Main,
    }
}

pub fn unsure(message: impl Into<String>) -> Finding {
    Finding {
        is_proven: false,
        ..fail(message)
    }
}

impl Finding {
    pub fn of(self, owner: Id) -> Self {
        Self {
            owner: self.owner.or(Some(owner)),
            ..self
        }
    }

    pub fn at(self, spot: impl Into<Spot>) -> Self {
        Self {
            spot: spot.into(),
            ..self
        }
    }

    pub fn showing(self, evidence: String) -> Self {
        Self { evidence, ..self }
    }

    /// The same, but unsure if another reading `is_possible`.
    pub fn doubted_if(self, is_possible: bool, because: &str) -> Self {
        match is_possible && self.is_proven {
            true => Self {
                is_proven: false,
                message: format!("{because} {}", self.message),
                ..self
            },
            false => self,
        }
    }
}

impl From<&Place> for Spot {
    fn from(place: &Place) -> Self {
        Self::Line(place.clone())
    }
}
