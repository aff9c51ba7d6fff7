//! A result code: one finished game as one word, with no name in it. docs/data.md has the format.

use data_encoding::BASE32_NOPAD;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Record;
use crate::app::catalog::{GameKind, Rules, seed_flag, seed_of};
use crate::app::dialogue::{Answer, Dialogue, Intro, Name, Progress, Question, narrow};
use crate::chance::Seed;

pub const PREFIX: &str = "ODDS1-";
/// More than a hundred guesses of the largest size need.
const LONGEST: usize = 1000;
const SHORTEST: usize = 20;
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

/// Format version 1, field for field. Every later release must read it.
#[derive(Hash, Serialize, Deserialize)]
pub struct Code {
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
        let word = plain(word.trim());
        let Some(letters) = word.strip_prefix(PREFIX).filter(|_| word.len() <= LONGEST) else {
            let is_newer = matches!(
                word.as_bytes(),
                [b'O', b'D', b'D', b'S', b'2'..=b'9', b'-', ..]
            );
            return Err(if is_newer {
                CodeError::Newer
            } else {
                CodeError::Damaged
            });
        };
        let bytes = BASE32_NOPAD.decode(letters.as_bytes()).unwrap_or_default();
        let checked = bytes
            .split_last_chunk()
            .filter(|(content, check)| crc32fast::hash(content).to_le_bytes() == **check);
        checked
            .and_then(|(content, _)| postcard::from_bytes(content).ok())
            .ok_or(CodeError::Damaged)
    }

    fn rules(&self) -> Option<Rules> {
        let game = *GameKind::ALL.get(usize::from(self.game))?;
        let given = |name| {
            game.settings()
                .iter()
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
        let intro = Intro {
            name: Name::new("Player"),
            welcomed: true,
            again: true,
        };
        let (mut dialogue, mut moves) = (
            Dialogue::start(rules, seed.generator(), intro),
            self.moves.iter(),
        );
        while dialogue.outcome().is_none() {
            let next = if dialogue.question() == Some(&Question::Roll) {
                Some(&1)
            } else {
                moves.next()
            };
            let answer = match *next.ok_or(CodeError::NoGame)? {
                0 => Answer::No,
                1 => Answer::Yes,
                number => Answer::Number(number - FIRST_NUMBER),
            };
            if dialogue.answer(answer) != Progress::Moved {
                return Err(CodeError::NoGame);
            }
        }
        let record = Record {
            id: 0,
            time: Timestamp::UNIX_EPOCH,
            rules,
            seed,
            moves: dialogue.moves().to_vec(),
            name: None,
            outcome: dialogue
                .outcome()
                .filter(|_| moves.len() == 0)
                .ok_or(CodeError::NoGame)?,
            score: dialogue.score(),
            hint: self.flags & 2 != 0,
            chosen_seed: self.flags & 4 != 0,
        };
        Ok((record, dialogue.measured()))
    }

    /// Every word of `text` that is a code or was meant to be one.
    pub fn all_in(text: &str, mut take: impl FnMut(Result<Self, CodeError>)) {
        for word in
            plain(text).split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-')
        {
            let mut parts = word.split(PREFIX);
            let before = parts.next().unwrap_or_default();
            let slips = before
                .bytes()
                .zip(PREFIX.bytes())
                .filter(|(given, due)| given != due)
                .count();
            if slips == 1 && before.len() > SHORTEST {
                take(Self::parse(before));
            }
            // A hyphen after a code is punctuation.
            parts.for_each(|letters| {
                take(Self::parse(&format!(
                    "{PREFIX}{}",
                    letters.split('-').next().unwrap_or_default()
                )))
            });
        }
    }
}

/// Undoes what chats and word processors do to a word.
fn plain(text: &str) -> String {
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
            narrow(letter).to_ascii_uppercase()
        }
    };
    letters.map(plain).collect::<String>().replace("\\-", "-")
}

impl std::fmt::Display for Code {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut bytes = postcard::to_allocvec(self).expect("it has only numbers");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        write!(f, "{PREFIX}{}", BASE32_NOPAD.encode(&bytes))
    }
}
