//! `oddsbox odds`, and how a report reaches the screen and its plot file.

use anyhow::{Result, anyhow, bail};
use oddsbox::app::catalog::Setup;
use oddsbox::app::report::{Report, data, svg};

use crate::cli::{Format, ReportOptions};
use crate::{console, store, terminal};

pub fn run(setup: Setup, options: &ReportOptions) -> Result<()> {
    check_plot(options)?;
    let has_room = options.format == Format::Text || options.plot.is_some();
    let report = Report::exact(setup, options.strategy.is_none() && has_room).map_err(|error| {
        anyhow!(
            "{error}. For an estimate, use `oddsbox simulate {}`",
            setup.arguments()
        )
    })?;
    publish(&report, options)
}

pub fn check_plot(options: &ReportOptions) -> Result<()> {
    match options.plot.as_deref().map(store::check_replaceable) {
        Some(Err(error)) => bail!("{error:#}. Choose another --plot file"),
        _ => Ok(()),
    }
}

pub fn publish(report: &Report, options: &ReportOptions) -> Result<()> {
    // Neither a closed pipe nor a failed plot may cost the other output.
    let printed = console::print(&match options.format {
        Format::Text => terminal::report::render(report, console::columns()),
        Format::Json => data::json(report),
        Format::Csv => data::csv(report),
    });
    if let Some(path) = &options.plot {
        store::replace(path, &svg::slide(report)?)?;
        console::note(format_args!("The chart is saved in {}", path.display()));
    }
    printed
}
