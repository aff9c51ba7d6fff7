//! Finds the JSON objects in a history's lines, however a tool has joined or reformatted them.
//! serde reads each one, but its own stream would stop at the first damage, and lose every later game.

use serde::de::{DeserializeOwned, IgnoredAny};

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

/// The ids of the games on a line. They are looked for as text, since the id of a damaged or newer
/// game must not go to another.
pub fn ids_in(line: &str) -> impl Iterator<Item = u64> {
    let number = |rest: &str| {
        let rest = rest.trim_start().strip_prefix(':')?.trim_start();
        rest.split(|letter: char| !letter.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    };
    // JSON readers round larger numbers, so such an id is damage.
    line.split("\"id\"")
        .skip(1)
        .filter_map(number)
        .filter(|&id| id < 1 << 53)
}
