//! What one student handed in, and which of its programs is the work.

mod choice;
mod files;
mod project;

pub use choice::{Checked, check_work};
pub use files::{Compiler, JavaFile, LeftOut, Outline, Reason, Work};
