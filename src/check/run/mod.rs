//! Plays a program with given draws and answers, and returns what it said. It knows no game.

mod draw;
mod lab;
mod program;
mod source;
mod transcript;

pub use draw::{Draw, Pick};
pub use lab::{Lab, MOST_LINES, Scenario};
pub use program::{Call, Detail, Ending, Event, Frame, Listener, Program, Question, Store, Stuck};
pub use source::{CompileError, Loop, Main, Place, Sight, Source, Use};
pub use transcript::{Asked, Drawn, Excerpt, Site, Transcript, Turn};
