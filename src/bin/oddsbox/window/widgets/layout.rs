//! The page, the card on it, and scrolling.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{
    CentralPanel, Frame, Key, Modifiers, Rect, RichText, Role, ScrollArea, Stroke, StrokeKind, Ui,
    UiBuilder, Vec2, vec2,
};

use super::controls::{Action, CONTROL_HEIGHT, press};
use crate::window::theme::{BODY, RADIUS, bold, palette};

pub fn page<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(palette(ui).page).inner_margin(14);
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
            .max_rect(rect.shrink2(vec2(26.0, 20.0)))
            .accessibility_role(Role::Dialog)
            .accessibility_label(name);
        Self {
            ui: ui.new_child(builder),
        }
    }

    /// The part above the buttons.
    pub fn body(&mut self, contents: impl FnOnce(&mut Ui)) {
        self.body_leaving(CONTROL_HEIGHT, contents);
    }

    /// The part above a question and its buttons.
    pub fn body_with(&mut self, question: &str, contents: impl FnOnce(&mut Ui)) {
        const QUESTION_HEIGHT: f32 = 28.0;
        let gap = self.ui.spacing().item_spacing.y;
        self.body_leaving(QUESTION_HEIGHT + gap + CONTROL_HEIGHT, contents);
        self.ui
            .vertical_centered(|ui| ui.label(RichText::new(question).font(bold(BODY))));
    }

    fn body_leaving(&mut self, footer_height: f32, contents: impl FnOnce(&mut Ui)) {
        let gap = self.ui.spacing().item_spacing.y;
        let height = self.ui.available_height() - footer_height - gap;
        scrolled(&mut self.ui, height, |ui| {
            drop(ui.vertical_centered(contents))
        });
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
