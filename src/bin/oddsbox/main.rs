//! The `oddsbox` program: everything that touches the outside world.

mod cli;
mod console;
mod exit;
mod launch;
mod session;
mod store;
mod terminal;
#[cfg_attr(not(feature = "window"), path = "no_window.rs")]
mod window;

use std::process::ExitCode;

use cli::Task;

fn main() -> ExitCode {
    exit::status(
        cli::parse(std::env::args_os())
            .map_err(Into::into)
            .and_then(run),
    )
}

fn run(task: Task) -> anyhow::Result<()> {
    exit::watch_for_ctrl_c();
    match task {
        Task::Play(rules, options) => launch::play(rules, &options),
    }
}
