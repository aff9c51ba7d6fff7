//! What one student handed in, and the JDK that is asked about it.

use serde::{Deserialize, Serialize};

use crate::check::run::{Program, Source};

#[derive(Clone, Debug, Default)]
pub struct Work {
    pub files: Vec<JavaFile>,
    /// Everything else that was handed in.
    pub left_out: Vec<LeftOut>,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct JavaFile {
    /// The file's name as the student gave it, with its folders.
    pub name: String,
    pub text: String,
    /// Whether it has bytes that are no text in the encoding that it was read in.
    pub is_garbled: bool,
}

impl JavaFile {
    /// The file's lines as javac counts them: a lone carriage return ends a line too.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.text.lines().flat_map(|line| line.split('\r'))
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct LeftOut {
    pub name: String,
    pub reason: Reason,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, strum::Display,
)]
pub enum Reason {
    #[strum(to_string = "not read, as only zip archives are")]
    UnreadArchive,
    #[strum(to_string = "taken for a copy")]
    Copy,
    #[strum(to_string = "not used by the program")]
    Unused,
    #[strum(to_string = "JUnit tests")]
    Test,
    #[strum(to_string = "of an earlier attempt")]
    Earlier,
    #[strum(to_string = "no Java source")]
    NotJava,
}

impl Reason {
    pub fn of(self, name: impl Into<String>) -> LeftOut {
        LeftOut {
            name: name.into(),
            reason: self,
        }
    }
}

/// What one file declares, as far as it can be parsed.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Outline {
    pub package: String,
    /// The names of the top-level classes.
    pub classes: Vec<String>,
    /// The names of all the file's classes, methods and variables.
    pub names: Vec<String>,
    /// Whether it imports JUnit.
    pub is_test: bool,
}

/// Outlines and builds Java files. Tests have a stand-in that needs no JDK.
pub trait Compiler {
    fn outline(&self, files: &[&JavaFile]) -> anyhow::Result<Vec<Outline>>;

    fn build(&self, files: &[&JavaFile]) -> anyhow::Result<(Source, Box<dyn Program + '_>)>;
}
