//! Pictures drawn from shapes, since no font is sure to have them.

use std::f32::consts::TAU;

use eframe::egui::{Align2, Color32, IconData, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use oddsbox::app::palette::LIGHT;

use super::theme::{bold, in_toolkit};

/// A die with `face` up. Twelve sides make a dodecahedron, any other number a rounded square.
pub fn die(painter: &Painter, rect: Rect, sides: u32, face: &str, fill: Color32, ink: Color32) {
    let (centre, radius) = (rect.center(), rect.height() / 2.0);
    if sides == 12 {
        let corner = |step: usize, reach: f32| {
            centre + reach * radius * Vec2::angled(TAU * (step as f32 / 10.0 - 0.25))
        };
        let outline: Vec<Pos2> = (0..10).map(|step| corner(step, 1.0)).collect();
        let top: Vec<Pos2> = (0..5).map(|step| corner(2 * step, 0.64)).collect();
        let edge = Stroke::new(radius / 32.0 + 0.5, ink);
        let slopes = fill.lerp_to_gamma(ink, 0.22);
        painter.add(Shape::convex_polygon(outline.clone(), slopes, Stroke::NONE));
        painter.add(Shape::convex_polygon(top.clone(), fill, edge));
        for (inner, outer) in top.iter().zip(outline.iter().step_by(2)) {
            painter.line_segment([*inner, *outer], edge);
        }
    } else {
        let square = Rect::from_center_size(centre, Vec2::splat(1.7 * radius));
        painter.rect_filled(square, radius / 3.0, fill);
    }
    painter.text(centre, Align2::CENTER_CENTER, face, bold(0.6 * radius), ink);
}

pub fn question_mark(painter: &Painter, rect: Rect, fill: Color32, ink: Color32) {
    let (centre, radius) = (rect.center(), rect.height() / 2.0);
    painter.circle_filled(centre, 0.95 * radius, fill);
    painter.text(centre, Align2::CENTER_CENTER, "?", bold(1.2 * radius), ink);
}

pub fn bars(painter: &Painter, rect: Rect, fill: Color32) {
    let (centre, radius) = (rect.center(), rect.height() / 2.0);
    for (left, height) in [(-0.95, 0.8), (-0.27, 1.8), (0.41, 1.3)] {
        let corner = centre + radius * vec2(left, 0.9 - height);
        let bar = Rect::from_min_size(corner, radius * vec2(0.54, height));
        painter.rect_filled(bar, 4, fill);
    }
}

/// A die showing five.
pub fn window_icon() -> IconData {
    const SIDE: u32 = 64;
    let colours = in_toolkit(&LIGHT);
    let coverage = |distance: f32| (0.5 - distance).clamp(0.0, 1.0);
    let pixel = |index: u32| {
        // By symmetry, one quarter describes the whole.
        let from_centre =
            (vec2((index % SIDE) as f32, (index / SIDE) as f32) - Vec2::splat(31.5)).abs();
        let body = (from_centre - Vec2::splat(18.0)).max(Vec2::ZERO).length() - 12.0;
        let pip = from_centre
            .length()
            .min((from_centre - Vec2::splat(15.0)).length())
            - 6.0;
        let colour = colours.accent.lerp_to_gamma(colours.card, coverage(pip));
        [
            colour.r(),
            colour.g(),
            colour.b(),
            (255.0 * coverage(body)) as u8,
        ]
    };
    IconData {
        rgba: (0..SIDE * SIDE).flat_map(pixel).collect(),
        width: SIDE,
        height: SIDE,
    }
}
