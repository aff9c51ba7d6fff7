//! A file for each command, and how a result reaches the screen and its plot file.

mod advise;
mod assignment;
mod check;
mod class;
mod compare;
mod completions;
mod desk;
mod fair;
mod gradescope;
mod history;
mod man;
mod odds;
mod play;
mod pool;
mod replay;
mod simulate;
mod stats;
mod web;

use std::path::Path;

use anyhow::{Result, anyhow};
use oddsbox::app::report::svg::{self, Figure};

use crate::cli::{Output, Task};
use crate::{console, store};

pub fn run(task: Task) -> Result<()> {
    match task {
        Task::Play(rules, options) => play::run(rules, &options),
        Task::Odds(setup, options) => odds::run(setup, &options),
        Task::Simulate(setup, options) => simulate::run(setup, &options),
        Task::History(options) => history::run(&options),
        Task::Stats(options) => stats::run(&options),
        Task::Compare(comparison, output) => compare::run(comparison, &output),
        Task::Advise(rules, options) => advise::run(rules, &options),
        Task::Class(rules, options) => class::run(rules, &options),
        Task::Pool(options) => pool::run(&options),
        Task::Fair(options) => fair::run(&options),
        Task::Replay(options) => replay::run(options),
        Task::Completions(options) => completions::run(options.shell),
        Task::Check(flags, options) => check::run(&flags, &options),
        Task::Desk(options) => desk::run(options),
        Task::NewAssignment(flags, options) => assignment::new(&flags, &options),
        Task::Gradescope(options) => gradescope::run(&options),
        Task::Web(options) => web::run(options.save.as_deref()),
        Task::Man => man::run(),
    }
}

fn check_plot(plot: Option<&Path>) -> Result<()> {
    plot.map_or(Ok(()), store::check_replaceable)
        .map_err(|error| anyhow!("{error:#}. Choose another --plot file"))
}

fn save_plot(plot: Option<&Path>, figure: &dyn Figure) -> Result<()> {
    if let Some(path) = plot {
        store::replace(path, svg::slide(figure)?)?;
        console::note(format_args!("The chart is saved in {}", path.display()));
    }
    Ok(())
}

/// Neither a closed pipe nor a failed plot may cost the other output.
fn publish(text: &str, figure: &dyn Figure, output: &Output) -> Result<()> {
    let printed = console::print(text);
    save_plot(output.plot.as_deref(), figure).and(printed)
}
