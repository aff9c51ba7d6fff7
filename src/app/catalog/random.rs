//! The Random Game's description.

use std::num::NonZeroU32;

use super::{Description, Examples, GameKind, GameRules, GameSetup, OddsSteps, Setting, Setup};
use crate::games::random::{BONUS, MAX_POINTS, Position, Rules, Strategy, TURNS};
use crate::odds::{self, TooLarge};
use crate::simulate::Simulation;
use crate::wording::{count, grouped};

pub static DESCRIPTION: Description = Description {
    name: "random",
    title: "Random Game",
    summary: "Collect random points, and know when to stop",
    settings: &[&TURNS, &MAX_POINTS, &BONUS],
    rules: |value| {
        Rules::new(value(&TURNS), value(&MAX_POINTS), value(&BONUS)).map(super::Rules::Random)
    },
    step: "Turn",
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

impl GameRules for Rules {
    fn kind(&self) -> GameKind {
        GameKind::Random
    }

    fn values(&self) -> Vec<u32> {
        vec![self.turns(), self.max_points(), self.bonus_percent()]
    }

    fn in_words(&self) -> String {
        let (turns, points) = (count(self.turns(), "turn"), grouped(self.max_points()));
        format!(
            "{turns} of 0 to {points} points, {}% bonus",
            self.bonus_percent()
        )
    }

    fn setups(&self, lead: NonZeroU32) -> Vec<Setup> {
        [Strategy::Best, Strategy::Never, Strategy::Lead(lead)]
            .map(|strategy| Setup::Random(*self, strategy))
            .into()
    }
}

impl GameSetup for (Rules, Strategy) {
    fn rules(&self) -> super::Rules {
        super::Rules::Random(self.0)
    }

    fn odds_in_steps(&self) -> Result<OddsSteps, TooLarge> {
        let (rules, strategy) = *self;
        Ok(Box::new(odds::random::steps(rules, strategy)?))
    }

    fn simulation(&self, seed: i64) -> Simulation {
        let (rules, strategy) = *self;
        Simulation::random(rules, strategy, seed)
    }

    fn strategy(&self) -> Option<super::Strategy> {
        let plain = super::Strategy::plain;
        Some(match self.1 {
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
        })
    }

    /// Best play beside never ending shows what the choice is worth.
    fn contrast(&self) -> Option<Setup> {
        let (rules, strategy) = *self;
        (strategy == Strategy::Best).then_some(Setup::Random(rules, Strategy::Never))
    }

    fn is_quick(&self) -> bool {
        odds::random::is_quick(self.0, Position::START)
    }
}
