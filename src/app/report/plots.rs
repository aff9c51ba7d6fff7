//! The plots of a report.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::bins::{bins, shares_in};
use super::convergence::{self, Convergence};
use super::svg::{Area, Figure, Key, Look, Stroke, plot_with_key, whole};
use super::{Findings, Report, axis_percent, distribution_heading, measure_label, outcome_label};
use crate::app::catalog::Setup;
use crate::app::palette::Palette;
use crate::distribution::Distribution;
use crate::games::Outcome;
use crate::odds::Odds;
use crate::wording::percent;

impl Figure for Report {
    fn title(&self) -> String {
        self.title()
    }

    fn subtitle(&self) -> String {
        self.subtitle()
    }

    fn footnote(&self) -> String {
        self.remarks().remove(0)
    }

    fn plot(&self, area: &Area, look: &Look) -> Result<()> {
        match &self.findings {
            Findings::Exact { odds, mark, .. } => {
                histogram(area, look, self.setup, odds.distribution(), None, *mark)
            }
            Findings::Pooled { group, exact } => histogram(
                area,
                look,
                self.setup,
                &group.tally.distribution(),
                exact.as_ref().map(Odds::distribution),
                None,
            ),
            Findings::Sampled { sample, exact } => {
                running_share(area, look, &Convergence::new(sample, exact.as_ref()))
            }
        }
    }

    fn key(&self, colours: &Palette) -> Vec<Key> {
        if let Findings::Pooled {
            group,
            exact: Some(odds),
        } = &self.findings
        {
            let key = |stroke, colour, label: &str, wins| Key {
                stroke,
                colour,
                label: format!("{label}: {} won", percent(wins, 1)),
            };
            return vec![
                key(
                    Stroke::Block,
                    colours.accent,
                    "Played",
                    group.tally.share(Outcome::Player),
                ),
                key(
                    Stroke::Line,
                    colours.text,
                    "Exact odds",
                    odds.probability(Outcome::Player),
                ),
            ];
        }
        let Findings::Sampled { sample, exact } = &self.findings else {
            return Vec::new();
        };
        running_share_key(&Convergence::new(sample, exact.as_ref()), colours)
    }

    fn slide_body(&self, area: &Area, look: &Look) -> Result<()> {
        let Findings::Exact { odds, contrast, .. } = &self.findings else {
            return plot_with_key(self, area, look);
        };
        let (left, right) = area.split_horizontally(380);
        outcomes(&left, look, self.setup, odds, contrast.as_deref())?;
        let heading = distribution_heading(self.setup, odds.distribution());
        right.draw_text(&heading, &look.font(24, look.colours.text), (40, 10))?;
        self.plot(&right.margin(44, 0, 0, 0), look)
    }
}

/// A labelled bar for each outcome, and a paler one below it for the contrasting strategy.
fn outcomes(
    area: &Area,
    look: &Look,
    setup: Setup,
    odds: &Odds,
    contrast: Option<&(Setup, Odds)>,
) -> Result<()> {
    const FULL_BAR: f64 = 230.0;
    let mut bars = vec![(setup, odds, 1.0)];
    bars.extend(contrast.map(|(setup, odds)| (*setup, odds, 0.45)));
    for (top, outcome) in (10..).step_by(150).zip(Outcome::ALL) {
        area.draw_text(outcome_label(outcome), &look.bold(28), (0, top))?;
        for (top, (setup, odds, strength)) in (top + 34..).step_by(44).zip(&bars) {
            let chance = odds.probability(outcome);
            let end = (chance * FULL_BAR).ceil() as i32;
            let fill = look.colours.bar(outcome).mix(*strength).filled();
            area.draw(&Rectangle::new([(0, top), (end, top + 36)], fill))?;
            let name = setup.strategy_name().filter(|_| contrast.is_some());
            let label = format!("{} {}", percent(chance, 1), name.unwrap_or_default());
            area.draw_text(label.trim_end(), &look.beside(28), (end + 10, top + 19))?;
        }
    }
    Ok(())
}

fn histogram(
    area: &Area,
    look: &Look,
    setup: Setup,
    distribution: &Distribution,
    exact: Option<&Distribution>,
    mark: Option<i32>,
) -> Result<()> {
    let bins = bins(exact.unwrap_or(distribution), 45);
    let shares = shares_in(&bins, distribution);
    let (first, last) = (&bins[0], &bins[bins.len() - 1]);
    let xs = f64::from(first.low) - 0.5..f64::from(last.high) + 0.5;
    let tallest = bins
        .iter()
        .zip(&shares)
        .map(|(bin, share)| 100.0 * bin.probability.max(*share))
        .fold(0.0, f64::max);
    let ticks = (xs.end - xs.start).min(12.0) as usize;
    let headroom = if mark.is_some() { 1.25 } else { 1.04 };
    let mut chart = look
        .frame(area)
        .build_cartesian_2d(xs.clone(), 0.0..tallest * headroom)?;
    let what = if exact.is_some() { "Share" } else { "Chance" };
    let y_label = match first.width() {
        1.0 => what.to_owned(),
        width => format!("{what} of each group of {width}"),
    };
    look.axes(
        &mut chart,
        [measure_label(setup), &y_label],
        ticks,
        [&whole, &axis_percent],
    )?;
    chart.draw_series(bins.iter().zip(&shares).map(|(bin, share)| {
        let (middle, reach) = (bin.middle(), 0.42 * bin.width());
        let corners = [(middle - reach, 0.0), (middle + reach, 100.0 * share)];
        let colour = bin
            .outcome
            .filter(|_| exact.is_none())
            .map_or(look.colours.accent, |outcome| look.colours.bar(outcome));
        Rectangle::new(corners, colour.filled())
    }))?;
    if exact.is_some() {
        let (points, ink) = (
            bins.iter()
                .map(|bin| (bin.middle(), 100.0 * bin.probability)),
            look.colours.text,
        );
        chart.draw_series(LineSeries::new(
            points.clone(),
            ink.stroke_width(look.px(3)),
        ))?;
        chart.draw_series(
            points
                .clone()
                .map(|point| Circle::new(point, look.px(8), look.colours.card.filled())),
        )?;
        chart.draw_series(points.map(|point| Circle::new(point, look.px(5), ink.filled())))?;
    }
    if let Some(value) = mark {
        let bin = bins.iter().find(|bin| value <= bin.high).unwrap_or(last);
        let (foot, head) = (
            (bin.middle(), 100.0 * bin.probability),
            (bin.middle(), tallest * 1.1),
        );
        let (ink, plot) = (look.colours.text, chart.plotting_area());
        plot.draw(&PathElement::new(
            [foot, head],
            ink.stroke_width(look.px(3)),
        ))?;
        plot.draw(&Circle::new(foot, look.px(8), ink.filled()))?;
        // Near an edge the label turns inwards, where there is room for it.
        let anchor = match (bin.middle() - xs.start) / (xs.end - xs.start) {
            ..0.2 => HPos::Left,
            0.8.. => HPos::Right,
            _ => HPos::Center,
        };
        plot.draw(&Text::new(
            "This game",
            head,
            look.bold(26).pos(Pos::new(anchor, VPos::Bottom)),
        ))?;
    }
    Ok(())
}

pub fn running_share_key(curve: &Convergence, colours: &Palette) -> Vec<Key> {
    let key = |stroke, colour, label: &str| Key {
        stroke,
        colour,
        label: label.to_owned(),
    };
    vec![
        key(Stroke::Line, colours.player, &curve.shares_label),
        key(Stroke::Dashes, colours.text, &curve.target_label),
        key(Stroke::Block, colours.band, convergence::BAND_LABEL),
    ]
}

pub fn running_share(area: &Area, look: &Look, curve: &Convergence) -> Result<()> {
    let (xs, ys, colours) = (curve.x_range.clone(), curve.y_range.clone(), &look.colours);
    let ticks = (xs.end - xs.start) as usize + 1;
    let mut chart = look.frame(area).build_cartesian_2d(xs.clone(), ys)?;
    look.axes(
        &mut chart,
        [convergence::X_LABEL, convergence::Y_LABEL],
        ticks,
        [&convergence::games_label, &axis_percent],
    )?;

    let lower = curve.band.iter().map(|&(x, low, _)| (x, low));
    let upper = curve.band.iter().rev().map(|&(x, _, high)| (x, high));
    chart.draw_series([Polygon::new(
        lower.chain(upper).collect::<Vec<_>>(),
        colours.band.mix(0.8),
    )])?;
    let shares = LineSeries::new(
        curve.shares.iter().copied(),
        colours.player.stroke_width(look.px(4)),
    );
    chart.draw_series(shares)?;
    let target = [xs.start, xs.end].map(|x| (x, curve.target));
    chart.draw_series(DashedLineSeries::new(
        target,
        look.px(10),
        look.px(7),
        colours.text.stroke_width(look.px(2)),
    ))?;
    // A single game makes no line.
    chart.draw_series(
        curve
            .shares
            .last()
            .map(|&end| Circle::new(end, look.px(8), colours.player.filled())),
    )?;
    Ok(())
}
