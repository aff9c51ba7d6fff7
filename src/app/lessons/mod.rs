//! Four questions that a class asks. Each is a command and a screen of the page.

pub mod advise;
pub mod advise_form;
pub mod class_files;
pub mod compare;
pub mod compare_form;
mod conclusion;
pub mod fair;
mod plots;
pub mod pool;

/// Cells of text, the headings first.
pub type Rows = Vec<Vec<String>>;
