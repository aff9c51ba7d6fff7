//! The Guessing Game's description.

use std::num::NonZeroU32;

use super::{Description, Examples, GameKind, GameRules, GameSetup, OddsSteps, Setup};
use crate::games::guess::{GUESSES, MAX, MIN, Rules, Strategy};
use crate::odds::{self, TooLarge};
use crate::simulate::Simulation;
use crate::wording::{count, grouped};

pub static DESCRIPTION: Description = Description {
    name: "guess",
    title: "Guessing Game",
    summary: "Find the secret number in a few guesses",
    settings: &[&MIN, &MAX, &GUESSES],
    rules: |value| Rules::new(value(&MIN)..=value(&MAX), value(&GUESSES)).map(super::Rules::Guess),
    step: "Guess",
    measure_label: "Guesses used",
    is_in_dialogs: false,
    own_flags: &[],
    examples: Examples {
        play: "--max 100 --guesses 7",
        odds: "--max 100 --format csv",
        simulate: "--guesses 4 --format json",
    },
};

impl GameRules for Rules {
    fn kind(&self) -> GameKind {
        GameKind::Guess
    }

    fn values(&self) -> Vec<u32> {
        vec![self.min(), self.max(), self.guesses()]
    }

    fn in_words(&self) -> String {
        let guesses = count(self.guesses(), "guess");
        let (min, max) = (grouped(self.min()), grouped(self.max()));
        format!("{guesses} at a number from {min} to {max}")
    }

    fn setups(&self, _: NonZeroU32) -> Vec<Setup> {
        [Strategy::Best, Strategy::CountUp]
            .map(|strategy| Setup::Guess(*self, strategy))
            .into()
    }
}

impl GameSetup for (Rules, Strategy) {
    fn rules(&self) -> super::Rules {
        super::Rules::Guess(self.0)
    }

    fn odds_in_steps(&self) -> Result<OddsSteps, TooLarge> {
        let (rules, strategy) = *self;
        Ok(Box::new(move || Some(odds::guess(rules, strategy))))
    }

    fn simulation(&self, seed: i64) -> Simulation {
        let (rules, strategy) = *self;
        Simulation::guess(rules, strategy, seed)
    }

    fn strategy(&self) -> Option<super::Strategy> {
        let (rules, strategy) = *self;
        let plain = super::Strategy::plain;
        let [first, second, third] = [0, 1, 2].map(|step| grouped(rules.min() + step));
        Some(match strategy {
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
        })
    }
}
