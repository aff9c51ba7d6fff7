//! Marking a Java solution. The program supplies the JDK.
//!
//! Five steps lead to a verdict, each a folder that uses only those above it:
//!
//! | step | does |
//! |---|---|
//! | `run` | plays a program with given draws and answers |
//! | `read` | gives a text's meaning, or says that it is unclear |
//! | `observe` | chooses a game's runs, and returns facts |
//! | `judge` | holds the facts against the handout's sentences |
//! | `advise` | finds the line, and names the slip |
//!
//! `examine` takes one program through them, and `work` picks that program from a student's files.

mod advise;
mod examine;
mod handout;
mod judge;
mod mark;
mod observe;
pub mod read;
mod rules;
pub mod run;
pub mod work;

pub use examine::{Examined, demands, examine, requirements, unmarked};
pub use handout::{Handout, Id};
pub use judge::{COMPILES, RUNS};
pub use mark::{Mark, Verdict, lasting};
pub use rules::{Given, Numbers, Rule, UNLIMITED};
