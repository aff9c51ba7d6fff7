//! The pieces that every page is built from.

use eframe::egui::{
    Align, Button, CentralPanel, Color32, Frame, Key, Layout, Margin, Modifiers, Rect, Response,
    RichText, Role, ScrollArea, Stroke, StrokeKind, TextEdit, Ui, UiBuilder, Vec2, vec2,
};

use super::theme::{BODY, RADIUS, SMALL, TITLE, bold, palette};

pub const CONTROL_HEIGHT: f32 = 44.0;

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

pub struct Action<T> {
    label: &'static str,
    keys: Vec<Key>,
    value: T,
}

impl<T> Action<T> {
    pub fn new(label: &'static str, value: T) -> Self {
        let keys = Vec::new();
        Self { label, keys, value }
    }

    pub fn key(mut self, key: Key) -> Self {
        self.keys.push(key);
        self
    }
}

/// Puts one button in each column, the default first, and returns the one that was pressed.
pub fn press<T: Clone>(columns: &mut [Ui], actions: &[Action<T>]) -> Option<T> {
    let mut pressed = None;
    for (place, (ui, action)) in columns.iter_mut().zip(actions).enumerate() {
        let is_default = place == 0;
        let response = wide_button(ui, action.label, is_default);
        let takes_enter = is_default && nothing_has_focus(ui);
        if takes_enter {
            response.request_focus();
        }
        let mut keys = action
            .keys
            .iter()
            .copied()
            .chain(takes_enter.then_some(Key::Enter));
        if response.clicked() || keys.any(|key| take_key(ui, key)) {
            pressed = pressed.or(Some(action.value.clone()));
        }
    }
    if pressed.is_some() {
        drop_focus(&columns[0]);
    }
    pressed
}

/// Lets the next dialog's default control take the focus.
pub fn drop_focus(ui: &Ui) {
    ui.memory_mut(|memory| memory.stop_text_input());
    ui.request_repaint();
}

fn nothing_has_focus(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none())
}

fn take_key(ui: &Ui, key: Key) -> bool {
    ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

pub fn wide_button(ui: &mut Ui, label: &str, is_primary: bool) -> Response {
    let colours = palette(ui);
    let text = RichText::new(label).font(bold(BODY));
    let button = if is_primary {
        Button::new(text.color(colours.card)).fill(colours.accent)
    } else {
        Button::new(text)
    };
    focusable(
        ui.add_sized([ui.available_width(), CONTROL_HEIGHT], button),
        ui,
    )
}

pub fn small_button(ui: &mut Ui, label: &str) -> Response {
    focusable(ui.button(RichText::new(label).size(SMALL)), ui)
}

/// One of several choices. The chosen one is filled and bold.
pub fn tab(ui: &mut Ui, label: &str, is_chosen: bool) -> Response {
    let text = RichText::new(label).size(SMALL + 1.0);
    let text = if is_chosen {
        text.font(bold(SMALL + 1.0))
    } else {
        text
    };
    focusable(ui.add(Button::selectable(is_chosen, text)), ui)
}

/// Rings the control while it has the focus, and scrolls to it when it gets it.
pub fn focusable(response: Response, ui: &Ui) -> Response {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        let ring = Stroke::new(2.0, palette(ui).text);
        let rect = response.rect.expand(2.0);
        ui.painter()
            .rect_stroke(rect, RADIUS + 2, ring, StrokeKind::Outside);
    }
    response
}

/// A line of text input. A dialog's `main` field takes the focus while nothing else has it.
pub fn field(ui: &mut Ui, name: &str, text: &mut String, is_main: bool) -> Response {
    const LONGEST: usize = 1000;
    let id = ui.make_persistent_id(name);
    if is_main && nothing_has_focus(ui) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let colours = palette(ui);
    let frame = Frame::new()
        .fill(colours.inset)
        .stroke(Stroke::new(1.0, colours.outline))
        .corner_radius(RADIUS)
        .inner_margin(Margin::symmetric(12, if is_main { 7 } else { 4 }));
    let edit = TextEdit::singleline(text)
        .id(id)
        .frame(frame)
        .char_limit(LONGEST)
        .desired_width(f32::INFINITY);
    let response = ui.add(edit).accessible_name(name);
    // Enter gives the focus up so that the default button is pressed; a stray click does not.
    if is_main && nothing_has_focus(ui) && !ui.input(|input| input.key_pressed(Key::Enter)) {
        response.request_focus();
    }
    focusable(response, ui)
}

/// An area of this height that scrolls by wheel, Page Up and Page Down.
pub fn scrolled(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(0.0);
    area.auto_shrink(false).show(ui, |ui| {
        let pages = f32::from(take_key(ui, Key::PageUp)) - f32::from(take_key(ui, Key::PageDown));
        if pages != 0.0 {
            ui.scroll_with_delta(vec2(0.0, pages * 0.8 * height));
        }
        // The margin leaves room for focus rings.
        Frame::new().inner_margin(5).show(ui, contents);
    });
}

pub fn title(ui: &mut Ui, text: &str) {
    coloured_title(ui, text, palette(ui).text);
}

pub fn coloured_title(ui: &mut Ui, text: &str, colour: Color32) {
    // A long name must not push the rest out of view.
    let size = if text.len() > 48 { BODY + 2.0 } else { TITLE };
    ui.label(RichText::new(text).font(bold(size)).color(colour));
}

pub fn caption(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).size(SMALL).weak());
}

/// Text of several lines, which reads best from the left.
pub fn paragraph(ui: &mut Ui, text: &str) {
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        text.lines().for_each(|line| drop(ui.label(line)));
    });
}

/// Something that went wrong, or that needs the player's attention.
pub fn banner(ui: &mut Ui, text: &str) {
    outlined(ui, text, palette(ui).notice);
}

pub fn advice(ui: &mut Ui, text: &str) {
    outlined(ui, text, palette(ui).accent);
}

fn outlined(ui: &mut Ui, text: &str, colour: Color32) {
    inset(ui).stroke(Stroke::new(1.5, colour)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(RichText::new(text).size(SMALL + 2.0).color(colour));
    });
}

pub fn inset(ui: &Ui) -> Frame {
    Frame::new()
        .fill(palette(ui).inset)
        .corner_radius(RADIUS)
        .inner_margin(Margin::symmetric(14, 8))
}

/// Large figures side by side, each above its label.
pub fn tiles(ui: &mut Ui, size: f32, tiles: &[(String, impl AsRef<str>, Color32)]) {
    ui.columns(tiles.len(), |columns| {
        for (ui, (figure, label, colour)) in columns.iter_mut().zip(tiles) {
            inset(ui)
                .inner_margin(Margin::symmetric(6, 8))
                .show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.vertical_centered(|ui| {
                        ui.label(RichText::new(figure).font(bold(size)).color(*colour));
                        ui.label(RichText::new(label.as_ref()).size(SMALL + 1.0));
                    });
                });
        }
    });
}
