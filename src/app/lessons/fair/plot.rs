//! A bar for each face, and a line where a fair die's would end on average.

use anyhow::Result;
use plotters::prelude::*;

use super::Fairness;
use crate::app::palette::Palette;
use crate::app::report::svg::{Area, Figure, Key, Look, Stroke, whole};

impl Figure for Fairness {
    fn title(&self) -> String {
        self.subject()
    }

    fn subtitle(&self) -> String {
        self.figures()
    }

    fn footnote(&self) -> String {
        self.method.explanation().to_owned()
    }

    fn key(&self, colours: &Palette) -> Vec<Key> {
        let keys = [
            (Stroke::Block, colours.player, "This die"),
            (Stroke::Line, colours.text, "A fair die expects"),
        ];
        keys.map(|(stroke, colour, label)| Key {
            stroke,
            colour,
            label: label.to_owned(),
        })
        .into()
    }

    fn plot(&self, area: &Area, look: &Look) -> Result<()> {
        let (sides, highest) = (
            self.counts.len(),
            self.counts.iter().copied().max().unwrap_or(1),
        );
        let ends = [0.4, sides as f64 + 0.6];
        let mut chart = look
            .frame(area)
            .build_cartesian_2d(ends[0]..ends[1], 0.0..1.05 * highest as f64)?;
        look.axes(&mut chart, ["Face", "Count"], sides + 2, [&whole, &whole])?;
        chart.draw_series(
            (1..)
                .map(f64::from)
                .zip(&self.counts)
                .map(|(face, &count)| {
                    Rectangle::new(
                        [(face - 0.4, 0.0), (face + 0.4, count as f64)],
                        look.colours.player.filled(),
                    )
                }),
        )?;
        let line = ends.map(|end| (end, self.expected()));
        chart.draw_series(LineSeries::new(
            line,
            look.colours.text.stroke_width(look.px(3)),
        ))?;
        Ok(())
    }
}
