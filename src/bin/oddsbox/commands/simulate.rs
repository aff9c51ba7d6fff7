//! `oddsbox simulate`.

use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use oddsbox::app::catalog::Setup;
use oddsbox::app::report::run::{Run, rate};
use oddsbox::app::report::{Findings, Report};
use oddsbox::simulate::Kernel;
use oddsbox::wording::count;

use super::odds::publish;
use crate::cli::SimulateOptions;
use crate::stop::{self, Stop};
use crate::{console, system};

pub fn run(setup: Setup, options: &SimulateOptions) -> Result<()> {
    super::check_plot(options.report.output.plot.as_deref())?;
    stop::hold_ctrl_c();
    let seed = options.seed.map_or_else(system::fresh_seed, Ok)?;
    let kernel = options.kernel.0.unwrap_or_else(Kernel::fastest);
    let mut run = Run::new(setup, seed, options.games);
    // More threads than cores only get in each other's way.
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = rayon::ThreadPoolBuilder::new()
        .num_threads(
            options
                .threads
                .map_or(cores, |threads| cores.min(threads as usize)),
        )
        .build()
        .context("cannot start the threads (try fewer with --threads)")?;
    let exact = setup.quick_odds();

    let clock = system::stopwatch();
    let mut bar = None;
    threads.install(|| {
        loop {
            run.step(kernel, clock)
                .map_err(|error| anyhow!("{error}. Use --kernel auto"))?;
            if clock() > Duration::from_millis(500) {
                bar.get_or_insert_with(|| progress_bar(options.games, clock))
                    .set_position(run.sample.tally.games());
            }
            if stop::is_interrupted() || !run.sample.is_partial() {
                return anyhow::Ok(());
            }
        }
    })?;
    let (sample, seconds) = (run.sample, clock().as_secs_f64());
    bar.iter().for_each(ProgressBar::finish_and_clear);

    let (games, is_partial) = (sample.tally.games(), sample.is_partial());
    let findings = Findings::Sampled { sample, exact };
    let published = publish(&Report { setup, findings }, &options.report.output);
    if published.is_ok() {
        console::note(format_args!(
            "Played {} in {seconds:.3} s: {} ({}, {})",
            count(games, "game"),
            rate(games as f64 / seconds),
            kernel.name(),
            count(threads.current_num_threads() as u64, "thread"),
        ));
    }
    if is_partial {
        console::note("Interrupted: the result is partial.");
        return stop::and_failed(published, Stop::Interrupted.into());
    }
    published
}

/// It draws only on a terminal.
fn progress_bar(
    games: u64,
    clock: impl Fn() -> Duration + Clone + Send + Sync + 'static,
) -> ProgressBar {
    let pace = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        let per_second = state.pos() as f64 / clock().as_secs_f64();
        let left = (state.len().unwrap_or(0) - state.pos()) as f64 / per_second;
        let left = Duration::try_from_secs_f64(left).unwrap_or_default();
        let _ = write!(
            out,
            "{}, {} left",
            rate(per_second),
            indicatif::HumanDuration(left)
        );
    };
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {pace}")
        .expect("the template is valid")
        .with_key("pace", pace);
    ProgressBar::new(games).with_style(style)
}
