//! The part of an address after its "?", read as flags are.

use std::ops::RangeInclusive;

use crate::app::catalog::GameKind;
use crate::app::lessons::compare::Vary;
use crate::app::numbers;
use crate::wording::listed;

/// What any screen takes beside the games' settings.
const NAMES: [&str; 11] = [
    "seed",
    "java-seed",
    "strategy",
    "games",
    "threads",
    "vary",
    "turn",
    "player",
    "computer",
    "step",
    "counts",
];

pub struct Parameters {
    given: Vec<(String, String)>,
    known: Vec<&'static str>,
}

impl Parameters {
    pub fn new(query: &str) -> Self {
        // Chats add their own query with a second "?", and some escape the "&".
        let query = query.replace("&amp;", "&").replace('?', "&");
        Self {
            given: form_urlencoded::parse(query.as_bytes())
                .into_owned()
                .collect(),
            known: Vec::new(),
        }
    }

    pub fn all<T>(
        &mut self,
        name: &'static str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        self.known.push(name);
        let texts = self
            .given
            .iter()
            .filter(|(key, _)| key == name)
            .map(|(_, text)| text);
        texts
            .map(|text| {
                read(text).map_err(|fix| format!("invalid value '{text}' for '{name}': {fix}"))
            })
            .collect()
    }

    pub fn one<T>(
        &mut self,
        name: &'static str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        let mut values = self.all(name, read)?;
        match values.len() {
            0 | 1 => Ok(values.pop()),
            _ => Err(format!("'{name}' cannot be used multiple times")),
        }
    }

    pub fn number(
        &mut self,
        name: &'static str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, String> {
        self.one(name, |text| numbers::in_range(text, range.clone()))
    }

    /// Refuses what was meant for us and not read. Any other key gets a remark, unless it is a tracker's.
    pub fn finish(self) -> Result<Option<String>, String> {
        let mut keys = self.given.iter().map(|(key, _)| key.as_str());
        let Some(key) = keys.find(|key| !self.known.contains(key) && is_meant_for_us(key)) else {
            let is_tracker =
                |key: &str| key.starts_with("utm_") || key.ends_with("clid") || key == "msclkid";
            let keys = self.given.iter().map(|(key, _)| key.as_str());
            let unread = Vec::from_iter(
                keys.filter(|key| !self.known.contains(key) && !is_tracker(key))
                    .map(|key| format!("'{key:.40}'")),
            );
            return Ok((!unread.is_empty()).then(|| {
                format!(
                    "This screen does not use the address's {}.",
                    listed(unread, "and")
                )
            }));
        };
        let taken = match self.known[..] {
            [] => "no parameters".to_owned(),
            _ => listed(&self.known, "and"),
        };
        Err(format!("unexpected '{key}': this screen takes {taken}"))
    }
}

/// Whether `key` is like one of our names: mistyped, cut short, or run together with more.
fn is_meant_for_us(key: &str) -> bool {
    let key = key.trim_matches(['-', ' ']).to_lowercase();
    let settings = GameKind::ALL.into_iter().flat_map(Vary::choices);
    settings
        .map(|setting| setting.name)
        .chain(NAMES)
        .any(|name| {
            strsim::damerau_levenshtein(&key, name) <= name.len() / 3
                || key.starts_with(name)
                || key.len() >= 3 && name.contains(&key)
        })
}
