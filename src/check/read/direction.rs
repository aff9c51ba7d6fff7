//! Which way a hint points.

use super::Reading;
use super::text::{MASK, Piece};
use super::vocabulary::Meaning;
use super::words::{has_any, is_in, words};

const UP: &str = "higher greater bigger larger more above up over high big large upward upwards exceeds overshot increase raise ↑ ⬆";
const DOWN: &str = "lower less lesser smaller below down under low small little fewer downward downwards undershot decrease reduce ↓ ⬇";
const ORDERS: &str =
    "try go aim think pick choose look need head move shoot climb come enter please";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    pub secret_is_higher: bool,
    /// A bare "Higher" may be said of the secret or of the guess.
    pub is_certain: bool,
}

/// Which way the `clauses` point. It is `Unclear` if they name no direction, or both.
pub fn direction(clauses: &[&str]) -> Reading<Direction> {
    let taught = |(meaning, secret_is_higher): (Meaning, bool)| {
        let is_said = clauses
            .iter()
            .any(|clause| has_any(&words(clause), &meaning.word()));
        is_said.then_some(Direction {
            secret_is_higher,
            is_certain: true,
        })
    };
    let mut found = Vec::from_iter(
        [(Meaning::TooLow, true), (Meaning::TooHigh, false)]
            .into_iter()
            .filter_map(taught),
    );
    if found.is_empty() {
        found.extend(clauses.iter().filter_map(|clause| in_clause(clause)));
    }
    if found.iter().any(|direction| direction.is_certain) {
        found.retain(|direction| direction.is_certain);
    }
    found.dedup();
    match found[..] {
        [direction] => Reading::Is(direction),
        _ if clauses.is_empty() => Reading::Absent,
        _ => Reading::Unclear,
    }
}

/// The longest stretch of a `clause` that has no number in it.
pub fn longest_phrase(clause: &str) -> String {
    let phrases = clause
        .split(MASK)
        .map(|part| part.trim_matches(|it: char| !it.is_alphabetic()));
    phrases
        .max_by_key(|phrase| phrase.len())
        .unwrap_or_default()
        .to_owned()
}

impl Piece {
    /// The 7 of "less than 7" or of "7 is too high", and whether the secret is said to be higher.
    pub fn comparison(&self) -> Option<(i64, bool)> {
        let hint = |clause| Some((clause, in_clause(clause).filter(|found| found.is_certain)?));
        let (clause, found) = self.clauses.iter().find_map(|clause| hint(clause))?;
        let is_compared = clause.contains("than 0") || clause.starts_with("0 is ");
        let is_a_distance = has_any(&words(clause), "away off within by guesses");
        match self.numbers[..] {
            [number] if is_compared && !is_a_distance => {
                Some((number as i64, found.secret_is_higher))
            }
            _ => None,
        }
    }

    /// The numbers of "You already guessed 7".
    pub fn recalled_numbers(&self) -> Option<&[f64]> {
        let verb = self
            .words_before(0)
            .pop()
            .filter(|_| self.lists().len() == 1)?;
        let is_recalled = is_in(verb, "guessed tried said entered picked chose")
            && !has_any(&Vec::from_iter(self.words()), "times numbers");
        is_recalled.then_some(&self.numbers)
    }
}

fn in_clause(clause: &str) -> Option<Direction> {
    // An arrow or a prompt's `>` at either end compares nothing.
    let clause = clause.replace(" < ", " less ").replace(" > ", " greater ");
    let is_word = |word: &&str| {
        word.starts_with(char::is_alphanumeric) || is_in(word, UP) || is_in(word, DOWN)
    };
    let words = Vec::from_iter(clause.split(' ').filter(is_word));
    let is_direction = |place: &usize| {
        let is_a_count = words[*place] == "more"
            && words
                .get(place + 1)
                .is_some_and(|word| is_in(word, "time try tries guess guesses"));
        (is_in(words[*place], UP) || is_in(words[*place], DOWN)) && !is_a_count
    };
    let at = (0..words.len()).rfind(is_direction)?;
    let (word, before, after) = (words[at], &words[..at], &words[at + 1..]);
    let just_before = &before[at.saturating_sub(2)..];
    let is_excess =
        has_any(just_before, "too") || just_before.last() == Some(&"to") && !word.ends_with("er");
    let is_order = has_any(before, ORDERS)
        || has_any(before, "guess")
            && !has_any(before, "is was your you're")
            && !has_any(before, "0")
        || is_in(word, "increase raise decrease reduce");
    let of_secret = if is_excess || after.first() == Some(&"enough") {
        Some(false)
    } else if is_order && !has_any(before, "is was")
        || has_any(before, "should must") && has_any(before, "guess you")
    {
        Some(true)
    } else {
        let subject = (0..at)
            .rev()
            .filter(|&place| before[place] != "0" || place == 0)
            .find_map(|place| means_secret(before, place));
        let object = (0..after.len()).find_map(|place| means_secret(after, place));
        let is_a_quality =
            !word.ends_with("er") && !is_in(word, "up down more less") && !before.is_empty();
        let is_vague = !has_any(before, SECRET)
            && !has_any(after, "than")
            && (is_a_quality || before.first() == Some(&"number"));
        // "The number is low" may speak of either, and "The number is lower than 7" may not.
        match (subject, object) {
            (Some(true), Some(true)) if !is_vague => Some(has_any(before, SECRET))
                .filter(|_| has_any(before, SECRET) != has_any(after, SECRET)),
            (Some(true), _) if is_vague => None,
            _ => subject
                .or(object.map(|is_secret| !is_secret))
                .or(is_a_quality.then_some(false)),
        }
    };
    let is_denied = has_any(just_before, "not isn't");
    if is_denied && has_any(just_before, "that so as") {
        return None;
    }
    let is_bare_quality = of_secret.is_none() && is_in(word, "high low big small large");
    let speaks_of_guess = of_secret == Some(false) || is_bare_quality;
    Some(Direction {
        secret_is_higher: is_in(word, UP) ^ is_denied ^ speaks_of_guess,
        is_certain: of_secret.is_some(),
    })
}

const SECRET: &str =
    "secret my mine target mystery hidden actual correct random generated real thinking computer";

/// Whether the word at `place` stands for the secret or for the guess, if for either.
fn means_secret(words: &[&str], place: usize) -> Option<bool> {
    let is_yours = |word: Option<&&str>| {
        word.is_some_and(|word| {
            is_in(
                word,
                "your that this guessed entered chosen given input you",
            )
        })
    };
    match words[place] {
        "number" | "value" | "answer" | "no" => Some(
            !is_yours(words[..place].last())
                && !is_yours(words.get(place + 1).filter(|word| **word != "that")),
        )
        .filter(|_| words[place] != "no" || place > 0),
        "guess" if place > 0 && words[place - 1] == "to" => Some(true),
        word if is_in(word, SECRET) => Some(true),
        word if is_in(word, "guess guessed entered input yours that you you're 0") => Some(false),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::read::{Reader, Vocabulary};

    fn read(hint: &str) -> Reading<Direction> {
        let mut vocabulary = Vocabulary::default();
        vocabulary.add("zu klein", Meaning::TooLow);
        direction(&Vec::from_iter(
            Reader::new(&vocabulary).text(hint).clauses(),
        ))
    }

    #[test]
    fn a_hint_may_speak_of_the_secret_or_of_the_guess() {
        for hint in [
            "my secret number is not 7, my secret number is greater than 7",
            "Too low!",
            "7 is smaller than my number.",
            "Your guess was lower than the secret",
            "Your guessed number is lower",
            "The number you entered is less than the random number",
            "The number to guess is higher",
            "Nope, go higher",
            "Guess higher.",
            "Increase your guess",
            "not big enough",
            "secret > 7",
            "Die Zahl ist ZU KLEIN!",
        ] {
            let expected = Direction {
                secret_is_higher: true,
                is_certain: true,
            };
            assert_eq!(read(hint), Reading::Is(expected), "{hint}");
        }
        assert!(!read("Lower").known().unwrap().is_certain);
        assert_eq!(read("Too low. Go lower."), Reading::Unclear);
        assert_eq!(read("Zu gross"), Reading::Unclear);
    }
}
