//! Ending early: Ctrl-C, and ends that need no further words.

use std::process;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

pub const INTERRUPTED: u8 = 130;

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
