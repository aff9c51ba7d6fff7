//! Buttons and fields, with their keys and their focus.

use eframe::egui::{
    Button, Frame, Key, Margin, Modifiers, Response, RichText, Stroke, StrokeKind, TextEdit, Ui,
};

use crate::window::theme::{BODY, RADIUS, SMALL, bold, palette};

pub fn control_height(ui: &Ui) -> f32 {
    super::by_room(ui, 44.0, 38.0)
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
    let text = RichText::new(label).font(bold(super::by_room(ui, BODY, BODY - 2.0)));
    let button = if is_primary {
        Button::new(text.color(colours.card)).fill(colours.accent)
    } else {
        Button::new(text)
    };
    focusable(
        ui.add_sized([ui.available_width(), control_height(ui)], button),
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
        .inner_margin(Margin::symmetric(
            12,
            if is_main { super::by_room(ui, 7, 4) } else { 4 },
        ));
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
