//! Finds result codes in any text: whole, wrapped, stuck to other words, or cut at either end.

use super::code::{self, Code, CodeError, opens_like_a_body};
use crate::wording::printable;

/// No word of a sentence is as long, and no code's body as short.
const LONG_WORD: usize = 20;
/// Fewer letters from a code's end could be anything.
const SHORTEST_END: usize = 12;

/// Enough of a chat's line for its time and its sender.
const QUOTED_LETTERS: usize = 48;

#[derive(Clone)]
pub struct Line {
    pub number: u64,
    pub quote: String,
}

pub enum Found {
    /// A code, or what was meant to be one, and the line on which it starts.
    Code(Line, Result<Code, CodeError>),
    /// A line that has text, but no part of a code.
    Nothing(Line),
}

#[derive(Default)]
pub struct Finder {
    /// A code that broke off, with its line. The next word may be its rest.
    broken: Option<(Line, String)>,
}

impl Finder {
    pub fn read(&mut self, number: u64, text: &str, mut take: impl FnMut(Found)) {
        let line = Line {
            number,
            quote: quote(text),
        };
        let (text, mut start, mut has_code) = (code::plain(text), 0, false);
        let mut take_code = |(first, code): (Line, Result<Code, CodeError>)| {
            has_code |= first.number == number || code.is_ok();
            take(Found::Code(first, code));
        };
        for piece in text.split_inclusive(|letter: char| !letter.is_ascii_alphanumeric()) {
            let word = piece.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
            if !word.is_empty() {
                self.read_word(&line, version_before(&text[..start]), word, &mut take_code);
            }
            start += piece.len();
        }
        has_code |= self
            .broken
            .as_ref()
            .is_some_and(|(first, _)| first.number == number);
        if !has_code && !line.quote.is_empty() {
            take(Found::Nothing(line));
        }
    }

    pub fn finish(self, take: impl FnMut(Found)) {
        let damaged = |(line, _)| Found::Code(line, Err(CodeError::Damaged));
        self.broken.map(damaged).into_iter().for_each(take);
    }

    /// `version` is that of a prefix just before the word.
    fn read_word(
        &mut self,
        line: &Line,
        version: Option<u8>,
        typed: &str,
        take: &mut impl FnMut((Line, Result<Code, CodeError>)),
    ) {
        let word = typed.to_ascii_uppercase();
        let mut is_rest = false;
        if let Some((first, start)) = self.broken.take() {
            let joined = Code::at_start_of(&(start + &word));
            is_rest = joined.is_some() || first.number == line.number;
            take((
                first,
                joined.map(|(code, _)| code).ok_or(CodeError::Damaged),
            ));
        }
        let (mut at, mut has_code) = (0, false);
        while at + LONG_WORD <= word.len() {
            let rest = Some(&word[at..]).filter(|rest| opens_like_a_body(rest));
            let Some((code, length)) = rest.and_then(Code::at_start_of) else {
                at += 1;
                continue;
            };
            let is_mistyped = at == 0 && version.is_some_and(|given| given != code.version());
            take((
                line.clone(),
                (!is_mistyped).then_some(code).ok_or(CodeError::Damaged),
            ));
            (at, has_code) = (at + length, true);
        }
        if has_code {
            return;
        }
        let is_long = word.len() >= LONG_WORD;
        match version {
            Some(version) if version > super::VERSION && is_long => {
                take((line.clone(), Err(CodeError::Newer)))
            }
            // Not "your ODDS1-codes", which only speaks of them.
            Some(_) if is_long || typed.starts_with('A') || opens_like_a_body(&word) => {
                self.broken = Some((line.clone(), word))
            }
            _ if !is_rest && looks_like_a_piece(typed) => self.broken = Some((line.clone(), word)),
            _ => {}
        }
    }
}

fn quote(line: &str) -> String {
    let mut letters = line.trim().chars();
    let start: String = letters.by_ref().take(QUOTED_LETTERS).collect();
    printable(&start) + letters.next().map_or("", |_| "…")
}

fn version_before(text: &str) -> Option<u8> {
    match text.as_bytes().last_chunk::<6>()? {
        [name @ .., digit @ b'1'..=b'9', b'-'] if name.eq_ignore_ascii_case(b"ODDS") => {
            Some(digit - b'0')
        }
        _ => None,
    }
}

/// Capitals with a digit among them, as no word has.
fn looks_like_a_piece(typed: &str) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    (SHORTEST_END..code::LONGEST).contains(&typed.len())
        && typed.chars().all(code::is_base32)
        && !typed.chars().all(is_digit)
        && typed.contains(is_digit)
}
