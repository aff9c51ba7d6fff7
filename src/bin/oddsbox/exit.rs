//! How the program ends: its one error exit.

use std::process::ExitCode;

use crate::console;
use crate::stop::{INTERRUPTED, Stop};

const FAILED: u8 = 1;
const WRONG_COMMAND_LINE: u8 = 2;
const REQUIREMENT_FAILED: u8 = 3;

/// Says what went wrong, if anything did, and picks the exit status.
pub fn status(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        let text = usage.render().ansi().to_string();
        if !usage.use_stderr() {
            return status(console::print(&text));
        }
        console::aside(&text);
        return WRONG_COMMAND_LINE.into();
    }
    match error.downcast_ref() {
        Some(Stop::ClosedPipe) => ExitCode::SUCCESS,
        Some(Stop::Interrupted) => INTERRUPTED.into(),
        Some(Stop::Reported) => FAILED.into(),
        Some(Stop::RequirementFailed) => REQUIREMENT_FAILED.into(),
        None => {
            console::error(format_args!("{error:#}"));
            FAILED.into()
        }
    }
}
