//! The window, driven through the accessibility tree with no display. The harness also fails on
//! any control that has no accessible name.

mod pages;
mod projector;
mod stray_input;

use std::time::{Duration, Instant};
use std::{fs, thread};

use eframe::egui::{Event, Key, Modifiers, OutputCommand, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use oddsbox::app::catalog::{GameKind, Rules};
use oddsbox::app::play::Deal;
use oddsbox::chance::Seed;
use oddsbox::games::{guess, random};
use tempfile::TempDir;

use super::app::App;
use super::display::SMALLEST_SIZE;
use super::{keys, theme};
use crate::store::{Session, Store};
use crate::system::fresh_seed;

const EXAMPLE: &str = include_str!("../../../../../tests/fixtures/scoreboard-seed-42.txt");

struct Window {
    harness: Harness<'static, (App, Session)>,
    home: TempDir,
}

impl Window {
    fn open(rules: Option<Rules>, seed: Option<Seed>) -> Self {
        Self::open_in(TempDir::new().unwrap(), rules, seed)
    }

    fn open_in(home: TempDir, rules: Option<Rules>, seed: Option<Seed>) -> Self {
        let store = Store::open(Some(home.path().to_owned()), None, true).unwrap();
        let mut session = Session::new(store, Deal::new(seed, fresh_seed).unwrap());
        let app = App::new(&mut session, rules);
        let harness = Harness::builder()
            .with_size(SMALLEST_SIZE)
            .with_max_steps(500)
            .with_step_dt(0.02)
            .with_context_setup(|context| {
                theme::install(context);
                keys::install(context);
            })
            .build_ui_state(|ui, (app, session)| app.show(ui, session), (app, session));
        Self { harness, home }
    }

    fn game(game: GameKind, seed: Seed) -> Self {
        Self::open(Some(game.default_rules()), Some(seed))
    }

    fn click(&mut self, label: &str) -> &mut Self {
        let roles = [Role::Button, Role::RadioButton, Role::CheckBox];
        let find = |role| self.harness.query_by_role_and_label(role, label);
        roles
            .into_iter()
            .find_map(find)
            .expect(label)
            .click_accesskit();
        // Not `run`, which would wait for a running simulation to come to rest.
        self.harness.run_steps(4);
        self
    }

    fn fill(&mut self, field: &str, text: &str) -> &mut Self {
        self.harness
            .get_by_role_and_label(Role::TextInput, field)
            .focus();
        self.harness.run();
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.run();
        self.keys(&format!("Backspace '{text}"))
    }

    /// Presses keys, given by name, and types the words that start with `'`, all within one frame.
    fn keys(&mut self, script: &str) -> &mut Self {
        let events = &mut self.harness.input_mut().events;
        for word in script.split(' ') {
            match word.strip_prefix('\'') {
                Some(text) => events.push(Event::Text(text.to_owned())),
                None => events.extend([true, false].map(|pressed| key_event(word, pressed))),
            }
        }
        self.harness.run();
        self
    }

    fn has(&self, text: &str) -> bool {
        self.harness
            .query_all_by_label_contains(text)
            .next()
            .is_some()
    }

    #[track_caller]
    fn shows(&mut self, texts: &[&str]) -> &mut Self {
        for text in texts {
            assert!(self.has(text), "no {text:?} in {:#?}", self.harness.root());
        }
        self
    }

    /// For what another thread has to find first.
    #[track_caller]
    fn awaits(&mut self, text: &str) -> &mut Self {
        let start = Instant::now();
        while !self.has(text) && start.elapsed() < Duration::from_secs(60) {
            thread::sleep(Duration::from_millis(5));
            self.harness.step();
        }
        self.shows(&[text])
    }

    fn is_done(&self) -> bool {
        self.harness.state().0.is_done()
    }

    fn scoreboard(&self) -> String {
        let mut files = fs::read_dir(self.home.path().join("scoreboards")).unwrap();
        fs::read_to_string(files.next().unwrap().unwrap().path()).unwrap()
    }
}

fn key_event(name: &str, pressed: bool) -> Event {
    Event::Key {
        key: Key::from_name(name).expect(name),
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    }
}
