//! A submission as the checker sees it: what its source holds, and the events of a run.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;

use crate::app::catalog::GameKind;

/// Something that can be run again and again. Tests have stand-ins that need no JDK.
pub trait Program {
    /// Runs `main`. Each draw and question needs a reply from `listen`; without one the run stops.
    fn run(&mut self, main: &str, listen: &mut dyn FnMut(Event) -> Option<String>) -> Ending;
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Source {
    pub errors: Vec<String>,
    /// What keeps it from being run.
    pub uses: Vec<String>,
    /// The classes that have a main method.
    pub mains: Vec<String>,
    pub loops: Vec<Loop>,
    pub variable_types: Vec<String>,
    pub reads_clock: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Loop {
    pub file: String,
    pub first: i64,
    pub last: i64,
    pub is_for: bool,
}

impl Source {
    /// A folder may hold tests and other assignments too.
    pub(super) fn main_for(&self, game: GameKind) -> Option<&str> {
        let likelihood = |class: &&String| {
            let name = class.rsplit('.').next().unwrap_or_default().to_lowercase();
            let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
            (
                !has(&["test"]),
                has(&[game.name(), "program"]),
                has(&["main", "driver", "app", "game"]),
            )
        };
        self.mains
            .iter()
            .rev()
            .max_by_key(likelihood)
            .map(String::as_str)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    Printed(String),
    Dialog(String),
    /// All that it has written, by path.
    Files(BTreeMap<String, String>),
    /// The reply is the number.
    Draw(Draw),
    /// The reply is the text, or the button's place.
    Question(Question),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Draw {
    Whole { low: i64, end: i64 },
    Fraction,
}

/// A place among the `faces` that a draw should have: 2.5 is the middle of the third.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pick {
    pub place: f64,
    pub faces: u32,
}

impl Pick {
    pub fn face(index: impl Into<f64>, faces: u32) -> Self {
        Self {
            place: index.into() + 0.5,
            faces,
        }
    }

    /// Not 0 itself, which gives faces that no real run shows.
    pub fn bottom(faces: u32) -> Self {
        Self { place: 0.01, faces }
    }

    pub fn top(faces: u32) -> Self {
        Self {
            place: f64::INFINITY,
            faces,
        }
    }
}

impl Draw {
    /// How many values it can have.
    pub(super) fn size(self) -> Option<i64> {
        match self {
            Self::Whole { low, end } => Some(end - low),
            Self::Fraction => None,
        }
    }

    /// Programs also draw to vary their messages, but from only a few values.
    pub(super) fn is_for_variety(self, faces: u32) -> bool {
        self.size().is_some_and(|size| 2 * size < faces.into())
    }

    pub(super) fn value(self, Pick { place, faces }: Pick) -> f64 {
        match self {
            Self::Whole { low, end } => (low as f64 + place.floor()).min((end - 1) as f64),
            Self::Fraction => place.min(f64::from(faces) - 0.01) / f64::from(faces),
        }
    }
}

impl fmt::Display for Draw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole { low: 0, end } => write!(f, "nextInt({end})"),
            Self::Whole { low, end } => write!(f, "nextInt({low}, {end})"),
            Self::Fraction => write!(f, "Math.random()"),
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Question {
    /// With none, the answer is typed.
    pub buttons: Vec<String>,
    pub is_dialog: bool,
    /// Where the program waits, outermost first. It tells one question from another.
    pub stack: Vec<Frame>,
    /// What was said last.
    #[serde(skip)]
    pub prompt: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Frame {
    pub class: String,
    pub file: String,
    pub line: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Finished,
    /// By the scenario, which had seen enough.
    Stopped,
    Crashed {
        exception: String,
        stack: Vec<Frame>,
    },
    Looping,
    Flooding,
    OutOfMemory,
    /// It cannot be run any more, and it may not be its fault.
    Lost,
}
