//! The `oddsbox` program: everything that touches the outside world.

mod cli;
mod commands;
mod console;
mod desk;
mod exit;
mod glyphs;
mod java;
mod lines;
mod server;
mod stop;
mod store;
mod system;
mod terminal;
#[cfg_attr(not(feature = "window"), path = "no_window.rs")]
mod window;

use std::process::ExitCode;

fn main() -> ExitCode {
    if let Err(why) = java::confinement::enter(&Vec::from_iter(std::env::args_os())) {
        return exit::status(Err(why));
    }
    // Windows' shells leave `*.java` to the program.
    let task = cli::parse(wild::args_os());
    stop::watch_for_signals();
    exit::status(task.map_err(Into::into).and_then(commands::run))
}
