//! Takes the window's place in a build without the `window` feature.

use std::ops::ControlFlow;

use anyhow::{Result, bail};
use oddsbox::app::catalog::Rules;

use crate::store::Session;

pub fn has_display() -> bool {
    false
}

pub fn play(_: &mut Session, _: Option<Rules>) -> Result<ControlFlow<()>> {
    bail!("this oddsbox was built without the `window` feature")
}

pub fn show_error(_: &str) {}
