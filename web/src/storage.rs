//! What the page keeps in the browser. docs/data.md has the format.
//!
//! Each game has a key of its own, so two tabs never write over each other.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap, HashSet};

use gloo::utils::window;
use oddsbox::app::history::{Reader, Record};
use web_sys::Storage;

use crate::browser;

const GAME: &str = "oddsbox.1.game.";
const THEME: &str = "oddsbox.1.theme";
pub const NOT_KEPT: &str = "this browser's storage is full or forbidden. Games stay under History until \
                            the page is closed or reloaded, so export them there";

thread_local! {
    /// What the storage refused, by key.
    static UNSAVED: RefCell<BTreeMap<String, String>> = RefCell::default();
    static ADDED: Cell<u32> = const { Cell::new(0) };
}

fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub fn theme() -> Option<String> {
    storage()?.get_item(THEME).ok()?
}

pub fn set_theme(name: &str) {
    storage().map(|storage| storage.set_item(THEME, name));
}

pub fn has_unsaved_games() -> bool {
    UNSAVED.with_borrow(|unsaved| !unsaved.is_empty())
}

/// Returns whether the storage took it.
pub fn add(record: &Record) -> bool {
    // Games of the same second keep the order in which they were added.
    let (time, added) = (
        browser::now().as_millisecond(),
        ADDED.replace(ADDED.get() + 1),
    );
    let key = format!(
        "{GAME}{time:015}.{added:06}.{:x}",
        browser::fresh_seed() as u32
    );
    let line = record.line();
    let is_saved = storage().is_some_and(|storage| storage.set_item(&key, &line).is_ok());
    if !is_saved {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.insert(key, line));
    }
    is_saved
}

fn lines() -> BTreeMap<String, String> {
    let mut lines = UNSAVED.with_borrow(Clone::clone);
    if let Some(storage) = storage() {
        let keys = js_sys::Object::keys(&storage)
            .iter()
            .filter_map(|key| key.as_string())
            .collect::<Vec<_>>();
        let games = keys.into_iter().filter(|key| key.starts_with(GAME));
        lines.extend(games.filter_map(|key| Some((key.clone(), storage.get_item(&key).ok()??))));
    }
    lines
}

#[derive(PartialEq)]
pub struct History {
    /// Oldest first, and numbered so.
    pub games: Vec<Record>,
    pub unreadable: usize,
}

impl History {
    pub fn load() -> Self {
        let (lines, mut reader, mut games) = (lines(), Reader::new(String::new()), Vec::new());
        for line in lines.values() {
            reader.read(line, |game| games.push(game));
        }
        games.sort_by_key(|game| game.time);
        (1..).zip(&mut games).for_each(|(id, game)| game.id = id);
        Self {
            unreadable: lines.len().saturating_sub(games.len()),
            games,
        }
    }

    /// Adds those of a file's `games` that are not here yet, and tells how many that were.
    pub fn import(&self, games: &[Record]) -> usize {
        let without_id = |game: &Record| {
            Record {
                id: 0,
                ..game.clone()
            }
            .line()
        };
        // A script can play the same game twice in one second, so equal games are counted.
        let mut known = HashMap::<String, usize>::new();
        self.games
            .iter()
            .for_each(|game| *known.entry(without_id(game)).or_default() += 1);
        let mut seen = HashSet::new();
        let is_new = |game: &&Record| match known.get_mut(&without_id(game)) {
            _ if !seen.insert(game.line()) => false,
            Some(copies @ 1..) => {
                *copies -= 1;
                false
            }
            _ => true,
        };
        games
            .iter()
            .filter(is_new)
            .inspect(|game| _ = add(game))
            .count()
    }
}

pub fn delete_games() {
    let storage = storage();
    for key in lines().keys() {
        storage.as_ref().map(|storage| storage.remove_item(key));
    }
    UNSAVED.take();
}
