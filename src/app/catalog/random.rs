//! The Random Game's description.

use std::num::NonZeroU32;

use super::{Description, Examples, Setting, Setup};
use crate::games::random::{BONUS, MAX_POINTS, Rules, Strategy, TURNS};
use crate::wording::{count, grouped};

pub static DESCRIPTION: Description = Description {
    name: "random",
    title: "Random Game",
    summary: "Collect random points, and know when to stop",
    settings: &[&TURNS, &MAX_POINTS, &BONUS],
    rules: |value| {
        Rules::new(value(&TURNS), value(&MAX_POINTS), value(&BONUS)).map(super::Rules::Random)
    },
    measure_label: "Turns played",
    is_in_dialogs: true,
    own_flags: &["scoreboard"],
    examples: Examples {
        play: "--terminal --turns 5 --scoreboard scores.txt",
        odds: "--strategy lead:50",
        simulate: "--strategy never --games 1e9",
    },
};

const LEAD: Setting = Setting {
    name: "lead",
    label: "End when ahead by",
    default: 50,
    min: 1,
    max: u32::MAX,
};

pub fn in_words(rules: Rules) -> String {
    let (turns, points) = (count(rules.turns(), "turn"), grouped(rules.max_points()));
    format!(
        "{turns} of 0 to {points} points, {}% bonus",
        rules.bonus_percent()
    )
}

pub fn setups(rules: Rules, lead: NonZeroU32) -> Vec<Setup> {
    let strategies = [Strategy::Best, Strategy::Never, Strategy::Lead(lead)];
    strategies
        .map(|strategy| Setup::Random(rules, strategy))
        .into()
}

pub fn describe(strategy: Strategy) -> super::Strategy {
    let plain = super::Strategy::plain;
    match strategy {
        Strategy::Best => plain(
            "best",
            "Best play",
            "ends the game as soon as you would win despite the bonus",
        ),
        Strategy::Never => plain(
            "never",
            "Never end",
            "plays every turn, so there is no bonus",
        ),
        Strategy::Lead(lead) => super::Strategy {
            name: LEAD.name,
            label: "End when ahead",
            number: Some((&LEAD, lead.get())),
            does: format!(
                "ends the game when {} ahead, before the bonus",
                count(lead.get(), "point")
            ),
        },
    }
}

/// Best play beside never ending shows what the choice is worth.
pub fn contrast(rules: Rules, strategy: Strategy) -> Option<Setup> {
    (strategy == Strategy::Best).then_some(Setup::Random(rules, Strategy::Never))
}
