//! Zooming with Ctrl and + or -, as far as the window has room for.

use eframe::egui::gui_zoom::kb_shortcuts::{ZOOM_IN, ZOOM_IN_SECONDARY, ZOOM_OUT, ZOOM_RESET};
use eframe::egui::{Context, Vec2, vec2};

/// What every page is made to fit: the smallest window at a zoom of 1.5.
const LEAST_ROOM: Vec2 = vec2(533.0, 400.0);
const SMALLEST: f32 = 0.5;

/// Follows the keys and the window's size. The `wanted` zoom comes back when the window grows.
pub fn follow(context: &Context, wanted: &mut f32) {
    context.options_mut(|options| options.zoom_with_keyboard = false);
    let room = context.content_rect().size() * context.zoom_factor() / LEAST_ROOM;
    let allowed = |zoom: f32| {
        let tenths = (10.0 * zoom)
            .round()
            .min((10.0 * room.min_elem() + 0.01).floor());
        (tenths / 10.0).max(SMALLEST)
    };
    let is_pressed = |shortcut| context.input_mut(|input| input.consume_shortcut(&shortcut));
    if is_pressed(ZOOM_IN) || is_pressed(ZOOM_IN_SECONDARY) {
        *wanted = allowed(allowed(*wanted) + 0.1);
    } else if is_pressed(ZOOM_OUT) {
        *wanted = allowed(allowed(*wanted) - 0.1);
    } else if is_pressed(ZOOM_RESET) {
        *wanted = 1.0;
    }
    context.set_zoom_factor(allowed(*wanted));
}
