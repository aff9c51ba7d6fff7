//! The `oddsbox` program: everything that touches the outside world.

mod cli;
mod console;
mod exit;
mod formats;
mod launch;
mod numbers;
mod plan;
mod records;
mod report;
mod sampling;
mod session;
mod store;
mod study;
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
        Task::Odds(plan, options) => study::odds(plan, &options),
        Task::Simulate(plan, options) => study::simulate(plan, &options),
        Task::History(options) => records::history(&options),
        Task::Stats(filter) => records::stats::stats(&filter),
        Task::Replay(options) => records::replay(options.id),
        Task::Completions(options) => cli::manual::completions(&options),
        Task::Man => cli::manual::man(),
    }
}
