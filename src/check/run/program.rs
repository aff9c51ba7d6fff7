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

/// How much a run reports. Each level reports more than the one before, and takes longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Detail {
    Plain,
    /// Also reports the turns of the program's loops.
    Turns,
    /// Also reports the lines that print, and what the program's arrays hold.
    Traced,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    Printed(String),
    Dialog(String),
    /// The contents of the program's files, by path.
    Files(BTreeMap<String, String>),
    /// The program draws a random number, and the reply is that number.
    Draw(Call),
    /// The number that the latest draw's statement computed: 5 for `nextInt(6) + 1`, if the call returned 4.
    Made(i64),
    /// The program waits for an answer, and the reply is the typed text or a button's index.
    Question(Question),
    /// The loop with this index in `Source::loops` starts a turn.
    Turn(usize),
    Turned(usize),
    /// In a traced run: the program's arrays and collections as it asks the next question.
    Held(Vec<Store>),
    /// In a traced run: where the next text comes from.
    At(Vec<Frame>),
    /// In a traced run: where the program has just named a file.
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
    /// A `List` counts as an array too.
    pub is_array: bool,
    /// The items that are in use, each with its index.
    pub items: Vec<(i64, String)>,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Question {
    /// The labels of the buttons. If there are none, the answer is typed.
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
    /// The scenario had seen enough, and gave no reply.
    Stopped,
    Crashed {
        exception: String,
        stack: Vec<Frame>,
    },
    Looping(Stuck),
    Flooding(Stuck),
    /// The program waits, and nothing will wake it.
    Waiting(Stuck),
    /// The program printed more than `MOST_LINES` lines.
    TooWordy,
    /// The program cannot be run any more, which may not be its own fault.
    Lost,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Stuck {
    pub stack: Vec<Frame>,
    /// The loops that were still turning.
    pub turning: Vec<usize>,
}
