//! How the program ends: its one error exit, and Ctrl-C.

use std::process::{self, ExitCode};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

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

static IS_HOLDING_CTRL_C: AtomicBool = AtomicBool::new(false);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn watch_for_ctrl_c() {
    // Without the handler Ctrl-C still ends the program, only with the system's own status.
    let _ = ctrlc::set_handler(|| {
        IS_INTERRUPTED.store(true, Relaxed);
        if !IS_HOLDING_CTRL_C.load(Relaxed) {
            process::exit(INTERRUPTED.into());
        }
    });
}

/// From now on Ctrl-C only sets [`is_interrupted`], for work that has a partial result to give.
pub fn hold_ctrl_c() {
    IS_HOLDING_CTRL_C.store(true, Relaxed);
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Relaxed)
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
        console::aside(&text);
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
