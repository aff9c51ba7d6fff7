//! `oddsbox odds` and `oddsbox simulate`.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use oddsbox::simulate::Kernel;
use oddsbox::wording::{count, grouped};

use crate::cli::{Format, ReportOptions, SimulateOptions};
use crate::exit::{self, Stop};
use crate::plan::Plan;
use crate::report::{Findings, Report, data, svg, text};
use crate::sampling::{Sample, sample};
use crate::store::Replacement;
use crate::{console, session};

pub fn odds(plan: Plan, options: &ReportOptions) -> Result<()> {
    check_plot(options)?;
    let has_room = options.format == Format::Text || options.plot.is_some();
    let report = Report::exact(plan, options.strategy.is_none() && has_room).map_err(|error| {
        anyhow!(
            "{error}. For an estimate, use `oddsbox simulate {}`",
            plan.arguments()
        )
    })?;
    publish(&report, options)
}

pub fn simulate(plan: Plan, options: &SimulateOptions) -> Result<()> {
    check_plot(&options.report)?;
    exit::hold_ctrl_c();
    let seed = options.seed.map_or_else(session::fresh_seed, Ok)?;
    let kernel = options.kernel.0.unwrap_or_else(Kernel::fastest);
    let simulation = plan.simulation(seed).with_kernel(kernel);
    let simulation = simulation.map_err(|error| anyhow!("{error}. Use --kernel auto"))?;
    let threads = rayon::ThreadPoolBuilder::new()
        .num_threads(options.threads.map_or(0, |threads| threads as usize))
        .build()
        .context("cannot start the threads (try fewer with --threads)")?;
    let exact = plan.quick_odds();

    let start = Instant::now();
    let mut bar = None;
    let watch = |sample: &Sample| {
        if start.elapsed() > Duration::from_millis(500) {
            bar.get_or_insert_with(|| progress_bar(sample, start))
                .set_position(sample.tally.games());
        }
        match exit::is_interrupted() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    };
    let sample = threads.install(|| sample(simulation, seed, options.games, watch));
    let seconds = start.elapsed().as_secs_f64();
    bar.iter().for_each(ProgressBar::finish_and_clear);

    let (games, is_partial) = (sample.tally.games(), sample.is_partial());
    let findings = Findings::Sampled { sample, exact };
    publish(&Report { plan, findings }, &options.report)?;
    console::note(format_args!(
        "Played {} in {seconds:.3} s: {} ({}, {})",
        count(games, "game"),
        rate(games as f64 / seconds),
        kernel.name(),
        count(threads.current_num_threads() as u64, "thread"),
    ));
    if is_partial {
        console::note("Interrupted: the result is partial.");
        bail!(Stop::Interrupted);
    }
    Ok(())
}

/// It draws only on a terminal.
fn progress_bar(sample: &Sample, start: Instant) -> ProgressBar {
    let pace = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        let per_second = state.pos() as f64 / start.elapsed().as_secs_f64();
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
    ProgressBar::new(sample.games_wanted).with_style(style)
}

fn rate(per_second: f64) -> String {
    match per_second / 1e6 {
        millions @ 100.0.. => format!("{} million a second", grouped(millions.round() as u64)),
        millions @ 1.0.. => format!("{millions:.1} million a second"),
        _ => format!("{} a second", grouped(per_second as u64)),
    }
}

/// Finds out before the work is done, not after.
fn check_plot(options: &ReportOptions) -> Result<()> {
    match options.plot.as_deref().map(Replacement::new) {
        Some(Err(error)) => bail!("{error:#}. Choose another --plot file"),
        _ => Ok(()),
    }
}

fn publish(report: &Report, options: &ReportOptions) -> Result<()> {
    // Neither a closed pipe nor a failed plot may cost the other output.
    let printed = console::print(&match options.format {
        Format::Text => text::render(report, console::size()),
        Format::Json => data::json(report),
        Format::Csv => data::csv(report),
    });
    if let Some(path) = &options.plot {
        Replacement::new(path)?.commit(&svg::render(report)?)?;
        console::note(format_args!("The chart is saved in {}", path.display()));
    }
    printed
}
