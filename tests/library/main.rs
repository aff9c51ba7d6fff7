//! The library, held against values that do not come from it.

mod chance;
mod dialogue;
mod games;
mod odds;
mod simulate;
mod support;
