//! A program that can be run, and the events of a run.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::draw::Draw;
use super::source::Place;

/// Hears each event of a run. A draw or a question needs a reply; without one the run stops.
pub type Listener<'a> = &'a mut dyn FnMut(Event) -> Option<String>;

/// Something that can be run again and again. Tests have stand-ins that need no JDK.
pub trait Program {
    fn run(&mut self, main: &str, detail: Detail, listen: Listener) -> Ending;
}

/// How much a run tells. Each tells more than the one before, and takes longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Detail {
    Plain,
    /// The turns of its loops.
    Turns,
    /// The lines that print, and what its arrays hold.
    Traced,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    Printed(String),
    Dialog(String),
    /// All that it has written, by path.
    Files(BTreeMap<String, String>),
    /// The reply is the number.
    Draw(Call),
    /// What the statement of the latest draw has made of it: 5 for `nextInt(6) + 1`, if that drew 4.
    Made(i64),
    /// The reply is the text, or the button's place.
    Question(Question),
    /// The loop at this place among the source's starts a turn.
    Turn(usize),
    Turned(usize),
    /// In a traced run: what it holds as it asks the next question.
    Held(Vec<Store>),
    /// In a traced run: where the next text comes from.
    At(Vec<Frame>),
    /// In a traced run: where it has just named a file.
    Opened(Vec<Frame>),
}

/// A call for chance.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct Call {
    pub kind: Draw,
    pub place: Place,
}

/// An array or a collection.
#[derive(Clone, Debug, Deserialize)]
pub struct Store {
    /// A list counts as one.
    pub is_array: bool,
    /// Those that are in use, each with its index.
    pub items: Vec<(i64, String)>,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Question {
    /// With none, the answer is typed.
    pub buttons: Vec<String>,
    pub is_dialog: bool,
    pub wants_number: bool,
    /// Where the program waits, outermost first. It tells one question from another.
    pub stack: Vec<Frame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Frame {
    pub class: String,
    pub place: Place,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    #[default]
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
    /// The loops that were still turning.
    pub turning: Vec<usize>,
}
