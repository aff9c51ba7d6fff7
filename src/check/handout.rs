//! What a handout asks of a program: its game, its numbers and its requirements.

use std::ops::RangeInclusive;

use super::read::{Answers, Vocabulary};
use super::rules::{FARTHEST, Given, NARROWEST, Rule, UNLIMITED};
use crate::app::catalog::GameKind;

/// The name of a requirement, such as `play-again`.
pub type Id = &'static str;

#[derive(Clone, Debug, PartialEq)]
pub struct Handout {
    game: GameKind,
    /// The number for each of the game's rules, in the order of `Rule::of`.
    numbers: Vec<i64>,
    /// Whether the Dice Game's `totals` needs the ties too.
    pub counts_ties: bool,
    pub answers: Answers,
    pub words: Vocabulary,
    /// The requirements that are neither judged nor needed.
    pub left_out: Vec<Id>,
    /// The requirement whose run is to be told in full.
    pub shown: Option<Id>,
}

impl Handout {
    /// The built-in handout of a `game`, with the `given` numbers in place of its defaults.
    pub fn new(game: GameKind, given: &Given) -> Self {
        let number = |rule: Rule| {
            let given = given.iter().rfind(|given| given.0 == rule.name());
            given.map_or(rule.default(), |given| given.1)
        };
        Self {
            game,
            numbers: Rule::of(game).map(number).collect(),
            counts_ties: true,
            answers: Answers::new(),
            words: Vocabulary::default(),
            left_out: Vec::from_iter((game == GameKind::Guess).then_some("guess-count")),
            shown: None,
        }
    }

    pub fn game(&self) -> GameKind {
        self.game
    }

    /// Each rule with its number.
    pub fn rules(&self) -> impl Iterator<Item = (Rule, i64)> {
        Rule::of(self.game).zip(self.numbers.iter().copied())
    }

    /// The number of the rule whose flag has this `name`.
    pub fn number(&self, name: &str) -> i64 {
        let rule = self.rules().find(|(rule, _)| rule.name() == name);
        rule.expect("the game has this rule").1
    }

    pub fn demands(&self, id: &str) -> bool {
        !self.left_out.contains(&id) && self.can_demand(id)
    }

    /// Whether a requirement makes sense under these rules. A game without a limit has no guesses left, and is never
    /// lost.
    pub fn can_demand(&self, id: &str) -> bool {
        !(self.is_unlimited() && ["guesses-left", "secret-revealed"].contains(&id))
    }

    fn is_unlimited(&self) -> bool {
        self.numbers.contains(&UNLIMITED)
    }

    pub fn rules_in_words(&self) -> String {
        let rules = self.game.rules(|setting| self.number(setting.name) as u32);
        match rules {
            _ if self.is_unlimited() => format!("unlimited guesses at {}", self.secret_in_words()),
            Ok(rules) if self.game != GameKind::Guess || self.demands("guess-limit") => {
                rules.to_string()
            }
            _ if self.demands("guess-limit") => format!(
                "{} guesses at {}",
                self.number("guesses"),
                self.secret_in_words()
            ),
            _ => self.secret_in_words(),
        }
    }

    fn secret_in_words(&self) -> String {
        format!(
            "a number from {} to {}",
            self.number("min"),
            self.number("max")
        )
    }

    /// Refuses numbers that cannot be checked. The error is a rule's name, and the range that it must be in.
    pub fn ensure_checkable(&self) -> Result<(), (&'static str, String)> {
        let refuse = |name, range: RangeInclusive<i64>| {
            Err((name, format!("from {} to {}", range.start(), range.end())))
        };
        if let Some((rule, _)) = self.rules().find(|(rule, number)| !rule.allows(*number)) {
            return refuse(rule.name(), rule.range());
        } else if self.game != GameKind::Guess {
            return Ok(());
        }
        // The range must hold enough different wrong guesses to lose a game.
        let misses = if self.demands("guess-limit") && !self.is_unlimited() {
            self.number("guesses") + 1
        } else {
            0
        };
        match self.number("min") + misses.max(NARROWEST) {
            least if self.number("max") < least => refuse("max", least..=FARTHEST),
            _ => Ok(()),
        }
    }
}
