//! The pieces that every page is built from.

mod controls;
mod layout;
mod text;

pub use controls::*;
pub use layout::*;
pub use text::*;
