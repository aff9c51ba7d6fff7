//! `oddsbox odds`.

use anyhow::{Result, anyhow};
use oddsbox::app::catalog::Setup;
use oddsbox::app::report::{Report, data};

use crate::cli::{Format, Output, ReportOptions};
use crate::{console, terminal};

pub fn run(setup: Setup, options: &ReportOptions) -> Result<()> {
    let output = &options.output;
    super::check_plot(output.plot.as_deref())?;
    let has_room = output.format == Format::Text || output.plot.is_some();
    let report = Report::exact(setup, options.strategy.is_none() && has_room).map_err(|error| {
        anyhow!(
            "{error}. For an estimate, use `oddsbox simulate {}`",
            setup.arguments()
        )
    })?;
    publish(&report, output)
}

pub fn publish(report: &Report, output: &Output) -> Result<()> {
    let text = match output.format {
        Format::Text => terminal::report::render(report, console::columns()),
        Format::Json => data::json(report),
        Format::Csv => data::csv(report),
    };
    super::publish(&text, report, output)
}
