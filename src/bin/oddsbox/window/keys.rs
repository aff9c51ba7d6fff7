//! Makes sure that input answers only the dialog that it was meant for, however fast or long keys
//! and buttons are pressed.

use std::collections::VecDeque;

use eframe::egui::{Context, Event, Key, Plugin, Pos2, RawInput, Ui};
use oddsbox::app::play::{DOUBLE_CLICK_SECONDS, RESULT_SECONDS};

/// They press whichever button has the focus.
const PRESSING: [Key; 2] = [Key::Enter, Key::Space];
const ANSWERING: [Key; 5] = [Key::Escape, Key::Y, Key::N, Key::H, Key::Questionmark];
/// How far the pointer may slip between the two clicks of a double click.
const SLIP: f32 = 12.0;

pub fn install(context: &Context) {
    context.add_plugin(Pacer::default());
}

/// Call it when an answer or a click has put other controls under the pointer.
pub fn dialog_changed(context: &Context) {
    let (now, is_by_pointer) = context.input(|input| (input.time, input.pointer.any_released()));
    let place = context.pointer_latest_pos().filter(|_| is_by_pointer);
    context.with_plugin(|pacer: &mut Pacer| pacer.last_click = place.map(|place| (now, place)));
}

/// Call it when a game's result comes up beside "play again?".
pub fn result_shown(context: &Context) {
    let now = context.input(|input| input.time);
    context.with_plugin(|pacer: &mut Pacer| pacer.result_since = Some(now));
}

/// A frame shows one dialog, so input that arrives together must wait for frames of its own.
#[derive(Default)]
struct Pacer {
    waiting: VecDeque<Event>,
    /// The next frame gets no input, so that a new dialog can take the focus.
    is_resting: bool,
    last_click: Option<(f64, Pos2)>,
    result_since: Option<f64>,
}

impl Pacer {
    fn is_double_click(&self, now: f64, place: Pos2) -> bool {
        self.last_click.is_some_and(|(then, there)| {
            now - then < DOUBLE_CLICK_SECONDS && place.distance(there) < SLIP
        })
    }

    /// Each such press starts the wait anew. Any other key shows that the player is looking.
    fn is_press_too_many(&mut self, now: f64, key: Key) -> bool {
        let is_soon = self
            .result_since
            .is_some_and(|then| now - then < RESULT_SECONDS);
        self.result_since = (is_soon && PRESSING.contains(&key)).then_some(now);
        self.result_since.is_some()
    }
}

impl Plugin for Pacer {
    fn debug_name(&self) -> &'static str {
        "input pacer"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        self.waiting.extend(input.events.drain(..));
        if std::mem::take(&mut self.is_resting) {
            return;
        }
        let now = input
            .time
            .unwrap_or_else(|| context.input(|input| input.time));
        while !self.is_resting
            && let Some(event) = self.waiting.pop_front()
        {
            match event {
                Event::PointerButton {
                    pos, pressed: true, ..
                } if self.is_double_click(now, pos) => {}
                Event::PointerButton { pressed: false, .. } => {
                    input.events.push(event);
                    self.is_resting = true;
                }
                Event::Key {
                    key, pressed: true, ..
                } if key == Key::Tab || PRESSING.contains(&key) || ANSWERING.contains(&key) => {
                    let letter = self
                        .waiting
                        .pop_front_if(|next| key != Key::Enter && matches!(next, Event::Text(_)));
                    let is_release = |event: &Event| matches!(event, Event::Key { key: up, pressed: false, .. } if *up == key);
                    let is_held = context.input(|input| input.key_down(key))
                        && !input.events.iter().any(is_release);
                    if !self.is_press_too_many(now, key) && (!is_held || key == Key::Tab) {
                        input.events.push(event);
                        input.events.extend(letter);
                        self.is_resting = true;
                    }
                }
                _ => input.events.push(event),
            }
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if self.is_resting || !self.waiting.is_empty() {
            ui.request_repaint();
        }
    }
}
