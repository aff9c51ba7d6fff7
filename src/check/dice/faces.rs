//! Finds out what each die makes of its draws.

use std::collections::BTreeMap;
use std::iter::repeat;
use std::rc::Rc;

use super::DiceGame;
use crate::check::bound::Seen;
use crate::check::finding::{Fact, unsure};
use crate::check::reading::{less, numbers};
use crate::check::run::Draw;
use crate::check::run::Pick;
use crate::check::transcript::Transcript;

/// Enough for rolls that are far apart and near.
const FEWEST_FACES: usize = 3;

/// A number that both dice can show, and the draw that gives it on each.
#[derive(Clone, Copy)]
pub struct Face {
    pub picks: [Pick; 2],
    pub value: i64,
}

/// How to tell a die's number from a game in which both dice always get the same draw.
pub struct Reading {
    /// What each round prints whatever the draw, such as a difference of 0.
    constants: Vec<i64>,
    /// For each die, whether its number is the one that the draw's own statement makes.
    is_as_made: [bool; 2],
    pub is_hidden: bool,
}

impl DiceGame<'_> {
    pub(super) fn kind_of(&self, die: usize) -> Fact<Draw> {
        Ok(self.usual().run.draws[self.rounds()?.pairs[0][die]].kind)
    }

    /// Equally likely draws: every whole one, or both ends of each face's part of the fractions.
    pub(super) fn even_picks(&self, die: usize) -> Fact<Vec<Pick>> {
        let (kind, sides) = (self.kind_of(die)?, self.rules.sides());
        let size = kind.size().filter(|&size| size < 3 * i64::from(sides));
        let parts: &[f64] = if kind == Draw::Fraction {
            &[0.1, 0.9]
        } else {
            &[0.5]
        };
        let picks = |face| {
            parts.iter().map(move |part| Pick {
                place: f64::from(face) + part,
                faces: sides,
            })
        };
        Ok((0..size.map_or(sides, |size| size as u32))
            .flat_map(picks)
            .collect())
    }

    pub(super) fn all_alike(&self, pick: Pick) -> Fact<Rc<Transcript>> {
        self.probe(repeat([pick; 2]))
    }

    /// The numbers that a run of equal rounds prints in each, as often as it does.
    pub(super) fn in_each_round(&self, run: &Transcript) -> Fact<Vec<i64>> {
        let (mut counts, rounds) = (BTreeMap::<i64, usize>::new(), self.whole_rounds(run)?);
        for number in numbers(&run.text) {
            *counts.entry(number as i64).or_default() += 1;
        }
        Ok(counts
            .into_iter()
            .flat_map(|(number, count)| vec![number; count / rounds])
            .collect())
    }

    fn made(&self, run: &Transcript, die: usize) -> Option<i64> {
        run.draws.get(self.rounds().ok()?.pairs[0][die])?.made
    }

    pub(super) fn reading(&self) -> Fact<&Reading> {
        let find = || {
            let sides = self.rules.sides();
            let picks = [0, 1, 2, sides - 1].map(|face| Pick::face(face, sides));
            let mut samples = Vec::new();
            for run in picks.map(|pick| self.all_alike(pick)) {
                let run = run?;
                if run.draws.len() >= self.usual().run.draws.len() {
                    samples.push((self.in_each_round(&run)?, run));
                }
            }
            let common = |all: Vec<i64>, more: Vec<i64>| less(&all, &less(&all, &more));
            let constants = samples
                .iter()
                .map(|sample| sample.0.clone())
                .reduce(common)
                .unwrap_or_default();
            let is_hidden = samples.iter().all(|sample| sample.0 == constants);
            let shows_made = |die, (shown, run): &(Vec<i64>, Rc<Transcript>)| {
                self.made(run, die)
                    .is_some_and(|made| is_hidden || less(shown, &constants).contains(&made.abs()))
            };
            // With equal draws, one die's number could be taken for the other's.
            let (low, high) = (picks[0], Pick::face(sides - 2, sides));
            let unequal = [
                self.probe(repeat([low, high]))?,
                self.probe(repeat([high, low]))?,
            ];
            let shows_own = |die, run: &Rc<Transcript>| {
                self.made(run, die).is_some_and(|made| {
                    is_hidden
                        || self
                            .in_each_round(run)
                            .is_ok_and(|shown| shown.contains(&made.abs()))
                })
            };
            let is_as_made = [0, 1].map(|die| {
                samples.iter().all(|sample| shows_made(die, sample))
                    && unequal.iter().all(|run| shows_own(die, run))
            });
            Ok(Reading {
                constants,
                is_as_made,
                is_hidden,
            })
        };
        self.reading
            .get_or_init(find)
            .as_ref()
            .map_err(Clone::clone)
    }

    pub(super) fn number_of(&self, die: usize, pick: Pick) -> Seen {
        let (Ok(reading), Ok(run)) = (self.reading(), self.all_alike(pick)) else {
            return Seen::Unknown;
        };
        let mut shown = less(
            &self.in_each_round(&run).unwrap_or_default(),
            &reading.constants,
        );
        shown.dedup();
        if let Some(other) = self
            .made(&run, 1 - die)
            .filter(|_| reading.is_as_made[1 - die] && shown.len() > 1)
        {
            shown.retain(|&number| number != other);
        }
        // All rounds are ties here, and a program may well roll those again.
        let is_redrawn = run.draws.len() > self.usual().run.draws.len() && self.usual().is_level();
        match (self.made(&run, die), &shown[..]) {
            _ if is_redrawn => Seen::Redrawn,
            (Some(made), _) if reading.is_as_made[die] => Seen::Value(made),
            (_, &[number]) if pick.place < 0.0 && run.text.contains(&format!("-{number}")) => {
                Seen::Value(-number)
            }
            (_, &[number]) => Seen::Value(number),
            _ => Seen::Unknown,
        }
    }

    /// The program's own, lowest first. Where they cannot be seen, a higher draw is taken for a higher roll.
    pub(super) fn faces(&self) -> Fact<&[Face]> {
        let find = || {
            let is_hidden = self.reading()?.is_hidden;
            let numbers_of = |die| {
                let number = |pick: Pick| match self.number_of(die, pick) {
                    Seen::Unknown if is_hidden => Some((pick.place as i64 + 1, pick)),
                    seen => Some((seen.value()?, pick)),
                };
                Ok(BTreeMap::from_iter(
                    self.even_picks(die)?.into_iter().filter_map(number),
                ))
            };
            let (first, second) = (numbers_of(0)?, numbers_of(1)?);
            let face = |(&value, &pick)| {
                Some(Face {
                    picks: [pick, *second.get(&value)?],
                    value,
                })
            };
            let faces: Vec<Face> = first.iter().filter_map(face).collect();
            match faces.len() >= FEWEST_FACES {
                true => Ok(faces),
                false => Err(self
                    .usual()
                    .run
                    .all()
                    .shows_that(unsure("Its rolls cannot be told from its other numbers."))
                    .of("die-range")),
            }
        };
        self.faces
            .get_or_init(find)
            .as_deref()
            .map_err(Clone::clone)
    }

    pub(super) fn play_faces(&self, rounds: &[[Face; 2]]) -> Fact<Rc<Transcript>> {
        self.play(
            rounds
                .iter()
                .map(|[first, second]| [first.picks[0], second.picks[1]]),
        )
    }

    pub(super) fn all_rounds(&self, pair: [Face; 2]) -> Fact<Rc<Transcript>> {
        self.play_faces(&vec![pair; self.rounds()?.pairs.len()])
    }
}
