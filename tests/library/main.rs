//! The library, held against values that do not come from it.

mod chance;
mod codes;
mod dialogue;
mod games;
mod lessons;
mod live;
mod marking;
mod odds;
mod promised;
mod review;
mod simulate;
mod support;
