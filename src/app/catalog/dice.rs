//! The Dice Game's description.

use std::num::NonZeroU32;

use super::{Description, Examples, GameKind, GameRules, GameSetup, OddsSteps, Setup};
use crate::games::dice::{ROUNDS, Rules, SIDES};
use crate::odds::{self, TooLarge};
use crate::simulate::Simulation;
use crate::wording::{count, grouped};

pub static DESCRIPTION: Description = Description {
    name: "dice",
    title: "Dice Game",
    summary: "Roll higher than the computer, more often",
    settings: &[&ROUNDS, &SIDES],
    rules: |value| Rules::new(value(&ROUNDS), value(&SIDES)).map(super::Rules::Dice),
    step: "Round",
    measure_label: "Rounds won minus rounds lost",
    is_in_dialogs: false,
    own_flags: &["step"],
    examples: Examples {
        play: "--step --rounds 5 --sides 6",
        odds: "--rounds 100 --plot dice.svg",
        simulate: "--seed 42 --plot settling.svg",
    },
};

impl GameRules for Rules {
    fn kind(&self) -> GameKind {
        GameKind::Dice
    }

    fn values(&self) -> Vec<u32> {
        vec![self.rounds(), self.sides()]
    }

    fn in_words(&self) -> String {
        let (rounds, sides) = (count(self.rounds(), "round"), grouped(self.sides()));
        format!("{rounds} with {sides}-sided dice")
    }

    fn setups(&self, _: NonZeroU32) -> Vec<Setup> {
        vec![Setup::Dice(*self)]
    }
}

impl GameSetup for Rules {
    fn rules(&self) -> super::Rules {
        super::Rules::Dice(*self)
    }

    fn odds_in_steps(&self) -> Result<OddsSteps, TooLarge> {
        Ok(Box::new(odds::dice::steps(*self)))
    }

    fn simulation(&self, seed: i64) -> Simulation {
        Simulation::dice(*self, seed)
    }
}
