//! A file for each command.

mod check;
mod completions;
mod history;
mod man;
mod odds;
mod play;
mod replay;
mod simulate;
mod stats;
mod web;

use crate::cli::Task;

pub fn run(task: Task) -> anyhow::Result<()> {
    match task {
        Task::Play(rules, options) => play::run(rules, &options),
        Task::Odds(setup, options) => odds::run(setup, &options),
        Task::Simulate(setup, options) => simulate::run(setup, &options),
        Task::History(options) => history::run(&options),
        Task::Stats(filter) => stats::run(&filter),
        Task::Replay(options) => replay::run(options.id),
        Task::Completions(options) => completions::run(options.shell),
        Task::Check(rules, options) => check::run(rules, &options),
        Task::Web(options) => web::run(options.save.as_deref()),
        Task::Man => man::run(),
    }
}
