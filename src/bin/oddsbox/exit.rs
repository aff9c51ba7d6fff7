//! How the program ends: its one error exit, and Ctrl-C.

use std::io::Write;
use std::process::{self, ExitCode};

use crate::console;

const FAILED: u8 = 1;
const WRONG_COMMAND_LINE: u8 = 2;
const INTERRUPTED: u8 = 130;

/// An early end that needs no further words.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    #[error("interrupted")]
    Interrupted,
    #[error("nothing reads the output")]
    ClosedPipe,
    #[error("a failure that was already explained")]
    Reported,
}

pub fn watch_for_ctrl_c() {
    // Without the handler Ctrl-C still ends the program, only with the system's own status.
    let _ = ctrlc::set_handler(|| process::exit(INTERRUPTED.into()));
}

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
        let _ = console::stderr().write_all(text.as_bytes());
        return WRONG_COMMAND_LINE.into();
    }
    match error.downcast_ref() {
        Some(Stop::ClosedPipe) => ExitCode::SUCCESS,
        Some(Stop::Interrupted) => INTERRUPTED.into(),
        Some(Stop::Reported) => FAILED.into(),
        None => {
            console::error(format_args!("{error:#}"));
            FAILED.into()
        }
    }
}
