//! Plays a program with given draws and answers, and returns what it said. It knows no game.

mod draw;
mod program;
mod source;

pub use draw::{Draw, Pick};
pub use program::{Call, Detail, Ending, Event, Frame, Listener, Program, Question, Store, Stuck};
pub use source::{CompileError, Loop, Main, Place, Sight, Source, Use};
