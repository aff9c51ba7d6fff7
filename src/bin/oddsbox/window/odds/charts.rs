//! The Odds page's two charts.

use eframe::egui::{FontId, Role, Sense, TextStyle, Ui, WidgetInfo};
use egui_plot::{
    Bar, BarChart, Corner, FilledArea, GridInput, GridMark, Legend, Line, LineStyle, Plot, PlotUi,
    Points,
};
use oddsbox::app::catalog::Setup;
use oddsbox::app::report::bins::bins;
use oddsbox::app::report::convergence::{self, Convergence};
use oddsbox::app::report::{axis_percent, measure_label};
use oddsbox::distribution::Distribution;
use oddsbox::wording::percent;

use crate::window::theme::{SMALL, palette};

pub fn histogram(ui: &mut Ui, setup: Setup, distribution: &Distribution) {
    let colours = palette(ui);
    let bins = bins(distribution, 45);
    let bars = bins.iter().map(|bin| {
        let colour = bin
            .outcome
            .map_or(colours.accent, |outcome| colours.outcome(outcome));
        Bar::new(bin.middle(), 100.0 * bin.probability)
            .width(0.84 * bin.width())
            .fill(colour)
            .stroke((0.0, colour))
            .name(format!("{}: {}", bin.label, percent(bin.probability, 1)))
    });
    let chart =
        BarChart::new("", bars.collect()).element_formatter(Box::new(|bar, _| bar.name.clone()));
    let label = measure_label(setup);
    let plot = still_plot(ui, [label, "Chance"])
        .show_x(true)
        .show_y(true)
        .include_y(0.0);
    show(ui, plot, label, |plot| plot.bar_chart(chart));
}

pub fn convergence(ui: &mut Ui, curve: &Convergence) {
    let colours = palette(ui);
    let (xs, ys) = (curve.x_range.clone(), curve.y_range.clone());
    let (band_xs, lows, highs): (Vec<_>, Vec<_>, Vec<_>) = curve.band.iter().copied().collect();
    let band = FilledArea::new(convergence::BAND_LABEL, &band_xs, &lows, &highs)
        .fill_color(colours.accent.gamma_multiply(0.25));
    let points: Vec<[f64; 2]> = curve.shares.iter().map(|&point| point.into()).collect();
    let end = points.last().copied();
    let shares = Line::new(&curve.shares_label, points)
        .color(colours.player)
        .width(3.0)
        .allow_band(false);
    let target = Line::new(
        format!("{} (dashed)", curve.target_label),
        vec![[xs.start, curve.target], [xs.end, curve.target]],
    )
    .color(colours.text)
    .style(LineStyle::dashed_loose());
    // The legend goes where the curve is not.
    let is_high = curve.target > ys.start.midpoint(ys.end);
    let corner = if is_high {
        Corner::RightBottom
    } else {
        Corner::RightTop
    };
    let plot = still_plot(ui, [convergence::X_LABEL, convergence::Y_LABEL])
        .legend(
            Legend::default()
                .position(corner)
                .follow_insertion_order(true),
        )
        .x_axis_formatter(|mark, _| convergence::games_label(mark.value));
    show(ui, plot, convergence::Y_LABEL, |plot| {
        plot.set_plot_bounds_x(xs.start - 0.2..=xs.end + 0.4);
        plot.set_plot_bounds_y(ys.start..=ys.end);
        plot.add(band);
        plot.line(shares);
        plot.line(target);
        // A single game makes no line.
        plot.points(
            Points::new("", Vec::from_iter(end))
                .radius(5.0)
                .color(colours.player),
        );
    });
}

/// A chart to look at, which a stray wheel or drag cannot move.
fn still_plot<'a>(ui: &Ui, [x_label, y_label]: [&str; 2]) -> Plot<'a> {
    let room_for_marks = f64::from(ui.available_width()) / 56.0;
    // What is left of the page, but enough for the labels, even if that has to be scrolled to.
    let height = (ui.available_height() - 8.0).max(260.0);
    let is_narrow = ui.available_width() < 420.0;
    Plot::new(y_label)
        .height(height)
        .y_axis_min_width(46.0)
        .reset()
        .sense(Sense::hover())
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_drag(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false)
        .show_crosshair(false)
        .show_background(false)
        .show_grid([false, true])
        .grid_color(palette(ui).line)
        .grid_fade(0.0)
        .x_axis_label(x_label)
        .y_axis_label(if is_narrow { "" } else { y_label })
        .x_grid_spacer(move |input| round_marks(&input, 1.0, room_for_marks))
        .y_grid_spacer(|input| round_marks(&input, 0.01, 7.0))
        .y_axis_formatter(|mark, _| axis_percent(mark.value))
}

/// About `most` marks at multiples of 1, 2 or 5 times a power of ten.
fn round_marks(input: &GridInput, finest: f64, most: f64) -> Vec<GridMark> {
    let (low, high) = input.bounds;
    let steps =
        (0..12).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| finest * digit * 10_f64.powi(power)));
    let step = steps
        .into_iter()
        .find(|step| (high - low) / step <= most)
        .unwrap_or(high - low);
    // The plot fades the labels of marks that it takes to be close, so they claim to be far apart.
    let mark = |index| GridMark {
        value: f64::from(index) * step,
        step_size: high - low,
    };
    ((low / step).ceil() as i32..=(high / step).floor() as i32)
        .map(mark)
        .collect()
}

fn show<'a>(ui: &mut Ui, plot: Plot<'a>, name: &str, draw: impl FnOnce(&mut PlotUi<'a>) + 'a) {
    let size = if ui.available_width() < 420.0 {
        SMALL - 3.0
    } else {
        SMALL
    };
    ui.style_mut()
        .text_styles
        .insert(TextStyle::Body, FontId::proportional(size));
    let response = plot.show(ui, draw).response;
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("Chart: {name}")));
}
