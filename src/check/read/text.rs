//! A text cut into sentences, each with its numbers set apart from its wording. This needs no language.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::vocabulary::Vocabulary;
use super::words::{is_in, pattern};

/// Stands for any number in a wording or a clause.
pub const MASK: &str = "0";
const CLAUSE_ENDS: [char; 12] = [
    '.', '!', '?', ',', ';', '|', '│', '。', '！', '？', '，', '；',
];
const SPELLED: [&str; 11] = [
    "no zero",
    "one last final first",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
];

static THOUSANDS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[1-9]\d?,\d{3}(\.\d+)?\b"));

#[derive(Clone, Debug, Default)]
pub struct Text {
    pub raw: String,
    pub pieces: Vec<Piece>,
}

/// A line, or one of its sentences.
#[derive(Clone, Debug)]
pub struct Piece {
    /// Where the piece stands in `Text::raw`.
    pub range: Range<usize>,
    /// The piece's text in lower case, evenly spaced, and with `MASK` for each number.
    pub wording: String,
    pub numbers: Vec<f64>,
    /// The wording of each clause. Numbers in a row count as one, so a list may have any length.
    pub clauses: Vec<String>,
    pub(super) tokens: Vec<Token>,
}

/// A word, a number's mask, or a row of signs.
#[derive(Clone, Debug)]
pub(super) struct Token {
    pub text: String,
    /// The width of the blank space before the token. A tab counts as three spaces.
    pub gap: usize,
}

/// Where a number stands in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct At {
    pub piece: usize,
    pub number: usize,
}

impl Text {
    pub(super) fn new(raw: &str, vocabulary: &Vocabulary, largest_number: f64) -> Self {
        let piece = |range: Range<usize>| {
            let (tokens, numbers) =
                tokens(&vocabulary.translated(&raw[range.clone()]), largest_number);
            let wording = Vec::from_iter(tokens.iter().map(|token| &*token.text)).join(" ");
            let mut piece = Piece {
                range,
                wording,
                numbers,
                clauses: Vec::new(),
                tokens,
            };
            piece.clauses = piece
                .clause_ranges()
                .map(|range| piece.clause(range))
                .collect();
            piece
        };
        Self {
            raw: raw.to_owned(),
            pieces: sentences(raw).into_iter().map(piece).collect(),
        }
    }

    pub fn number(&self, at: At) -> f64 {
        self.pieces[at.piece].numbers[at.number]
    }

    pub fn find(&self, wanted: f64) -> Option<At> {
        let within = |(piece, it): (usize, &Piece)| {
            Some(At {
                piece,
                number: it.numbers.iter().position(|&number| number == wanted)?,
            })
        };
        self.pieces.iter().enumerate().find_map(within)
    }

    pub fn clauses(&self) -> impl Iterator<Item = &str> + Clone {
        self.pieces
            .iter()
            .flat_map(|piece| &piece.clauses)
            .map(String::as_str)
    }

    pub fn says(&self, clause: &str) -> bool {
        self.clauses().any(|own| own == clause)
    }

    /// A piece's text as the program wrote it.
    pub fn quote(&self, piece: usize) -> &str {
        self.raw[self.pieces[piece].range.clone()].trim()
    }

    /// The number of the line that a piece is in.
    pub fn line_of(&self, piece: usize) -> usize {
        self.raw[..self.pieces[piece].range.start]
            .matches('\n')
            .count()
    }
}

impl Token {
    pub fn is_number(&self) -> bool {
        self.text == MASK
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(char::is_alphabetic)
    }
}

impl Piece {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.tokens
            .iter()
            .filter(|token| token.is_word())
            .map(|token| &*token.text)
    }

    /// The piece's words and numbers, without the signs that only lay them out.
    pub fn content(&self) -> Vec<String> {
        let mut numbers = self.numbers.iter().map(f64::to_string);
        let part = |token: &Token| {
            if token.is_number() {
                numbers.next()
            } else {
                token.is_word().then(|| token.text.clone())
            }
        };
        self.tokens.iter().filter_map(part).collect()
    }

    pub fn whole_numbers(&self) -> impl Iterator<Item = i64> {
        self.numbers.iter().map(|&number| number as i64)
    }

    pub fn has_words(&self) -> bool {
        self.words().next().is_some()
    }

    /// The piece's words up to a colon. What follows a colon is a value, as in "Tried: none yet".
    pub fn stem(&self) -> Vec<&str> {
        let label = self
            .tokens
            .iter()
            .take_while(|token| !token.text.contains([':', '：', '[']));
        label
            .filter(|token| token.is_word())
            .map(|token| &*token.text)
            .collect()
    }

    /// The piece's numbers, in groups that have no word but "and" between them.
    pub fn lists(&self) -> Vec<&[f64]> {
        let parts = self
            .tokens
            .split(|token| token.is_word() && token.text != "and");
        let mut rest = &self.numbers[..];
        let list = |part: &[Token]| {
            rest.split_off(..part.iter().filter(|token| token.is_number()).count())
        };
        parts
            .filter_map(list)
            .filter(|list| !list.is_empty())
            .collect()
    }

    /// Each word that a number follows, with that number.
    pub fn numbered_words(&self) -> Vec<(&str, f64)> {
        let places = (0..self.tokens.len()).filter(|&place| self.tokens[place].is_number());
        let word = |place: usize| {
            let before = self.tokens[..place]
                .iter()
                .rfind(|token| token.text != "#")?;
            before.is_word().then_some(&*before.text)
        };
        places
            .zip(&self.numbers)
            .filter_map(|(place, &number)| Some((word(place)?, number)))
            .collect()
    }

    /// The words between the number with this index and the number before it.
    pub fn words_before(&self, number: usize) -> Vec<&str> {
        let part = self
            .tokens
            .split(Token::is_number)
            .nth(number)
            .unwrap_or_default();
        part.iter()
            .filter(|token| token.is_word())
            .map(|token| &*token.text)
            .collect()
    }

    /// Whether the piece has the `number` as a word, such as "two".
    pub fn spells(&self, number: f64) -> bool {
        SPELLED
            .get(number as usize)
            .is_some_and(|list| self.words().any(|word| is_in(word, list)))
    }

    pub(super) fn token_of(&self, number: usize) -> usize {
        let mut places = (0..self.tokens.len()).filter(|&place| self.tokens[place].is_number());
        places.nth(number).expect("each number has its token")
    }

    /// Each clause as a range of the piece's tokens.
    pub(super) fn clause_ranges(&self) -> impl Iterator<Item = Range<usize>> {
        let tokens = &self.tokens;
        let is_end = |place: usize| {
            let Token { text, gap } = &tokens[place];
            let is_dash = text == "-" && *gap > 0 && place + 1 < tokens.len();
            text != "…" && text.contains(CLAUSE_ENDS) || is_dash || is_in(text, "( ) -> =>")
        };
        let mut ranges = vec![Range::default()];
        for (place, token) in tokens.iter().enumerate() {
            let follows_a_label = place > 0 && tokens[place - 1].text.ends_with(':');
            if is_end(place) {
                ranges.push(place + 1..place + 1);
            } else if token.gap > 2 && !follows_a_label
                || token.gap > 1
                    && place > 0
                    && tokens[place - 1].is_number()
                    && !token.is_number()
                    && self.numbers.len() > 2
            {
                ranges.push(place..place + 1);
            } else if let Some(last) = ranges.last_mut() {
                last.end += 1;
            }
        }
        ranges.into_iter().filter(|range| !range.is_empty())
    }

    fn clause(&self, range: Range<usize>) -> String {
        let mut parts = Vec::from_iter(self.tokens[range].iter().map(|token| &*token.text));
        parts.dedup();
        parts.join(" ")
    }
}

/// Cuts `raw` into lines and sentences, and returns the ranges of those that are not blank.
fn sentences(raw: &str) -> Vec<Range<usize>> {
    let mut starts = vec![0];
    for (at, sign) in raw.match_indices(['\n', '.', '!', '?', '。', '！', '？']) {
        let (before, after) = (&raw[..at], &raw[at + sign.len()..]);
        let is_new = after
            .trim_start_matches(' ')
            .starts_with(char::is_alphabetic);
        let is_dot_inside = sign == "."
            && (before.ends_with(|letter: char| {
                letter == '.'
                    || letter.is_numeric()
                        && after.starts_with(' ')
                        && before
                            .rsplit('\n')
                            .next()
                            .is_some_and(|line| !line.contains(char::is_alphabetic))
            }) || after.starts_with(char::is_lowercase));
        if sign == "\n" || is_new && !is_dot_inside {
            starts.push(at + sign.len());
        }
    }
    starts.push(raw.len());
    let ranges = starts.windows(2).map(|pair| pair[0]..pair[1]);
    ranges
        .filter(|range| !raw[range.clone()].trim().is_empty())
        .collect()
}

fn tokens(line: &str, largest_number: f64) -> (Vec<Token>, Vec<f64>) {
    let (mut tokens, mut numbers, mut rest) = (Vec::<Token>::new(), Vec::new(), line);
    loop {
        let trimmed = rest.trim_start();
        let blanks = &rest[..rest.len() - trimmed.len()];
        let gap = blanks.len() + 2 * blanks.matches('\t').count();
        let may_have_sign = gap > 0
            || tokens
                .last()
                .is_none_or(|last| !last.is_number() && !last.is_word());
        let (text, length) = match number_in(trimmed, may_have_sign, largest_number) {
            _ if trimmed.is_empty() => return (tokens, numbers),
            Some((_, length)) if trimmed[length..].starts_with('%') => ("%".to_owned(), length + 1),
            Some((number, length)) => {
                numbers.push(number);
                let ending = word_in(&trimmed[length..]);
                (
                    MASK.to_owned(),
                    length + if is_in(ending, "st nd rd th") { 2 } else { 0 },
                )
            }
            None => match word_in(trimmed) {
                "" => signs_in(trimmed),
                word => (word.trim_end_matches("'s").to_owned(), word.len()),
            },
        };
        tokens.push(Token { text, gap });
        rest = &trimmed[length..];
    }
}

/// The number at the start of `text`, and its length in bytes.
fn number_in(text: &str, may_have_sign: bool, largest: f64) -> Option<(f64, usize)> {
    let digits_from =
        |start: usize| start + text[start..].bytes().take_while(u8::is_ascii_digit).count();
    let sign = usize::from(may_have_sign && text.starts_with('-'));
    let mut end = Some(digits_from(sign)).filter(|&end| end > sign)?;
    if largest >= 1000.0
        && let Some(found) = THOUSANDS.find(text)
    {
        let number: f64 = found.as_str().replace(',', "").parse().ok()?;
        if number <= largest
            && !text[found.end()..]
                .strip_prefix(',')
                .is_some_and(|rest| rest.starts_with(char::is_numeric))
        {
            return Some((number, found.end()));
        }
    }
    if text[end..].starts_with('.') && digits_from(end + 1) > end + 1 {
        end = digits_from(end + 1);
    }
    Some((text[..end].parse().ok()?, end))
}

fn word_in(text: &str) -> &str {
    let is_inside = |letter: char| {
        letter.is_alphabetic() || letter == '\'' || ('\u{300}'..'\u{370}').contains(&letter)
    };
    match text.starts_with(char::is_alphabetic) {
        true => text[..text.find(|letter| !is_inside(letter)).unwrap_or(text.len())]
            .trim_end_matches('\''),
        false => "",
    }
}

/// The signs at the start of `text`, and their length in bytes. A repeated sign is kept once, because a line of dots
/// may have any length.
fn signs_in(text: &str) -> (String, usize) {
    let is_past = |&(at, letter): &(usize, char)| {
        let starts_a_number = letter == '-'
            && text[..at].ends_with([':', '=', '(', '[', ','])
            && text[at + 1..].starts_with(char::is_numeric);
        letter.is_alphabetic()
            || letter.is_ascii_digit()
            || letter.is_whitespace()
            || starts_a_number
    };
    let length = text
        .char_indices()
        .skip(1)
        .find(is_past)
        .map_or(text.len(), |(at, _)| at);
    let mut signs = Vec::from_iter(text[..length].replace("..", "…").replace("….", "…").chars());
    signs.dedup();
    (String::from_iter(signs), length)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn only_piece(raw: &str, largest: f64) -> Piece {
        Text::new(raw, &Vocabulary::default(), largest)
            .pieces
            .remove(0)
    }

    #[test]
    fn numbers_are_read_as_a_player_would() {
        for (raw, numbers) in [
            (
                "Difference:-4 of 0-15, 11 - 13",
                &[-4.0, 0.0, 15.0, 11.0, 13.0][..],
            ),
            ("a 15% bonus of 7.50.", &[7.5]),
            (
                "1,150 or 57,100 or 1,100,100",
                &[1150.0, 57.0, 100.0, 1.0, 100.0, 100.0],
            ),
            ("第3回合 ---5", &[3.0, 5.0]),
        ] {
            assert_eq!(only_piece(raw, 2000.0).numbers, numbers, "{raw}");
        }
    }

    #[test]
    fn case_padding_and_values_leave_the_wording_alone() {
        let [one, other] =
            ["1st Roll ..... [ 5]", "22nd roll .... [12]"].map(|raw| only_piece(raw, 0.0));
        assert_eq!(one.wording, other.wording);
    }
}
