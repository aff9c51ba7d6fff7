//! The Random Game's kernel.
//!
//! Most games end early, so now and then the others are packed together, and few lanes draw in
//! vain. Packing costs about as much as a turn, and fewer games end as they go on, so it is done
//! after turns 1, 4, 13 and 40.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::Games;
use super::bound::Bound;
use super::generators::{Generators, State};
use super::lanes::{Group, Mask, Vector, WAYS, count, count_in, group_size, in_use, store_chosen};
use crate::games::random::{Rules, Strategy};
use crate::simulate::Tally;

/// Games under way at once: few enough to stay in the fastest cache.
const BATCH: usize = 2048;

#[inline(always)]
pub fn random<S: Simd>(simd: S, rules: Rules, strategy: Strategy, games: Games, tally: &mut Tally) {
    // Java rejects so few draws that to look once, and then start over, beats looking each time.
    let mut referee = played::<S, false>(simd, rules, strategy, games);
    if referee.points.rejects::<S>(referee.highest).any_true() {
        referee = played::<S, true>(simd, rules, strategy, games);
    }
    let (won, lost) = (referee.won.reduce_sum(), referee.lost.reduce_sum());
    tally.add_outcomes(games.count, won as usize, lost as usize);
    let scored = referee
        .scored
        .iter()
        .map(|games| games.reduce_sum() as usize);
    tally.add_lengths(0, games.count, scored);
}

#[inline(always)]
fn played<S: Simd, const IS_CAREFUL: bool>(
    simd: S,
    rules: Rules,
    strategy: Strategy,
    games: Games,
) -> Referee<S> {
    let mut referee = Referee::new(simd, rules, strategy);
    let mut waiting = Waiting([[0; BATCH]; 4]);
    for mut batch in games.parts(BATCH) {
        for turns in stretches(rules.turns() as usize) {
            let mut kept = 0;
            for (index, group) in batch.parts(group_size::<S>()).enumerate() {
                let (mut chance, mut totals) = match turns.start {
                    0 => (
                        Generators::deal(simd, group.seed),
                        [[referee.zero; 2]; WAYS],
                    ),
                    _ => waiting.load(simd, index * group_size::<S>()),
                };
                let unfinished = referee.play::<IS_CAREFUL>(
                    turns.clone(),
                    group.count,
                    &mut chance,
                    &mut totals,
                );
                // After the last turn, no game is left to pack.
                if turns.end == rules.turns() as usize {
                    continue;
                }
                for (way, &chosen) in unfinished.iter().enumerate() {
                    waiting.store::<S>(kept, chosen, chance.0[way], totals[way]);
                    kept += count(chosen);
                }
            }
            batch.count = kept;
        }
    }
    referee
}

/// The turns between two packings, counted from 0.
fn stretches(turns: usize) -> impl Iterator<Item = Range<usize>> {
    let ends = |start: usize| 3 * start + 1;
    std::iter::successors(Some(0), move |&start| Some(ends(start)))
        .take_while(move |&start| start < turns)
        .map(move |start| start..ends(start).min(turns))
}

/// The player's points and the computer's.
type Totals<S> = [Vector<S>; 2];

/// The player's lead in hundredths of a point, which need no division.
#[inline(always)]
fn lead<S: Simd>([player, computer]: Totals<S>, worth_of_computers_point: Vector<S>) -> Vector<S> {
    player * 100 - computer * worth_of_computers_point
}

struct Referee<S: Simd> {
    points: Bound,
    /// What a point of the computer's is worth with its bonus, in hundredths.
    with_bonus: i32,
    /// The player ends a game at a [`lead`] of `ends_at`, where that point is worth `feared`.
    /// No strategy ends one at 0 to 0.
    ends_at: i32,
    feared: i32,
    zero: Vector<S>,
    highest: S::u32s,
    won: Vector<S>,
    lost: Vector<S>,
    /// How many games scored each turn.
    scored: Vec<Vector<S>>,
}

impl<S: Simd> Referee<S> {
    #[inline(always)]
    fn new(simd: S, rules: Rules, strategy: Strategy) -> Self {
        let with_bonus = 100 + rules.bonus_percent() as i32;
        let (ends_at, feared) = match strategy {
            Strategy::Best => (1, with_bonus),
            Strategy::Never => (i32::MAX, 100),
            Strategy::Lead(points) => (
                100_i32.saturating_mul(points.get().try_into().unwrap_or(i32::MAX)),
                100,
            ),
        };
        let zero = Vector::<S>::splat(simd, 0);
        Self {
            points: Bound::new(rules.max_points() + 1),
            with_bonus,
            ends_at,
            feared,
            zero,
            highest: zero.cast_unsigned(),
            won: zero,
            lost: zero,
            scored: vec![zero; rules.turns() as usize],
        }
    }

    /// Plays `turns` for a group of `games`, counts those that finish, and returns the others.
    #[inline(always)]
    fn play<const IS_CAREFUL: bool>(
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
        let is_game = playing;
        let mut highest = self.highest;
        for turn in turns.clone() {
            let ends_at = if turn == last_turn {
                i32::MAX
            } else {
                self.ends_at
            };
            let draws = match IS_CAREFUL {
                true => [chance.next(self.points), chance.next(self.points)],
                false => [
                    chance.next_unchecked(&mut highest),
                    chance.next_unchecked(&mut highest),
                ],
            };
            let mut scored = self.scored[turn];
            for (way, totals) in totals.iter_mut().enumerate() {
                count_in::<S>(&mut scored, playing[way]);
                for (side, total) in totals.iter_mut().enumerate() {
                    let draw = draws[side][way];
                    *total += self.points.small_number::<S>(draw, playing[way]);
                }
                playing[way] &=
                    lead::<S>(*totals, Vector::<S>::splat(simd, self.feared)).simd_lt(ends_at);
            }
            self.scored[turn] = scored;
        }

        self.highest = highest;

        let has_turns_left = Mask::<S>::splat(simd, turns.end <= last_turn);
        for (way, &totals) in totals.iter().enumerate() {
            let worth = playing[way].select(
                Vector::<S>::splat(simd, 100),
                Vector::<S>::splat(simd, self.with_bonus),
            );
            let lead = lead::<S>(totals, worth);
            // The bonus is rounded down, so to trail by less than a whole point is a tie.
            let (won, lost) = (lead.simd_gt(0), lead.simd_lt(-99));
            playing[way] &= has_turns_left;
            let finished = is_game[way] & !playing[way];
            count_in::<S>(&mut self.won, finished & won);
            count_in::<S>(&mut self.lost, finished & lost);
        }
        playing
    }
}

/// The games that wait for their next turn, in four columns: their generators' parts and totals.
#[repr(align(64))]
struct Waiting([[i32; BATCH]; 4]);

impl Waiting {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, first: usize) -> (Generators<S>, Group<Totals<S>>) {
        let lanes = Vector::<S>::LEN;
        let mut chance = Generators([[S::u32s::splat(simd, 0); 2]; WAYS]);
        let mut totals = [[Vector::<S>::splat(simd, 0); 2]; WAYS];
        for (way, totals) in totals.iter_mut().enumerate() {
            let mut vectors = [totals[0]; 4];
            for (part, column) in self.0.iter().enumerate() {
                vectors[part] =
                    Vector::<S>::from_slice(simd, &column[first + way * lanes..][..lanes]);
            }
            let [low, high, player, computer] = vectors;
            chance.0[way] = [low.cast_unsigned(), high.cast_unsigned()];
            *totals = [player, computer];
        }
        (chance, totals)
    }

    /// Packs the `chosen` games at `first`. That is never beyond where they were loaded from.
    #[inline(always)]
    fn store<S: Simd>(
        &mut self,
        first: usize,
        chosen: Mask<S>,
        [low, high]: State<S>,
        [player, computer]: Totals<S>,
    ) {
        let vectors = [low.cast_signed(), high.cast_signed(), player, computer];
        for (part, column) in self.0.iter_mut().enumerate() {
            store_chosen::<S>(
                vectors[part],
                chosen,
                &mut column[first..][..Vector::<S>::LEN],
            );
        }
    }
}
