//! Charts as SVG: whole slides, and the bare plot at a screen's size and in its colours.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::coord::ranged1d::ValueFormatter;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::app::palette::{LIGHT, Palette, Rgb};

pub type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

pub const SLIDE: (u32, u32) = (1280, 720);
/// On a slide. All other lengths keep their proportion to it.
const TICK_TEXT: f64 = 24.0;
// The room around a plot.
const TOP: u32 = 14;
const RIGHT: u32 = 24;
const X_AXIS: u32 = 72;
const Y_AXIS: u32 = 96;

/// What can be drawn.
pub trait Figure {
    fn title(&self) -> String;
    fn subtitle(&self) -> String;
    fn footnote(&self) -> String;
    fn plot(&self, area: &Area, look: &Look) -> Result<()>;

    /// What the plot's marks mean.
    fn key(&self, _: &Palette) -> Vec<Key> {
        Vec::new()
    }

    /// A slide's part between subtitle and footnote.
    fn slide_body(&self, area: &Area, look: &Look) -> Result<()> {
        plot_with_key(self, area, look)
    }
}

pub struct Key {
    pub stroke: Stroke,
    pub colour: Rgb,
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Line,
    Dashes,
    Dots,
    Block,
}

pub struct Look {
    pub colours: Palette<RGBColor>,
    scale: f64,
}

impl Look {
    fn new(palette: &Palette, tick_text: f64) -> Self {
        Self {
            colours: palette.map(|_, colour| paint(colour)),
            scale: tick_text / TICK_TEXT,
        }
    }

    /// A length that is `on_a_slide` there.
    pub fn px(&self, on_a_slide: u32) -> u32 {
        (f64::from(on_a_slide) * self.scale).ceil() as u32
    }

    pub fn font(&self, size: u32, colour: RGBColor) -> TextStyle<'static> {
        ("sans-serif", self.px(size)).into_font().color(&colour)
    }

    pub fn bold(&self, size: u32) -> TextStyle<'static> {
        ("sans-serif", self.px(size), FontStyle::Bold)
            .into_font()
            .color(&self.colours.text)
    }

    /// Text that starts beside a point.
    pub fn beside(&self, size: u32) -> TextStyle<'static> {
        self.font(size, self.colours.text)
            .pos(Pos::new(HPos::Left, VPos::Center))
    }

    pub fn frame<'a, 'b>(&self, area: &'a Area<'b>) -> ChartBuilder<'a, 'static, SVGBackend<'b>> {
        let mut builder = ChartBuilder::on(area);
        builder
            .x_label_area_size(self.px(X_AXIS))
            .y_label_area_size(self.px(Y_AXIS));
        builder
    }

    /// Labelled axes, with whole numbers along the bottom. `y_text` is usually [`super::axis_percent`].
    pub fn axes<X, Y>(
        &self,
        chart: &mut ChartContext<SVGBackend, Cartesian2d<X, Y>>,
        [x_label, y_label]: [&str; 2],
        x_ticks: usize,
        [x_text, y_text]: [&dyn Fn(f64) -> String; 2],
    ) -> Result<()>
    where
        X: Ranged<ValueType = f64> + ValueFormatter<f64>,
        Y: Ranged<ValueType = f64> + ValueFormatter<f64>,
    {
        let if_whole = |x: &f64| {
            if x.fract() == 0.0 {
                x_text(*x)
            } else {
                String::new()
            }
        };
        let width = chart.plotting_area().dim_in_pixel().0;
        // A long label shrinks to fit a phone.
        let fitting = f64::from(width) / self.scale / (0.39 * x_label.len() as f64);
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .bold_line_style(self.colours.grid)
            .axis_style(self.colours.weak)
            .label_style(self.font(24, self.colours.weak))
            .axis_desc_style(self.font(26.min(fitting as u32), self.colours.text))
            .x_desc(x_label)
            .y_desc(y_label)
            .x_labels(x_ticks.min((width / self.px(52)) as usize))
            .y_labels(8)
            .x_label_formatter(&if_whole)
            .y_label_formatter(&|y| y_text(*y))
            .draw()?;
        Ok(())
    }
}

pub fn paint(Rgb(red, green, blue): Rgb) -> RGBColor {
    RGBColor(red, green, blue)
}

pub fn slide(figure: &dyn Figure) -> Result<String> {
    let look = Look::new(&LIGHT, TICK_TEXT);
    drawn(SLIDE, |slide| {
        slide.fill(&look.colours.card)?;
        slide.draw_text(&figure.title(), &look.bold(46), (48, 36))?;
        slide.draw_text(
            &figure.subtitle(),
            &look.font(28, look.colours.weak),
            (48, 88),
        )?;
        slide.draw_text(
            &figure.footnote(),
            &look.font(24, look.colours.weak),
            (48, 672),
        )?;
        figure.slide_body(&slide.margin(140, 64, 48, 48), &look)
    })
}

/// The plot alone, with the numbers on its axes `text_size` high.
pub fn on_screen(
    figure: &dyn Figure,
    size: (u32, u32),
    text_size: f64,
    palette: &Palette,
) -> Result<String> {
    let look = Look::new(palette, text_size);
    drawn(size, |area| {
        figure.plot(&area.margin(look.px(TOP), 0, 0, look.px(RIGHT)), &look)
    })
}

/// Where a `point` of [`on_screen`] is in its plot, as parts of the width and height from the origin.
pub fn place_in_plot((x, y): (f64, f64), size: (u32, u32), text_size: f64) -> (f64, f64) {
    let [top, right, bottom, left] =
        [TOP, RIGHT, X_AXIS, Y_AXIS].map(|side| f64::from(Look::new(&LIGHT, text_size).px(side)));
    let (width, height) = (
        f64::from(size.0) - left - right,
        f64::from(size.1) - top - bottom,
    );
    (
        ((x - left) / width).clamp(0.0, 1.0),
        (1.0 - (y - top) / height).clamp(0.0, 1.0),
    )
}

/// A whole number on an axis.
pub fn whole(value: f64) -> String {
    if value.fract() == 0.0 {
        (value + 0.0).to_string()
    } else {
        String::new()
    } // + 0.0 turns -0 into 0
}

fn drawn(size: (u32, u32), draw: impl FnOnce(&Area) -> Result<()>) -> Result<String> {
    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
    draw(&area)?;
    area.present()?;
    drop(area);
    Ok(svg)
}

pub fn plot_with_key(figure: &(impl Figure + ?Sized), area: &Area, look: &Look) -> Result<()> {
    figure.plot(&area.margin(44, 0, 0, 30), look)?;
    let keys = figure.key(&LIGHT);
    let lefts = || (96..).step_by(1080 / keys.len().max(3));
    for (left, key) in lefts().zip(&keys) {
        let (line, colour) = ([(left, 20), (left + 44, 20)], paint(key.colour));
        let dashes = |dash, width| {
            plotters::element::DashedPathElement::new(line, dash, 7, colour.stroke_width(width))
        };
        match key.stroke {
            Stroke::Line => area.draw(&PathElement::new(line, colour.stroke_width(4))),
            Stroke::Dashes => area.draw(&dashes(10, 2)),
            Stroke::Dots => area.draw(&dashes(4, 4)),
            Stroke::Block => area.draw(&PathElement::new(line, colour.stroke_width(20))),
        }?;
    }
    for (left, key) in lefts().zip(&keys) {
        area.draw_text(&key.label, &look.beside(26), (left + 56, 21))?;
    }
    Ok(())
}
