//! The page, the card on it, and scrolling.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{
    CentralPanel, Frame, Id, Key, Modifiers, Rect, Role, ScrollArea, Stroke, StrokeKind, Ui,
    UiBuilder, Vec2, vec2,
};
use oddsbox::app::dialogue::Message;

use super::controls::{Action, control_height, press};
use crate::window::theme::{RADIUS, palette};

/// Zoomed in, a small window has no room for wide margins and large pictures.
pub fn by_room<T>(ui: &Ui, roomy: T, tight: T) -> T {
    if ui.content_rect().height() < 560.0 {
        tight
    } else {
        roomy
    }
}

/// Whether columns should be stacked.
pub fn is_narrow(ui: &Ui) -> bool {
    ui.content_rect().width() < 780.0
}

pub fn page<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new()
        .fill(palette(ui).page)
        .inner_margin(by_room(ui, 14, 5));
    CentralPanel::default()
        .frame(frame)
        .show(ui, contents)
        .inner
}

/// A sheet in the middle of the page: a body that scrolls, above buttons that stay put.
pub struct Card {
    pub ui: Ui,
}

impl Card {
    /// A card of `size`, or of what the page has room for. `name` is for screen readers.
    pub fn new(ui: &mut Ui, name: &str, size: Vec2) -> Self {
        let (page, colours) = (ui.max_rect(), palette(ui));
        let rect = Rect::from_center_size(page.center(), size.min(page.size()));
        let edge = Stroke::new(1.0, colours.line);
        ui.painter()
            .rect(rect, 2 * RADIUS, colours.card, edge, StrokeKind::Inside);
        let builder = UiBuilder::new()
            .id_salt(name)
            .max_rect(rect.shrink2(by_room(ui, vec2(26.0, 20.0), vec2(12.0, 10.0))))
            .accessibility_role(Role::Dialog)
            .accessibility_label(name);
        let mut ui = ui.new_child(builder);
        ui.spacing_mut().item_spacing = by_room(&ui, ui.spacing().item_spacing, vec2(8.0, 5.0));
        Self { ui }
    }

    /// The part above the buttons.
    pub fn body(&mut self, contents: impl FnOnce(&mut Ui)) {
        self.body_and_news(contents, |_| {});
    }

    /// The same, with the `news` below it, which stay in view however the `contents` scroll.
    pub fn body_and_news(&mut self, contents: impl FnOnce(&mut Ui), news: impl FnOnce(&mut Ui)) {
        let (ui, id) = (&mut self.ui, Id::unique("height of the news"));
        let gap = ui.spacing().item_spacing.y;
        let room = ui.available_height() - control_height(ui) - 2.0 * gap;
        let height = ui
            .data(|data| data.get_temp(id))
            .unwrap_or(0.0_f32)
            .min(room);
        scrolled(ui, room - height, |ui| drop(ui.vertical_centered(contents)));
        let area = ScrollArea::vertical()
            .id_salt(id)
            .max_height(height)
            .min_scrolled_height(0.0);
        let shown = area
            .auto_shrink(false)
            .stick_to_bottom(true)
            .show(ui, |ui| ui.vertical_centered(news));
        // Only drawing them tells their height, so a change costs one more pass.
        let needed = shown.content_size.y.ceil().min(room);
        if needed != height {
            ui.data_mut(|data| data.insert_temp(id, needed));
            ui.ctx().request_discard("the news have another height");
            ui.request_repaint();
        }
    }

    /// A title that stays in view.
    pub fn headline(&mut self, message: &Message) {
        self.ui.vertical_centered(|ui| super::message(ui, message));
    }

    /// A row of buttons, of which the first is the default. Returns the one that was pressed.
    pub fn actions<T: Clone>(&mut self, actions: &[Action<T>]) -> Option<T> {
        self.ui
            .columns(actions.len(), |columns| press(columns, actions))
    }
}

/// An area of this height that scrolls by wheel, Page Up and Page Down.
pub fn scrolled(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(0.0);
    area.auto_shrink(false).show(ui, |ui| {
        let presses =
            |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as f32;
        let pages = presses(Key::PageUp) - presses(Key::PageDown);
        if pages != 0.0 {
            // An animation would swallow the presses that come while it runs.
            ui.scroll_with_delta_animation(
                vec2(0.0, pages * 0.8 * height),
                ScrollAnimation::none(),
            );
        }
        // The margin leaves room for focus rings.
        Frame::new().inner_margin(5).show(ui, contents);
    });
}
