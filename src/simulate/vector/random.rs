//! The Random Game's kernel. Most games end early, so after each turn the others are packed
//! together, and no lane draws in vain.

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
    let points = Bound::new(rules.max_points() + 1);
    let zero = Vector::<S>::splat(simd, 0);
    let (mut won, mut lost) = (zero, zero);
    let mut waiting = Waiting([[0; BATCH]; 4]);
    for mut playing in games.parts(BATCH) {
        // No strategy ends a game at 0 to 0, so each turn is played and then the choice is made.
        for turn in 1..rules.turns() + 1 {
            let choice = Choice::after(turn, rules, strategy);
            let mut kept = 0;
            for (index, group) in playing.parts(group_size::<S>()).enumerate() {
                let (mut chance, mut totals) = match turn {
                    1 => (Generators::deal(simd, group.seed), [[zero; 2]; WAYS]),
                    _ => waiting.load(simd, index * group_size::<S>()),
                };
                let draws = [chance.next(points), chance.next(points)];
                for (way, [player, computer]) in totals.iter_mut().enumerate() {
                    *player += points.small_number::<S>(draws[0][way]);
                    *computer += points.small_number::<S>(draws[1][way]);
                }
                let mut goes_on = [Mask::<S>::splat(simd, false); WAYS];
                for (way, goes_on) in goes_on.iter_mut().enumerate() {
                    let is_game = in_use(simd, way, group.count);
                    *goes_on = is_game & choice.goes_on::<S>(totals[way]);
                    let (wins, loses) = choice.outcome::<S>(totals[way]);
                    count_in::<S>(&mut won, is_game & !*goes_on & wins);
                    count_in::<S>(&mut lost, is_game & !*goes_on & loses);
                }
                for (way, goes_on) in goes_on.into_iter().enumerate() {
                    waiting.store::<S>(kept, goes_on, chance.halves(way), totals[way]);
                    kept += count(goes_on);
                }
            }
            tally.add_value(turn as i32, playing.count - kept);
            playing.count = kept;
        }
    }
    tally.add_outcomes(
        games.count,
        won.reduce_sum() as usize,
        lost.reduce_sum() as usize,
    );
}

/// The player's total and the computer's.
type Totals<S> = [Vector<S>; 2];

/// What happens after a turn, in hundredths of a point so that the bonus needs no division.
struct Choice {
    /// The game goes on while the player leads by less than this,
    threshold: i32,
    /// when each of the computer's points is counted as this much.
    weight: i32,
    /// What each of the computer's points is worth if the game ends.
    worth: i32,
}

impl Choice {
    fn after(turn: u32, rules: Rules, strategy: Strategy) -> Self {
        let with_bonus = 100 + rules.bonus_percent() as i32;
        let (threshold, weight, worth) = match strategy {
            _ if turn == rules.turns() => (i32::MIN, 100, 100),
            Strategy::Best => (1, with_bonus, with_bonus),
            Strategy::Never => (i32::MAX, 100, with_bonus),
            Strategy::Lead(lead) => {
                let lead = lead.get().min(rules.max_total() + 1);
                (100 * lead as i32, 100, with_bonus)
            }
        };
        Self {
            threshold,
            weight,
            worth,
        }
    }

    #[inline(always)]
    fn goes_on<S: Simd>(&self, [player, computer]: Totals<S>) -> Mask<S> {
        (player * 100 - computer * self.weight).simd_lt(self.threshold)
    }

    /// The lanes that win and those that lose. The bonus is rounded down, so to trail by less than
    /// a whole point is a tie.
    #[inline(always)]
    fn outcome<S: Simd>(&self, [player, computer]: Totals<S>) -> (Mask<S>, Mask<S>) {
        let lead = player * 100 - computer * self.worth;
        (lead.simd_gt(0), lead.simd_le(-100))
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
