//! What the page keeps in the browser. docs/data.md has the format.
//!
//! Each game has a key of its own, so two tabs never write over each other.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};

use gloo::utils::window;
use oddsbox::app::history::Record;
use oddsbox::app::lessons::class_files::ClassFile;
use oddsbox::app::lessons::pool::identity;
use oddsbox::app::live::Entry;
use web_sys::Storage;

use crate::browser;

const GAME: &str = "oddsbox.1.game.";
const THEME: &str = "oddsbox.1.theme";
const CLASS_PASTE: &str = "oddsbox.1.class.paste";
const CLASS_FILES: &str = "oddsbox.1.class.files";
const OUTBOX: &str = "oddsbox.1.live.outbox.";
const PHONE: &str = "oddsbox.1.live.phone";
const LIVE_GAME: &str = "oddsbox.1.live.game";
const SECRET: &str = "oddsbox.1.live.secret";
pub const NOT_KEPT: &str = "this browser's storage is full or forbidden. Games stay under History until \
                            the page is closed or reloaded, so export them there";

thread_local! {
    /// What the storage refused, by key.
    static UNSAVED: RefCell<BTreeMap<String, String>> = RefCell::default();
    /// What the tab's storage refused.
    static UNSAVED_IN_TAB: RefCell<HashMap<&'static str, String>> = RefCell::default();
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
    unsaved_games() > 0
}

pub fn unsaved_games() -> usize {
    UNSAVED.with_borrow(BTreeMap::len)
}

/// Returns whether the storage took it.
pub fn add(record: &Record) -> bool {
    add_dealt(record, browser::fresh_seed() as u32)
}

/// Whether a copy of the tab has finished the game of this `deal` with the same moves.
pub fn has_dealt(record: &Record, deal: u32) -> bool {
    let ending = format!(".{deal:x}");
    let own = items(GAME)
        .into_iter()
        .filter(|(key, _)| key.ends_with(&ending));
    own.filter_map(|(_, line)| Record::from_line(&line))
        .any(|other| identity(&other) == identity(record))
}

/// As [`add`], for a game that the tab has given the number `deal`.
pub fn add_dealt(record: &Record, deal: u32) -> bool {
    // Games of the same second keep the order in which they were added.
    let (time, added) = (
        browser::now().as_millisecond(),
        ADDED.replace(ADDED.get() + 1),
    );
    let key = format!("{GAME}{time:015}.{added:06}.{deal:x}");
    let line = record.line();
    let is_saved = storage().is_some_and(|storage| storage.set_item(&key, &line).is_ok());
    if !is_saved {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.insert(key, line));
    }
    is_saved
}

/// The keys that start with `prefix`, and their values.
fn items(prefix: &str) -> Vec<(String, String)> {
    let Some(storage) = storage() else {
        return Vec::new();
    };
    let keys = js_sys::Object::keys(&storage);
    let keys = keys.iter().filter_map(|key| key.as_string());
    keys.filter(|key| key.starts_with(prefix))
        .filter_map(|key| Some((key.clone(), storage.get_item(&key).ok()??)))
        .collect()
}

fn lines() -> BTreeMap<String, String> {
    let mut lines = UNSAVED.with_borrow(Clone::clone);
    lines.extend(items(GAME));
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
        let lines = lines();
        let mut games = Vec::from_iter(lines.values().filter_map(|line| Record::from_line(line)));
        games.sort_by_key(|game| game.time);
        (1..).zip(&mut games).for_each(|(id, game)| game.id = id);
        Self {
            unreadable: lines.len() - games.len(),
            games,
        }
    }
}

/// What this release cannot read stays, since a later one may have written it.
pub fn delete_games() {
    let storage = storage();
    for (key, line) in lines() {
        if Record::from_line(&line).is_some() {
            storage.as_ref().map(|storage| storage.remove_item(&key));
        }
    }
    UNSAVED.take();
}

pub fn outbox() -> Vec<Entry> {
    let entry = |(_, json): (_, String)| serde_json::from_str(&json).ok();
    items(OUTBOX).into_iter().filter_map(entry).collect()
}

pub fn add_to_outbox(entry: &Entry) {
    let json = serde_json::to_string(entry).expect("all keys are strings");
    storage().map(|storage| storage.set_item(&format!("{OUTBOX}{}", entry.code), &json));
}

pub fn remove_from_outbox(entry: &Entry) {
    storage().map(|storage| storage.remove_item(&format!("{OUTBOX}{}", entry.code)));
}

/// The same in every tab, so that a phone joins once.
pub fn phone() -> u32 {
    let known = storage().and_then(|storage| storage.get_item(PHONE).ok()??.parse().ok());
    let phone = known.unwrap_or(browser::fresh_seed() as u32);
    storage().map(|storage| storage.set_item(PHONE, &phone.to_string()));
    phone
}

/// A class's chat has names in it, so it is kept no longer than the tab.
fn tab_storage() -> Option<Storage> {
    window().session_storage().ok().flatten()
}

fn from_tab(key: &str) -> Option<String> {
    UNSAVED_IN_TAB
        .with_borrow(|unsaved| unsaved.get(key).cloned())
        .or_else(|| tab_storage()?.get_item(key).ok()?)
}

fn keep_in_tab(key: &'static str, text: String) {
    // An older text must not come back in place of one that does not fit.
    let is_saved = tab_storage().is_some_and(|storage| {
        storage
            .remove_item(key)
            .and_then(|()| storage.set_item(key, &text))
            .is_ok()
    });
    UNSAVED_IN_TAB.with_borrow_mut(|unsaved| {
        if is_saved {
            unsaved.remove(key)
        } else {
            unsaved.insert(key, text)
        }
    });
}

pub fn is_class_saved() -> bool {
    UNSAVED_IN_TAB.with_borrow(|unsaved| {
        ![CLASS_PASTE, CLASS_FILES]
            .iter()
            .any(|key| unsaved.contains_key(key))
    })
}

pub fn class_paste() -> String {
    from_tab(CLASS_PASTE).unwrap_or_default()
}

pub fn set_class_paste(text: &str) {
    keep_in_tab(CLASS_PASTE, text.to_owned());
}

pub fn class_files() -> Vec<ClassFile> {
    from_tab(CLASS_FILES)
        .and_then(|json| serde_json::from_str(&json).ok())
        .unwrap_or_default()
}

pub fn set_class_files(files: &[ClassFile]) {
    let json = |files: &[ClassFile]| serde_json::to_string(files).expect("it has only text");
    keep_in_tab(CLASS_FILES, json(files));
    if let Some(storage) =
        tab_storage().filter(|storage| matches!(storage.get_item(CLASS_FILES), Ok(None)))
    {
        // A file that is too large must not cost the others their place.
        let mut smallest = files.to_vec();
        smallest.sort_by_key(|file| file.text.len());
        while smallest.pop().is_some() && storage.set_item(CLASS_FILES, &json(&smallest)).is_err() {
        }
    }
}

/// The live class's game under way, for when the student comes back from another screen.
pub fn live_game() -> Option<String> {
    from_tab(LIVE_GAME)
}

pub fn set_live_game(state: String) {
    keep_in_tab(LIVE_GAME, state);
}

/// The teacher's.
pub fn secret() -> Option<String> {
    from_tab(SECRET)
}

pub fn set_secret(secret: String) {
    keep_in_tab(SECRET, secret);
}
