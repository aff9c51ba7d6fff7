//! Makes sure that each key press answers one dialog, however fast or long the keys are pressed.

use std::collections::VecDeque;

use eframe::egui::{Context, Event, Key, Plugin, RawInput, Ui};

const ANSWERING: [Key; 4] = [Key::Enter, Key::Escape, Key::Y, Key::N];
const STEERING: [Key; 2] = [Key::Tab, Key::Space];

pub fn install(context: &Context) {
    context.add_plugin(Pacer::default());
}

/// A frame shows one dialog, so keys that arrive together must wait for frames of their own.
#[derive(Default)]
struct Pacer {
    waiting: VecDeque<Event>,
    /// The next frame gets no input, so that a new dialog can take the focus.
    is_resting: bool,
}

impl Plugin for Pacer {
    fn debug_name(&self) -> &'static str {
        "key pacer"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        self.waiting.extend(input.events.drain(..));
        if std::mem::take(&mut self.is_resting) {
            return;
        }
        while let Some(event) = self.waiting.pop_front() {
            let key = match event {
                Event::Key {
                    key, pressed: true, ..
                } if ANSWERING.contains(&key) || STEERING.contains(&key) => key,
                _ => {
                    input.events.push(event);
                    continue;
                }
            };
            let is_released = input.events.iter().any(
                |event| matches!(event, Event::Key { key: up, pressed: false, .. } if *up == key),
            );
            let is_held = context.input(|input| input.key_down(key)) && !is_released;
            if is_held && ANSWERING.contains(&key) {
                continue;
            }
            input.events.push(event);
            let letter = self
                .waiting
                .pop_front_if(|next| matches!(next, Event::Text(_)));
            input.events.extend(letter);
            self.is_resting = true;
            break;
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if self.is_resting || !self.waiting.is_empty() {
            ui.request_repaint();
        }
    }
}
