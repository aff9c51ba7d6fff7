//! A review's line as a chart. A mistake is a bar at its move, as long as the chance that it gave up.

use anyhow::Result;
use plotters::prelude::*;

use super::Review;
use crate::app::palette::Palette;
use crate::app::report::axis_percent;
use crate::app::report::svg::{Area, Figure, Key, Look, Stroke, whole};

const MOST_DOTS: usize = 40;

impl Figure for Review {
    fn title(&self) -> String {
        format!(
            "{}: {}",
            self.record.rules.kind().title(),
            self.record.result()
        )
    }

    fn subtitle(&self) -> String {
        "Your chance to win through the game, with best play from each point".to_owned()
    }

    fn footnote(&self) -> String {
        self.record.rules.to_string()
    }

    fn key(&self, colours: &Palette) -> Vec<Key> {
        let keys = [
            (Stroke::Line, colours.player, "Your chance"),
            (Stroke::Block, colours.computer_bar, "Cost of a mistake"),
        ];
        let keys = keys
            .into_iter()
            .filter(|_| self.mistakes().next().is_some());
        keys.map(|(stroke, colour, label)| Key {
            stroke,
            colour,
            label: label.to_owned(),
        })
        .collect()
    }

    fn plot(&self, area: &Area, look: &Look) -> Result<()> {
        let (line, last) = (&self.chances.line, self.chances.line.len() - 1);
        let margin = 0.03 * last as f64;
        let mut chart = look
            .frame(area)
            .build_cartesian_2d(-margin..last as f64 + margin, -3.0..103.0)?;
        look.axes(
            &mut chart,
            [
                &format!("After {}", self.step_name().to_lowercase()),
                "Chance to win",
            ],
            (last + 2).min(8),
            [&whole, &axis_percent],
        )?;
        let point = |step: usize, chance: f64| (step as f64, 100.0 * chance);
        let points = (0..=last).map(|step| point(step, line[step]));
        chart.draw_series(LineSeries::new(
            points,
            look.colours.player.stroke_width(look.px(4)),
        ))?;
        chart.draw_series(self.mistakes().map(|(number, choice)| {
            let ends = [choice.best, choice.chance].map(|chance| point(number, chance));
            PathElement::new(ends, look.colours.computer_bar.stroke_width(look.px(14)))
        }))?;
        let dots = (0..=last).filter(|_| last <= MOST_DOTS);
        chart.draw_series(dots.map(|step| {
            Circle::new(
                point(step, line[step]),
                look.px(6),
                look.colours.player.filled(),
            )
        }))?;
        Ok(())
    }
}
