//! Words beyond the English ones. Each is put into English before a text is read.

use std::cmp::Reverse;

use strum::{EnumIter, EnumString, IntoStaticStr};

/// What a teacher can give words for, by the keys of `[words]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Meaning {
    Computer,
    Player,
    Wins,
    Loses,
    Tie,
    TooLow,
    TooHigh,
}

impl Meaning {
    /// The English that stands for this meaning. It is a single word, so that nothing around it changes what it says.
    pub(super) fn word(self) -> String {
        <&str>::from(self).replace('-', "")
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vocabulary {
    /// Each phrase with the word that replaces it, the longest phrase first.
    phrases: Vec<(String, String)>,
}

impl Vocabulary {
    pub fn add(&mut self, phrase: &str, meaning: Meaning) {
        let renamed = self.phrases.iter_mut().filter(|known| known.1 == phrase);
        renamed.for_each(|known| known.1 = meaning.word());
        self.rename(phrase, meaning.word());
    }

    pub fn is_empty(&self) -> bool {
        self.phrases.is_empty()
    }

    pub fn rename(&mut self, phrase: &str, word: String) {
        let phrase = plain(phrase.trim());
        if !phrase.is_empty() {
            self.phrases.push((phrase, word));
            self.phrases
                .sort_by_key(|(phrase, _)| Reverse(phrase.len()));
        }
    }

    /// The `line` in lower case, with each known phrase replaced by its word.
    pub(super) fn translated(&self, line: &str) -> String {
        let line = plain(line);
        let (mut english, mut rest) = (String::new(), &line[..]);
        while let Some(letter) = rest.chars().next() {
            let before = line[..line.len() - rest.len()].chars().next_back();
            let stands_here = |(phrase, _): &&(String, String)| {
                rest.strip_prefix(phrase).is_some_and(|after| {
                    !are_joined(before, Some(letter))
                        && !are_joined(phrase.chars().next_back(), after.chars().next())
                })
            };
            match self.phrases.iter().find(stands_here) {
                Some((phrase, word)) => {
                    rest = &rest[phrase.len()..];
                    let space = |beside: Option<char>| {
                        if beside.is_some_and(char::is_alphanumeric) {
                            " "
                        } else {
                            ""
                        }
                    };
                    english.extend([
                        space(english.chars().next_back()),
                        word,
                        space(rest.chars().next()),
                    ]);
                }
                None => {
                    english.push(letter);
                    rest = &rest[letter.len_utf8()..];
                }
            }
        }
        english
    }
}

/// Puts `text` in lower case, with plain apostrophes. It drops the emoji selector, and the extra dot that a Turkish İ
/// gets in lower case.
fn plain(text: &str) -> String {
    text.to_lowercase()
        .replace('’', "'")
        .replace(['\u{307}', '\u{FE0F}'], "")
}

/// Whether two letters belong to one word or number. From Thai to Korean, scripts need no space between words.
fn are_joined(one: Option<char>, other: Option<char>) -> bool {
    let both = |is: fn(char) -> bool| one.is_some_and(is) && other.is_some_and(is);
    both(char::is_numeric)
        || both(|letter| {
            letter.is_alphabetic()
                && !('\u{E00}'..'\u{EFF}').contains(&letter)
                && letter < '\u{2E80}'
        })
}
