//! A game's rules together with a strategy: what `odds` and `simulate` are asked about.

use oddsbox::catalog::{GameKind, Rules};
use oddsbox::games::{dice, guess, random};
use oddsbox::odds::{self, Odds, TooLarge};
use oddsbox::simulate::Simulation;
use oddsbox::wording::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    Dice(dice::Rules),
    Guess(guess::Rules, guess::Strategy),
    Random(random::Rules, random::Strategy),
}

pub const LEAD: &str = "lead:N";

/// A game's strategies as the user names them, the default first.
pub fn strategies(game: GameKind) -> &'static [&'static str] {
    match game {
        GameKind::Dice => &[],
        GameKind::Guess => &["best", "count-up"],
        GameKind::Random => &["best", "never", LEAD],
    }
}

impl Plan {
    pub fn best(rules: Rules) -> Self {
        match rules {
            Rules::Dice(rules) => Self::Dice(rules),
            Rules::Guess(rules) => Self::Guess(rules, guess::Strategy::Best),
            Rules::Random(rules) => Self::Random(rules, random::Strategy::Best),
        }
    }

    /// With the strategy of this name, or else what the names are.
    pub fn new(rules: Rules, strategy: Option<&str>) -> Result<Self, String> {
        let Some(name) = strategy else {
            return Ok(Self::best(rules));
        };
        let lowercase = name.to_lowercase();
        let lead = lowercase.strip_prefix("lead:").and_then(|n| n.parse().ok());
        Ok(match (rules, lowercase.as_str(), lead) {
            (Rules::Dice(_), ..) => Err("dice has no choices, so leave --strategy out")?,
            (_, "best", _) => Self::best(rules),
            (Rules::Guess(rules), "count-up", _) => Self::Guess(rules, guess::Strategy::CountUp),
            (Rules::Random(rules), "never", _) => Self::Random(rules, random::Strategy::Never),
            (Rules::Random(rules), _, Some(by)) => Self::Random(rules, random::Strategy::Lead(by)),
            _ => {
                let choices = strategies(rules.kind()).join(", ");
                let choices = choices.replace(LEAD, "lead:N with N of 1 or more, as in lead:50");
                Err(format!(
                    "there is no strategy '{name}'. The strategies are {choices}"
                ))?
            }
        })
    }

    pub fn rules(self) -> Rules {
        match self {
            Self::Dice(rules) => Rules::Dice(rules),
            Self::Guess(rules, _) => Rules::Guess(rules),
            Self::Random(rules, _) => Rules::Random(rules),
        }
    }

    pub fn strategy(self) -> Option<String> {
        Some(match self {
            Self::Dice(_) => return None,
            Self::Guess(_, guess::Strategy::CountUp) => "count-up".to_owned(),
            Self::Random(_, random::Strategy::Never) => "never".to_owned(),
            Self::Random(_, random::Strategy::Lead(by)) => format!("lead:{by}"),
            _ => "best".to_owned(),
        })
    }

    /// One sentence on what the strategy does.
    pub fn explanation(self) -> String {
        let does = match self {
            Self::Dice(_) => {
                return "There are no choices to make, so there is no strategy.".into();
            }
            Self::Guess(_, guess::Strategy::CountUp) => "guesses 0, then 1, then 2, and so on",
            Self::Guess(..) => "guesses the middle of what is still possible",
            Self::Random(_, random::Strategy::Never) => "plays every turn, so there is no bonus",
            Self::Random(_, random::Strategy::Lead(by)) => &format!(
                "ends the game when {} ahead, before the bonus",
                count(by.get(), "point")
            ),
            Self::Random(..) => "ends the game as soon as you would win despite the bonus",
        };
        format!("Strategy {} {does}.", self.strategy().unwrap_or_default())
    }

    /// What to set beside best play, where the contrast is the game's lesson.
    pub fn contrast(self) -> Option<Self> {
        match self {
            Self::Random(rules, random::Strategy::Best) => {
                Some(Self::Random(rules, random::Strategy::Never))
            }
            _ => None,
        }
    }

    pub fn odds(self) -> Result<Odds, TooLarge> {
        match self {
            Self::Dice(rules) => Ok(odds::dice(rules)),
            Self::Guess(rules, strategy) => Ok(odds::guess(rules, strategy)),
            Self::Random(rules, strategy) => odds::random(rules, strategy),
        }
    }

    /// The odds, unless they would take a noticeable time or much memory.
    pub fn quick_odds(self) -> Option<Odds> {
        match self {
            Self::Random(rules, _) if !odds::random_is_quick(rules) => None,
            _ => self.odds().ok(),
        }
    }

    pub fn simulation(self, seed: i64) -> Simulation {
        match self {
            Self::Dice(rules) => Simulation::dice(rules, seed),
            Self::Guess(rules, strategy) => Simulation::guess(rules, strategy, seed),
            Self::Random(rules, strategy) => Simulation::random(rules, strategy, seed),
        }
    }

    /// The words that name this plan on the command line.
    pub fn arguments(self) -> String {
        let rules = self.rules();
        match self.strategy().filter(|_| self != Self::best(rules)) {
            Some(strategy) => format!("{} --strategy {strategy}", rules.arguments()),
            None => rules.arguments(),
        }
    }
}
