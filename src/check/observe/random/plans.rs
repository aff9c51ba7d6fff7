//! The points of the games to play. No two numbers are alike by chance, so none can be taken for another.

use std::ops::RangeInclusive;

use super::player::Script;
use crate::chance::JavaRandom;
use crate::check::handout::Handout;
use crate::check::observe::Chance;
use crate::check::run::{Draw, Pick};

/// One more than any handout allows.
pub const MOST_TURNS: usize = 31;

/// With a narrower range of points than this, no two games differ enough.
const FEWEST_POINTS: i64 = 5;

#[derive(Clone)]
pub struct Plan {
    /// Each turn's points, the player's first.
    pub points: Vec<[i64; 2]>,
    /// Whether the player then ends the game.
    pub is_ended: bool,
}

/// How the program deals points.
pub struct Deal {
    /// For each draw of a turn: its kind, and the points that it gives.
    draws: [(Draw, RangeInclusive<i64>); 2],
    is_players_first: bool,
    /// The points that both sides can get in a turn.
    range: RangeInclusive<i64>,
    /// The program's own number of turns, or the handout's if it has none.
    length: usize,
    percent: i64,
}

impl Deal {
    pub fn new(points: &[Chance; 2], handout: &Handout, length: usize) -> Option<Self> {
        let most = handout.number("max-points");
        let draws = points.each_ref().map(|chance| {
            let (kind, own) = (
                chance.call.kind,
                chance
                    .range()
                    .filter(|_| !chance.call.kind.is_signed(most as u32 + 1)),
            );
            (
                kind,
                own.map_or(
                    0..=kind.size().map_or(most, |size| most.min(size - 1)),
                    |own| *own.start() as i64..=*own.end() as i64,
                ),
            )
        });
        let low = draws.iter().map(|draw| *draw.1.start()).fold(0, i64::max);
        let high = draws.iter().map(|draw| *draw.1.end()).min()?;
        let length = if length < MOST_TURNS {
            length
        } else {
            handout.number("turns") as usize
        };
        (high - low >= FEWEST_POINTS).then_some(Self {
            draws,
            is_players_first: true,
            range: low..=high,
            length,
            percent: handout.number("bonus"),
        })
    }

    pub fn swap_sides(&mut self) {
        self.is_players_first = !self.is_players_first;
    }

    pub fn script(&self, plan: &Plan) -> Script {
        let picks = |points: &[i64; 2]| {
            [0, 1].map(|draw| {
                let (own, side) = (
                    &self.draws[draw].1,
                    if self.is_players_first {
                        draw
                    } else {
                        1 - draw
                    },
                );
                Pick::face(
                    (points[side] - own.start()) as u32,
                    (own.end() - own.start() + 1) as u32,
                )
            })
        };
        Script {
            turns: plan.points.iter().map(picks).collect(),
            is_ended: plan.is_ended,
        }
    }

    /// Plans arbitrary points well inside the range. Where there is room, they are too high to be taken for a turn's
    /// number.
    fn any(&self, turns: usize, seed: i64, is_ended: bool) -> Plan {
        let (mut chance, high) = (
            JavaRandom::new(seed * 7919 + turns as i64),
            *self.range.end(),
        );
        let low = (self.range.start() + 1).max((high / 3).min(self.length as i64 + 2));
        let mut draw = || {
            let first = i64::from(chance.next_int((high - low) as u32));
            let step = 1 + i64::from(chance.next_int((high - low - 1) as u32));
            [low + first, low + (first + step) % (high - low)]
        };
        Plan {
            points: (0..turns).map(|_| draw()).collect(),
            is_ended,
        }
    }

    /// Plans arbitrary points, and adjusts them until they add up to `totals`. `None` if they cannot.
    fn with_totals(&self, totals: [i64; 2], turns: usize, is_ended: bool) -> Option<Plan> {
        let mut plan = self.any(turns, totals[0] + totals[1], is_ended);
        for (side, total) in totals.into_iter().enumerate() {
            let mut lacking = total - plan.points.iter().map(|points| points[side]).sum::<i64>();
            for (left, points) in (1..=turns as i64)
                .rev()
                .chain([1; MOST_TURNS])
                .zip((0..turns).cycle())
            {
                let own = &mut plan.points[points][side];
                let moved = (*own + lacking / left).clamp(*self.range.start(), *self.range.end());
                (lacking, *own) = (lacking - (moved - *own), moved);
            }
            (lacking == 0).then_some(())?;
        }
        Some(plan)
    }

    pub fn ended_after(&self, turns: usize, seed: i64) -> Plan {
        self.any(turns.min(self.length), seed, true)
    }

    /// Plans a game that the player never ends. It starts with equal points, and then each side gets each end of the
    /// range.
    pub fn longest(&self) -> Plan {
        let (mut plan, low, high) = (
            self.any(MOST_TURNS, 0, false),
            *self.range.start(),
            *self.range.end(),
        );
        plan.points
            .splice(..3, [[high / 2; 2], [low, high], [high, low]]);
        plan.points[3..5].copy_from_slice(&[[high, low + 1], [low + 1, high - 2]]);
        plan
    }

    /// Plans whole games and games that are ended early, both with wide margins and with close ones.
    pub fn every_case(&self) -> Vec<Plan> {
        let (length, high) = (self.length, *self.range.end());
        let mut plans = vec![self.any(length, 1, false), self.any(length, 2, false)];
        let middle = length as i64 * high * 3 / 5;
        for margin in [-2, -1, 0, 1, 2, middle / 4, -middle / 4] {
            plans.extend(self.with_totals([middle + 2 * margin, middle + margin], length, false));
        }
        plans.extend(
            [0, 1, 2, length - 2, length - 1]
                .map(|turns| self.ended_after(turns.min(length - 1), 5)),
        );
        let ended_at = |totals: [i64; 2]| {
            let fewest = (totals[0].max(totals[1]) as u64).div_ceil(high as u64) as usize;
            self.with_totals(totals, (fewest + 1).min(length - 1), true)
        };
        plans.extend(ended_at([high / 3, 100]));
        let most = (length as i64 - 1).min(6) * high * 100 / (100 + self.percent) - 3;
        let computer = (most / 4..=most)
            .rev()
            .find(|&total| self.is_exact(total))
            .unwrap_or(most);
        let even = computer + computer * self.percent / 100;
        plans.extend(
            [-2, -1, 0, 1, 2, 3]
                .into_iter()
                .map(|margin| [even + margin, computer])
                .chain([[computer + 1, computer], [even, computer / 2]])
                .filter_map(ended_at),
        );
        plans
    }

    /// Whether the bonus on `total` is a whole number, however a program computes it with a `double`.
    fn is_exact(&self, total: i64) -> bool {
        let (whole, share) = (
            (total * self.percent / 100) as f64,
            self.percent as f64 / 100.0,
        );
        let factors = [1.0 + share, (100 + self.percent) as f64 / 100.0];
        total * self.percent % 100 == 0
            && total as f64 * share == whole
            && factors
                .iter()
                .all(|factor| total as f64 * factor == total as f64 + whole)
    }

    /// Plans two series: an ended game after a whole one, and whole games after an ended one. The winner changes from
    /// game to game.
    pub fn every_series(&self) -> Vec<Vec<Plan>> {
        let game = |turns: usize, winner: usize, seed| {
            let mut plan = self.any(turns, seed, turns < self.length);
            plan.points.iter_mut().for_each(|points| {
                points[1 - winner] = (points[winner] / 3).max(*self.range.start())
            });
            plan
        };
        let (whole, some) = (self.length, 2.min(self.length - 1));
        vec![
            vec![game(whole, 0, 6), game(some, 1, 7)],
            vec![game(some, 1, 8), game(whole, 0, 9), game(whole, 1, 10)],
        ]
    }
}
