//! What a program's source holds.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Source {
    pub errors: Vec<CompileError>,
    /// The things that the program uses and a check does not allow. With any, it is not run.
    pub uses: Vec<String>,
    pub mains: Vec<Main>,
    pub loops: Vec<Loop>,
    pub draws_chance: bool,
    pub reads_clock: bool,
    pub sightings: Vec<Sighting>,
    pub flow: Flow,
}

/// A line of one of the student's files.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
pub struct Place {
    pub file: String,
    pub line: i64,
}

impl Place {
    pub fn is_within(&self, first: &Self, last: i64) -> bool {
        self.file == first.file && (first.line..=last).contains(&self.line)
    }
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
    /// The version of Java that would accept this code, if that is newer than the one in use. Otherwise 0.
    pub needs_java: u32,
}

/// A class with a main method.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Main {
    pub class: String,
    pub place: Place,
    /// Only Java 25 or later starts a `main` that is not `public static` or has no parameter.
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
    /// Compares strings with `==` or `!=`.
    ComparesStrings,
    /// Calls `nextLine`.
    ReadsLine,
    /// Calls `nextInt` or `next`, which leave the line's end behind.
    ReadsWord,
    /// Writes to a file.
    Writes,
    Closes,
    FixedSeed,
    FreshSeed,
    /// Adds to a number that was drawn earlier.
    AdjustsDraw,
    /// Names a path on the author's own computer, such as `C:\Users`.
    OwnPath,
}

/// Which lines branch, and which set and read each value.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Flow {
    /// Each `if`, `switch` and `? :`, outermost first.
    pub branches: Vec<Branch>,
    pub sets: Vec<Use>,
    pub reads: Vec<Use>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Branch {
    pub place: Place,
    pub last: i64,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Use {
    /// The number that identifies the variable, or the method whose result is meant.
    pub value: usize,
    pub place: Place,
    /// The code that sets the value. It is empty for a read.
    #[serde(default)]
    pub code: String,
}

impl Source {
    /// The loops that enclose `place`, outermost first.
    pub fn loops_around<'a>(
        &'a self,
        place: &'a Place,
    ) -> impl DoubleEndedIterator<Item = &'a Loop> {
        self.loops
            .iter()
            .filter(|found| place.is_within(&found.place, found.last))
    }

    pub fn places_of(&self, kind: Sight) -> impl Iterator<Item = &Place> {
        let sightings = self.sightings.iter().filter(move |seen| seen.kind == kind);
        sightings.map(|seen| &seen.place)
    }

    pub fn has(&self, kind: Sight) -> bool {
        self.places_of(kind).next().is_some()
    }
}
