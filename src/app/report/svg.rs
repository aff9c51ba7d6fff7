//! A report as a chart in the shape of a slide.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::coord::ranged1d::ValueFormatter;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::bins::bins;
use super::convergence::{self, Convergence};
use super::{Findings, Report, axis_percent, distribution_heading, measure_label, outcome_label};
use crate::app::catalog::Setup;
use crate::app::palette::{self, Palette, Rgb};
use crate::distribution::Distribution;
use crate::games::Outcome;
use crate::odds::Odds;
use crate::wording::percent;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

const SIZE: (u32, u32) = (1280, 720);
const COLOURS: Palette = palette::LIGHT;
const INK: RGBColor = paint(COLOURS.text);
const WEAK: RGBColor = paint(COLOURS.weak);
const GRID: RGBColor = paint(COLOURS.grid);
const ACCENT: RGBColor = paint(COLOURS.accent);
const BAND: RGBColor = paint(COLOURS.band);

const fn paint(Rgb(red, green, blue): Rgb) -> RGBColor {
    RGBColor(red, green, blue)
}

fn colour(outcome: Outcome) -> RGBColor {
    paint(COLOURS.bar(outcome))
}

fn font(size: u32, colour: RGBColor) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&colour)
}

fn bold(size: u32, colour: RGBColor) -> TextStyle<'static> {
    ("sans-serif", size, FontStyle::Bold)
        .into_font()
        .color(&colour)
}

pub fn render(report: &Report) -> Result<String> {
    let mut svg = String::new();
    draw(
        &SVGBackend::with_string(&mut svg, SIZE).into_drawing_area(),
        report,
    )?;
    Ok(svg)
}

fn draw(slide: &Area, report: &Report) -> Result<()> {
    slide.fill(&WHITE)?;
    slide.draw_text(&report.title(), &bold(46, INK), (48, 36))?;
    slide.draw_text(&report.subtitle(), &font(28, WEAK), (48, 88))?;
    slide.draw_text(&report.setup.explanation(), &font(24, WEAK), (48, 672))?;
    let body = slide.margin(140, 64, 48, 48);
    match &report.findings {
        Findings::Exact { odds, contrast } => {
            let (left, right) = body.split_horizontally(380);
            outcomes(&left, report.setup, odds, contrast.as_deref())?;
            histogram(&right, report.setup, odds.distribution())?;
        }
        Findings::Sampled { sample, exact } => {
            running_share(&body, &Convergence::new(sample, exact.as_ref()))?;
        }
    }
    Ok(slide.present()?)
}

/// A labelled bar for each outcome, and a paler one below it for the contrasting strategy.
fn outcomes(
    area: &Area,
    setup: Setup,
    odds: &Odds,
    contrast: Option<&(Setup, Odds)>,
) -> Result<()> {
    const FULL_BAR: f64 = 230.0;
    let mut bars = vec![(setup, odds, 1.0)];
    bars.extend(contrast.map(|(setup, odds)| (*setup, odds, 0.45)));
    for (top, outcome) in (10..).step_by(150).zip(Outcome::ALL) {
        area.draw_text(outcome_label(outcome), &bold(28, INK), (0, top))?;
        for (top, (setup, odds, strength)) in (top + 34..).step_by(44).zip(&bars) {
            let chance = odds.probability(outcome);
            let end = (chance * FULL_BAR).ceil() as i32;
            let fill = colour(outcome).mix(*strength).filled();
            area.draw(&Rectangle::new([(0, top), (end, top + 36)], fill))?;
            let name = setup.strategy_name().filter(|_| contrast.is_some());
            let label = format!("{} {}", percent(chance, 1), name.unwrap_or_default());
            let style = font(28, INK).pos(Pos::new(HPos::Left, VPos::Center));
            area.draw_text(label.trim_end(), &style, (end + 10, top + 19))?;
        }
    }
    Ok(())
}

fn histogram(area: &Area, setup: Setup, distribution: &Distribution) -> Result<()> {
    let bins = bins(distribution, 45);
    let (first, last) = (&bins[0], &bins[bins.len() - 1]);
    let xs = f64::from(first.low) - 0.5..f64::from(last.high) + 0.5;
    let tallest = bins
        .iter()
        .map(|bin| 100.0 * bin.probability)
        .fold(0.0, f64::max);
    let heading = distribution_heading(setup, distribution);
    area.draw_text(&heading, &font(24, INK), (40, 10))?;

    let ticks = (xs.end - xs.start).min(12.0) as usize;
    let mut chart = frame(&area.margin(44, 0, 0, 0)).build_cartesian_2d(xs, 0.0..tallest * 1.04)?;
    let y_label = match first.width() {
        1.0 => "Chance".to_owned(),
        width => format!("Chance of each group of {width}"),
    };
    axes(
        &mut chart,
        [measure_label(setup), &y_label],
        ticks,
        |x| (x + 0.0).to_string(), // + 0.0 turns -0 into 0
    )?;
    chart.draw_series(bins.iter().map(|bin| {
        let (middle, reach) = (bin.middle(), 0.42 * bin.width());
        let corners = [
            (middle - reach, 0.0),
            (middle + reach, 100.0 * bin.probability),
        ];
        Rectangle::new(corners, bin.outcome.map_or(ACCENT, colour).filled())
    }))?;
    Ok(())
}

fn running_share(area: &Area, curve: &Convergence) -> Result<()> {
    let (xs, ys) = (curve.x_range.clone(), curve.y_range.clone());
    let ticks = (xs.end - xs.start) as usize + 1;
    let mut chart = frame(&area.margin(44, 0, 0, 30)).build_cartesian_2d(xs.clone(), ys)?;
    axes(
        &mut chart,
        [convergence::X_LABEL, convergence::Y_LABEL],
        ticks,
        convergence::games_label,
    )?;

    let lower = curve.band.iter().map(|&(x, low, _)| (x, low));
    let upper = curve.band.iter().rev().map(|&(x, _, high)| (x, high));
    let band = Polygon::new(lower.chain(upper).collect::<Vec<_>>(), BAND.mix(0.8));
    chart.draw_series([band])?;
    let (share_style, target_style) =
        (colour(Outcome::Player).stroke_width(4), INK.stroke_width(2));
    let target = [xs.start, xs.end].map(|x| (x, curve.target));
    chart.draw_series(LineSeries::new(curve.shares.iter().copied(), share_style))?;
    chart.draw_series(DashedLineSeries::new(target, 10, 7, target_style))?;

    // A single game makes no line.
    chart.draw_series(
        curve
            .shares
            .last()
            .map(|&end| Circle::new(end, 8, share_style.filled())),
    )?;

    let key = |left: i32| [(left, 20), (left + 44, 20)];
    area.draw(&PathElement::new(key(96), share_style))?;
    area.draw(&plotters::element::DashedPathElement::new(
        key(456),
        10,
        7,
        target_style,
    ))?;
    area.draw(&PathElement::new(key(816), BAND.stroke_width(20)))?;
    let labels = [
        &curve.shares_label,
        &curve.target_label,
        convergence::BAND_LABEL,
    ];
    for (left, label) in (152..).step_by(360).zip(labels) {
        area.draw_text(
            label,
            &font(26, INK).pos(Pos::new(HPos::Left, VPos::Center)),
            (left, 21),
        )?;
    }
    Ok(())
}

fn frame<'a, 'b>(area: &'a Area<'b>) -> ChartBuilder<'a, 'static, SVGBackend<'b>> {
    let mut builder = ChartBuilder::on(area);
    builder.x_label_area_size(72).y_label_area_size(96);
    builder
}

/// Labelled axes, with whole numbers along the bottom and percentages up the side.
fn axes<X, Y>(
    chart: &mut ChartContext<SVGBackend, Cartesian2d<X, Y>>,
    [x_label, y_label]: [&str; 2],
    x_ticks: usize,
    x_text: fn(f64) -> String,
) -> Result<()>
where
    X: Ranged<ValueType = f64> + ValueFormatter<f64>,
    Y: Ranged<ValueType = f64> + ValueFormatter<f64>,
{
    let if_whole = |x: &f64| match x.fract() {
        0.0 => x_text(*x),
        _ => String::new(),
    };
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .axis_style(WEAK)
        .label_style(font(24, WEAK))
        .axis_desc_style(font(26, INK))
        .x_desc(x_label)
        .y_desc(y_label)
        .x_labels(x_ticks)
        .y_labels(8)
        .x_label_formatter(&if_whole)
        .y_label_formatter(&|y| axis_percent(*y))
        .draw()?;
    Ok(())
}
