//! One teacher's assignment: what its handout asks, and what earns points.

pub mod file;
pub mod like;
mod syntax;
pub mod template;

use serde_json::{Map, Value};

use super::points::Points;
use super::spelling::{known, unknown};
use crate::app::catalog::GameKind;
use crate::check::{self, COMPILES, Given, Handout, Id, RUNS, Rule};
use crate::wording::printable;

#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    pub handout: Handout,
    pub title: Option<String>,
    /// If one of these does not pass, the score is 0.
    pub must_pass: Vec<Id>,
    /// The teacher's own rows, which come after the judged ones.
    pub by_hand: Vec<Id>,
    points: Vec<(Id, Points)>,
}

impl Assignment {
    /// Our own handout, with the `given` numbers for its own.
    pub fn new(game: GameKind, given: &Given) -> Result<Self, String> {
        let ours = Self::of(Handout::new(game, given));
        ours.handout
            .ensure_checkable()
            .map_err(|(rule, needed)| format!("check needs --{rule} to be {needed}"))?;
        Ok(ours)
    }

    /// With a point for each requirement.
    fn of(handout: Handout) -> Self {
        let requirements = check::requirements(&handout).into_iter();
        Self {
            title: None,
            by_hand: Vec::new(),
            must_pass: Vec::from_iter((handout.game() == GameKind::Dice).then_some("for-loop")),
            points: requirements.map(|(id, _)| (id, Points::ONE)).collect(),
            handout,
        }
    }

    /// What has no points is left out, but for the two that every other needs.
    fn set_points(&mut self, points: Vec<(Id, Points)>) {
        let is_kept =
            |id: &Id| [COMPILES, RUNS].contains(id) || points.iter().any(|it| it.0 == *id);
        let ids = check::demands(&self.handout).into_iter().map(|(id, _)| id);
        self.handout.left_out = ids.filter(|id| !is_kept(id)).collect();
        self.points = points;
    }

    pub fn game(&self) -> GameKind {
        self.handout.game()
    }

    /// The teacher's, or else the game's.
    pub fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(self.game().title())
    }

    pub fn points_of(&self, id: &str) -> Points {
        self.points
            .iter()
            .find(|points| points.0 == id)
            .map_or(Points::NONE, |points| points.1)
    }

    pub fn most_points(&self) -> Points {
        self.points.iter().map(|points| points.1).sum()
    }

    /// Those that are judged and those by hand, each id with what it demands.
    pub fn requirements(&self) -> Vec<(Id, String)> {
        let by_hand = self
            .by_hand
            .iter()
            .map(|&id| (id, "marked by hand".to_owned()));
        check::requirements(&self.handout)
            .into_iter()
            .chain(by_hand)
            .collect()
    }

    /// The one that was written. The error names the nearest.
    pub fn requirement(&self, written: &str) -> Result<Id, String> {
        if let Some((id, _)) = self.points.iter().find(|(id, _)| *id == written) {
            return Ok(id);
        }
        let ids = Vec::from_iter(self.requirements().into_iter().map(|(id, _)| id));
        known(written, &ids).map_err(|_| printable(&unknown("requirement", written, &ids)))
    }

    pub fn rules_object(&self) -> Map<String, Value> {
        self.handout
            .rules()
            .map(|(rule, number)| {
                (
                    crate::app::rows::rule_key(rule.setting),
                    rule_value(rule, number),
                )
            })
            .collect()
    }
}

/// As JSON and TOML both write it.
fn rule_value(rule: Rule, number: i64) -> Value {
    let word = rule.word().filter(|word| word.1 == number);
    word.map_or(number.into(), |word| word.0.into())
}
