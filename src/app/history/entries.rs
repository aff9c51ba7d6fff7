//! Finds the JSON objects in a history's lines, however a tool has joined or reformatted them.

use std::fmt;

use serde::de::{DeserializeOwned, Deserializer, IgnoredAny, MapAccess, Visitor};

/// Far more than any game's object.
const LONGEST_OBJECT: usize = 64 * 1024;
const OBJECT_START: &str = "{\"version\"";

/// Puts an object that is spread over several lines together again.
#[derive(Default)]
pub struct Entries {
    pub line_number: u64,
    /// Its first line's number, and its text so far.
    spread: Option<(u64, String)>,
}

impl Entries {
    /// Takes the next line, and hands each object's line number and text to `take`. The text of a
    /// damaged object may go on to the end of its line.
    pub fn read(&mut self, line: &str, mut take: impl FnMut(u64, &str) -> Option<usize>) {
        self.line_number += 1;
        let line = line.trim_start_matches(is_between_objects).trim_end();
        if line.starts_with('{') {
            self.finish(&mut take);
        }
        match &mut self.spread {
            Some((_, text)) => {
                *text += line;
                let is_whole = || !parse::<IgnoredAny>(text).is_err_and(|error| error.is_eof());
                if text.len() > LONGEST_OBJECT || line.starts_with('}') && is_whole() {
                    self.finish(take);
                }
            }
            None if line == "{" => self.spread = Some((self.line_number, line.to_owned())),
            None => split(self.line_number, line, take),
        }
    }

    pub fn finish(&mut self, take: impl FnMut(u64, &str) -> Option<usize>) {
        if let Some((number, text)) = self.spread.take() {
            split(number, &text, take);
        }
    }
}

/// `take` returns the length of the object at the start of its text, unless that is damaged.
fn split(number: u64, mut text: &str, mut take: impl FnMut(u64, &str) -> Option<usize>) {
    loop {
        text = text.trim_start_matches(|c| is_between_objects(c) || "[],".contains(c));
        if text.is_empty() {
            return;
        }
        let next_start = || {
            text.match_indices(OBJECT_START)
                .map(|(at, _)| at)
                .find(|&at| at > 0)
        };
        text = &text[take(number, text).or_else(next_start).unwrap_or(text.len())..];
    }
}

/// Files that were joined have their byte-order marks in the middle.
fn is_between_objects(character: char) -> bool {
    character.is_whitespace() || character == '\u{FEFF}'
}

/// The value at the start of `text`, which is not empty, and its length.
pub fn parse<T: DeserializeOwned>(text: &str) -> serde_json::Result<(T, usize)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let value = values.next().unwrap_or_else(|| serde_json::from_str(""))?;
    Ok((value, values.byte_offset()))
}

/// The highest id in a history. That of a damaged or newer object must not go to another game.
#[derive(Default)]
pub struct HighestId {
    entries: Entries,
    highest: u64,
}

impl HighestId {
    pub fn read(&mut self, line: &str) {
        self.entries
            .read(line, |_, text| note_id(text, &mut self.highest));
    }

    pub fn finish(mut self) -> u64 {
        self.entries
            .finish(|_, text| note_id(text, &mut self.highest));
        self.highest
    }
}

fn note_id(text: &str, highest: &mut u64) -> Option<usize> {
    // The visitor has seen the id even where the object then breaks off.
    let _ = serde_json::Deserializer::from_str(text).deserialize_map(IdVisitor(highest));
    parse::<IgnoredAny>(text).ok().map(|(_, length)| length)
}

struct IdVisitor<'a>(&'a mut u64);

impl<'de> Visitor<'de> for IdVisitor<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<(), M::Error> {
        while let Some(key) = map.next_key::<&str>()? {
            if key == "id" {
                // JSON readers round larger numbers, so such an id is damage.
                let id = Some(map.next_value()?).filter(|&id: &u64| id < 1 << 53);
                *self.0 = id.unwrap_or(0).max(*self.0);
                break;
            }
            map.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
