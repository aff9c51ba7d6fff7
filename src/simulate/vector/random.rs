//! The Random Game's kernel.
//!
//! Most games end early, so now and then the others are packed together, and few lanes draw in
//! vain. Packing costs about as much as a turn, and fewer games end as they go on, so it is done
//! after turns 1, 4, 13 and 40.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::Games;
use super::bound::Bound;
use super::generators::Generators;
use super::lanes::{Group, Mask, Vector, WAYS, count, count_in, group_size, in_use};
use crate::games::random::{Rules, Strategy};
use crate::simulate::Tally;

/// Games under way at once: few enough to stay in the fastest cache.
const BATCH: usize = 2048;

#[inline(always)]
pub fn random<S: Simd>(simd: S, rules: Rules, strategy: Strategy, games: Games, tally: &mut Tally) {
    let mut kernel = Referee::new(simd, rules, strategy);
    let mut waiting = Waiting([[0; BATCH]; 4]);
    for mut batch in games.parts(BATCH) {
        for turns in stretches(rules.turns() as usize) {
            let mut kept = 0;
            for (index, group) in batch.parts(group_size::<S>()).enumerate() {
                let (mut chance, mut totals) = match turns.start {
                    0 => (Generators::deal(simd, group.seed), [[kernel.zero; 2]; WAYS]),
                    _ => waiting.load(simd, index * group_size::<S>()),
                };
                let unfinished = kernel.play(turns.clone(), group.count, &mut chance, &mut totals);
                for (way, chosen) in unfinished.into_iter().enumerate() {
                    waiting.store::<S>(kept, chosen, chance.halves(way), totals[way]);
                    kept += count(chosen);
                }
            }
            batch.count = kept;
        }
    }
    let (won, lost) = (kernel.won.reduce_sum(), kernel.lost.reduce_sum());
    tally.add_outcomes(games.count, won as usize, lost as usize);
    let scored = kernel
        .scored
        .iter()
        .map(|games| games.reduce_sum() as usize);
    tally.add_lengths(0, games.count, scored);
}

/// The turns between two packings, counted from 0.
fn stretches(turns: usize) -> impl Iterator<Item = Range<usize>> {
    let ends = |start: usize| 3 * start + 1;
    std::iter::successors(Some(0), move |&start| Some(ends(start)))
        .take_while(move |&start| start < turns)
        .map(move |start| start..ends(start).min(turns))
}

/// The player's total and the computer's.
type Totals<S> = [Vector<S>; 2];

/// Leads are in hundredths of a point, so that the bonus needs no division.
struct Referee<S: Simd> {
    points: Bound,
    /// What one of the computer's points is worth after the bonus.
    with_bonus: i32,
    /// Each strategy plays on while its lead is below a threshold, counting each of the computer's
    /// points at some weight. None ends a game at 0 to 0.
    threshold: i32,
    weight: i32,
    zero: Vector<S>,
    won: Vector<S>,
    lost: Vector<S>,
    /// How many games scored each turn.
    scored: Vec<Vector<S>>,
}

impl<S: Simd> Referee<S> {
    #[inline(always)]
    fn new(simd: S, rules: Rules, strategy: Strategy) -> Self {
        let with_bonus = 100 + rules.bonus_percent() as i32;
        let (threshold, weight) = match strategy {
            Strategy::Best => (1, with_bonus),
            Strategy::Never => (i32::MAX, 100),
            Strategy::Lead(lead) => (100 * lead.get().min(rules.max_total() + 1) as i32, 100),
        };
        let zero = Vector::<S>::splat(simd, 0);
        Self {
            points: Bound::new(rules.max_points() + 1),
            with_bonus,
            threshold,
            weight,
            zero,
            won: zero,
            lost: zero,
            scored: vec![zero; rules.turns() as usize],
        }
    }

    /// Plays `turns` for a group of `games`, counts those that finish, and returns the others.
    #[inline(always)]
    fn play(
        &mut self,
        turns: Range<usize>,
        games: usize,
        chance: &mut Generators<S>,
        totals: &mut Group<Totals<S>>,
    ) -> Group<Mask<S>> {
        let simd = self.zero.token();
        let last_turn = self.scored.len() - 1;
        let mut playing = [Mask::<S>::splat(simd, false); WAYS];
        for (way, playing) in playing.iter_mut().enumerate() {
            *playing = in_use(simd, way, games);
        }
        for turn in turns.clone() {
            let threshold = if turn == last_turn {
                i32::MAX
            } else {
                self.threshold
            };
            let draws = [chance.next(self.points), chance.next(self.points)];
            let mut scored = self.scored[turn];
            for (way, [player, computer]) in totals.iter_mut().enumerate() {
                let scores = playing[way];
                count_in::<S>(&mut scored, scores);
                *player = scores.select(
                    *player + self.points.small_number::<S>(draws[0][way]),
                    *player,
                );
                *computer = scores.select(
                    *computer + self.points.small_number::<S>(draws[1][way]),
                    *computer,
                );
                playing[way] &= (*player * 100 - *computer * self.weight).simd_lt(threshold);
            }
            self.scored[turn] = scored;
        }

        let has_turns_left = Mask::<S>::splat(simd, turns.end <= last_turn);
        for (way, &[player, computer]) in totals.iter().enumerate() {
            let lead =
                player * 100 - playing[way].select(computer * 100, computer * self.with_bonus);
            playing[way] &= has_turns_left;
            let finished = in_use(simd, way, games) & !playing[way];
            count_in::<S>(&mut self.won, finished & lead.simd_gt(0));
            // The bonus is rounded down, so to trail by less than a whole point is a tie.
            count_in::<S>(&mut self.lost, finished & lead.simd_le(-100));
        }
        playing
    }
}

/// The games that wait for their next turn, in four columns: their generators' halves and totals.
#[repr(align(64))]
struct Waiting([[i32; BATCH]; 4]);

impl Waiting {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, first: usize) -> (Generators<S>, Group<Totals<S>>) {
        let lanes = Vector::<S>::LEN;
        let mut chance = Generators::zeros(simd);
        let mut totals = [[Vector::<S>::splat(simd, 0); 2]; WAYS];
        for (way, totals) in totals.iter_mut().enumerate() {
            let mut halves = *totals;
            for (vector, column) in halves.iter_mut().chain(totals).zip(&self.0) {
                *vector = Vector::<S>::from_slice(simd, &column[first + way * lanes..][..lanes]);
            }
            chance.set_halves(way, halves);
        }
        (chance, totals)
    }

    /// Packs the `chosen` games at `first`. That is never beyond where they were loaded from.
    #[inline(always)]
    fn store<S: Simd>(
        &mut self,
        first: usize,
        chosen: Mask<S>,
        [low, high]: [Vector<S>; 2],
        [player, computer]: Totals<S>,
    ) {
        for (vector, column) in [low, high, player, computer].into_iter().zip(&mut self.0) {
            vector
                .compress(chosen)
                .store_slice(&mut column[first..][..Vector::<S>::LEN]);
        }
    }
}
