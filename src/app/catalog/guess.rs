//! The Guessing Game's description.

use super::{Description, Examples, Setup};
use crate::games::guess::{GUESSES, MAX, MIN, Rules, Strategy};
use crate::wording::{count, grouped};

pub static DESCRIPTION: Description = Description {
    name: "guess",
    title: "Guessing Game",
    summary: "Find the secret number in a few guesses",
    settings: &[&MIN, &MAX, &GUESSES],
    rules: |value| Rules::new(value(&MIN)..=value(&MAX), value(&GUESSES)).map(super::Rules::Guess),
    measure_label: "Guesses used",
    is_in_dialogs: false,
    own_flags: &[],
    examples: Examples {
        play: "--max 100 --guesses 7",
        odds: "--max 100 --format csv",
        simulate: "--guesses 4 --format json",
    },
};

pub fn in_words(rules: Rules) -> String {
    let guesses = count(rules.guesses(), "guess");
    let (min, max) = (grouped(rules.min()), grouped(rules.max()));
    format!("{guesses} at a number from {min} to {max}")
}

pub fn setups(rules: Rules) -> Vec<Setup> {
    let strategies = [Strategy::Best, Strategy::CountUp];
    strategies
        .map(|strategy| Setup::Guess(rules, strategy))
        .into()
}

pub fn describe(rules: Rules, strategy: Strategy) -> super::Strategy {
    let plain = super::Strategy::plain;
    let [first, second, third] = [0, 1, 2].map(|step| grouped(rules.min() + step));
    match strategy {
        Strategy::Best => plain(
            "best",
            "Best play",
            "guesses the middle of what is still possible",
        ),
        Strategy::CountUp => plain(
            "count-up",
            "Count up",
            &format!("guesses {first}, then {second}, then {third}, and so on"),
        ),
    }
}
