//! A submission as the checker sees it: what its source holds, and the events of a run.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

pub use super::draw::Draw;

/// Hears each event of a run. A draw or a question needs a reply; without one the run stops.
pub type Listener<'a> = &'a mut dyn FnMut(Event) -> Option<String>;

/// Something that can be run again and again. Tests have stand-ins that need no JDK.
pub trait Program {
    /// Only a run that `is_traced` says where each event comes from, because that is slow.
    fn run(&mut self, main: &str, is_traced: bool, listen: Listener) -> Ending;
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Source {
    pub errors: Vec<CompileError>,
    /// What keeps it from being run.
    pub uses: Vec<String>,
    pub mains: Vec<Main>,
    pub loops: Vec<Loop>,
    pub variable_types: Vec<String>,
    pub reads_clock: bool,
    pub sightings: Vec<Sighting>,
}

/// A line of one of the student's files.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Place {
    pub file: String,
    pub line: i64,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct CompileError {
    pub text: String,
    pub place: Place,
}

/// A class with a main method.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Main {
    pub class: String,
    pub place: Place,
    /// Only Java 25 starts one that is not `public static` or has no parameter.
    pub needs_newer_java: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Loop {
    pub place: Place,
    pub last: i64,
    pub is_for: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Sighting {
    pub kind: Sight,
    pub place: Place,
}

/// What a line does that may explain a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sight {
    /// With `==` or `!=`.
    ComparesStrings,
    /// `nextLine`.
    ReadsLine,
    /// `nextInt` or `next`, which leave the line's end behind.
    ReadsWord,
    /// To a file.
    Writes,
    Closes,
    FixedSeed,
    FreshSeed,
    /// Adds to a number that was drawn earlier.
    AdjustsDraw,
    /// Something else than a draw.
    Multiplies,
    /// Such as `C:\Users`.
    OwnPath,
}

impl Source {
    /// Outermost first.
    pub(super) fn loops_around<'a>(
        &'a self,
        place: &'a Place,
    ) -> impl DoubleEndedIterator<Item = &'a Loop> {
        let holds = |found: &&Loop| {
            found.place.file == place.file && (found.place.line..=found.last).contains(&place.line)
        };
        self.loops.iter().filter(holds)
    }

    pub(super) fn places_of(&self, kind: Sight) -> impl Iterator<Item = &Place> {
        let sightings = self.sightings.iter().filter(move |seen| seen.kind == kind);
        sightings.map(|seen| &seen.place)
    }

    pub(super) fn has(&self, kind: Sight) -> bool {
        self.places_of(kind).next().is_some()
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
    /// What the statement of the latest draw has made of it: 5 for `nextInt(6) + 1`, if that drew 4.
    Made(i64),
    /// The reply is the text, or the button's place.
    Question(Question),
    /// In a traced run: where the next event comes from.
    At(Vec<Frame>),
    /// In a traced run: where it has just named a file.
    Opened(Vec<Frame>),
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Question {
    /// With none, the answer is typed.
    pub buttons: Vec<String>,
    pub is_dialog: bool,
    pub wants_number: bool,
    /// Where the program waits, outermost first. It tells one question from another.
    pub stack: Vec<Frame>,
    /// What was said last.
    #[serde(skip)]
    pub prompt: String,
    /// The line that asks it, known once the run is over.
    #[serde(skip)]
    pub place: Place,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Frame {
    pub class: String,
    pub place: Place,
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
    Looping(Stuck),
    Flooding(Stuck),
    /// Nothing will wake it.
    Waiting(Stuck),
    /// It printed more than is read.
    TooWordy,
    /// It cannot be run any more, and it may not be its fault.
    Lost,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Stuck {
    pub stack: Vec<Frame>,
    /// The first lines of the loops that were still turning.
    pub turning: Vec<i64>,
}
