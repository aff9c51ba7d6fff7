//! A result code: one finished game as one word, with no name in it. docs/data.md has the format.

use data_encoding::BASE32_NOPAD;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Record, VERSION, settings_in};
use crate::app::catalog::{GameKind, Rules, seed_flag, seed_of};
use crate::app::dialogue::{Dialogue, narrow, rerun};
use crate::chance::Seed;

/// By format version, from 1.
const PREFIXES: [&str; VERSION as usize] = ["ODDS1-", "ODDS2-"];
/// More than a hundred guesses of the largest size need.
pub(super) const LONGEST: usize = 1000;
/// More than a game of the assignment's rules needs.
const USUAL: usize = 48;
pub(super) const CHECK_BYTES: usize = 4;
const FIRST_NUMBER: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("the code is cut short or mistyped. Copy it again, whole")]
    Damaged,
    #[error("the code is of a newer kind. Update oddsbox to read it")]
    Newer,
    #[error("the code's moves are no finished game")]
    NoGame,
}

/// Format versions 1 and 2, field for field: they differ only in the settings that `values` has.
/// Every later release must read both.
#[derive(Serialize, Deserialize)]
pub struct Code {
    /// The prefix tells it.
    #[serde(skip)]
    version: u8,
    /// Its place in the menu.
    game: u8,
    /// From the lowest bit: Java's seed, a hint, a chosen seed.
    flags: u8,
    /// Empty for the assignment's rules.
    values: Vec<u32>,
    seed: [u8; 8],
    /// No is 0, yes is 1, and a number is 2 more than itself.
    moves: Vec<u32>,
}

impl Code {
    /// None if an edited history has something that is no move.
    pub fn of(record: &Record) -> Option<Self> {
        let (game, is_java) = (record.rules.kind(), matches!(record.seed, Seed::Java(_)));
        let number = |text: &String| match text.as_str() {
            "n" => Some(0),
            "y" => Some(1),
            _ => text.parse::<u32>().ok()?.checked_add(FIRST_NUMBER),
        };
        Some(Self {
            version: VERSION,
            game: game as u8,
            flags: u8::from(is_java)
                | u8::from(record.hint) << 1
                | u8::from(record.chosen_seed) << 2,
            values: record
                .rules
                .settings()
                .map(|(_, value)| value)
                .filter(|_| record.rules != game.default_rules())
                .collect(),
            seed: seed_flag(record.seed).1.to_le_bytes(),
            moves: record.moves.iter().map(number).collect::<Option<_>>()?,
        })
    }

    pub fn parse(word: &str) -> Result<Self, CodeError> {
        let word = plain(word.trim()).to_ascii_uppercase();
        let Some((version, letters)) = split_prefix(&word).filter(|_| word.len() <= LONGEST) else {
            let is_newer = matches!(
                word.as_bytes(),
                [b'O', b'D', b'D', b'S', b'3'..=b'9', b'-', ..]
            );
            return Err(if is_newer {
                CodeError::Newer
            } else {
                CodeError::Damaged
            });
        };
        Self::at_start_of(letters)
            .filter(|(code, length)| code.version == version && *length == letters.len())
            .map(|(code, _)| code)
            .ok_or(CodeError::Damaged)
    }

    /// The code whose body `letters` start with, and how many of them it takes. A body tells its
    /// own length, and its check the version.
    pub(super) fn at_start_of(letters: &str) -> Option<(Self, usize)> {
        let content = |most| {
            let mut start: String = letters
                .chars()
                .take(most)
                .take_while(|&l| is_base32(l))
                .collect();
            start += &"A".repeat(start.len().next_multiple_of(8) - start.len());
            postcard::from_bytes::<Self>(&decode(&start)).ok()
        };
        let mut code = content(USUAL).or_else(|| content(LONGEST))?;
        let length = (1..=VERSION).rev().find_map(|version| {
            code.version = version;
            let body = code.body();
            letters.starts_with(&body).then_some(body.len())
        })?;
        Some((code, length))
    }

    pub(super) fn version(&self) -> u8 {
        self.version
    }

    /// All that follows the prefix.
    fn body(&self) -> String {
        let mut bytes = postcard::to_allocvec(self).expect("it has only numbers");
        bytes.extend(checksum(self.version, &bytes));
        BASE32_NOPAD.encode(&bytes)
    }

    pub fn rules(&self) -> Option<Rules> {
        let game = *GameKind::ALL.get(usize::from(self.game))?;
        let given = |name| {
            settings_in(game, self.version)
                .zip(&self.values)
                .find(|(setting, _)| setting.name == name)
        };
        game.rules(|setting| given(setting.name).map_or(setting.default, |(_, value)| *value))
            .ok()
    }

    /// The game, played again from its seed and moves, and its value in the game's distribution.
    pub fn play(&self) -> Result<(Record, i32), CodeError> {
        let rules = self.rules().ok_or(CodeError::NoGame)?;
        let seed = seed_of(i64::from_le_bytes(self.seed), self.flags & 1 == 1);
        let text = |&number: &u32| match number {
            0 => "n".to_owned(),
            1 => "y".to_owned(),
            _ => (number - FIRST_NUMBER).to_string(),
        };
        let moves = Vec::from_iter(self.moves.iter().map(text));
        let mut dialogue = Dialogue::without_opening(rules, seed);
        rerun(&mut dialogue, None, &moves, |dialogue, _, answer| {
            dialogue.answer(answer)
        })
        .map_err(|_| CodeError::NoGame)?;
        let record = Record {
            id: 0,
            time: Timestamp::UNIX_EPOCH,
            rules,
            seed,
            moves,
            name: None,
            outcome: dialogue.outcome().ok_or(CodeError::NoGame)?,
            score: dialogue.score(),
            hint: self.flags & 2 != 0,
            chosen_seed: self.flags & 4 != 0,
        };
        Ok((record, dialogue.measured()))
    }
}

/// The format version, and the letters after the prefix.
fn split_prefix(word: &str) -> Option<(u8, &str)> {
    (1..)
        .zip(PREFIXES)
        .find_map(|(version, prefix)| Some((version, word.strip_prefix(prefix)?)))
}

/// Whether the first `letters` hold a game, its flags and a short list, as a body's do.
pub(super) fn opens_like_a_body(letters: &str) -> bool {
    letters.starts_with('A')
        && matches!(
            decode(&format!("{letters:A<8.4}"))[..],
            [game, ..8, ..16, ..] if usize::from(game) < GameKind::ALL.len()
        )
}

pub(super) fn is_base32(letter: char) -> bool {
    matches!(letter, 'A'..='Z' | '2'..='7')
}

/// Empty unless `letters` are whole bytes.
pub(super) fn decode(letters: &str) -> Vec<u8> {
    BASE32_NOPAD.decode(letters.as_bytes()).unwrap_or_default()
}

/// It depends on the version, so that a slip in the prefix cannot make a code another game's.
fn checksum(version: u8, content: &[u8]) -> [u8; CHECK_BYTES] {
    let mut hasher = crc32fast::Hasher::new_with_initial(u32::from(version) - 1);
    hasher.update(content);
    hasher.finalize().to_le_bytes()
}

/// Undoes what chats and word processors do to a word.
pub(super) fn plain(text: &str) -> String {
    let letters = text.chars().filter(|letter| {
        !matches!(
            letter,
            '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}'
        )
    });
    let plain = |letter| {
        if matches!(letter, '‐'..='―' | '−') {
            '-'
        } else {
            narrow(letter)
        }
    };
    letters.map(plain).collect::<String>().replace("\\-", "-")
}

impl std::fmt::Display for Code {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let prefix = PREFIXES[usize::from(self.version) - 1];
        write!(f, "{prefix}{}", self.body())
    }
}
