//! The Dice Game's description.

use super::{Description, Examples};
use crate::games::dice::{ROUNDS, Rules, SIDES};
use crate::wording::{count, grouped};

pub static DESCRIPTION: Description = Description {
    name: "dice",
    title: "Dice Game",
    summary: "Roll higher than the computer, more often",
    settings: &[&ROUNDS, &SIDES],
    rules: |value| Rules::new(value(&ROUNDS), value(&SIDES)).map(super::Rules::Dice),
    measure_label: "Your round wins minus the computer's",
    is_in_dialogs: false,
    own_flags: &["step"],
    examples: Examples {
        play: "--step --rounds 5 --sides 6",
        odds: "--rounds 100 --plot dice.svg",
        simulate: "--seed 42 --plot settling.svg",
    },
};

pub fn in_words(rules: Rules) -> String {
    let (rounds, sides) = (count(rules.rounds(), "round"), grouped(rules.sides()));
    format!("{rounds} with {sides}-sided dice")
}
