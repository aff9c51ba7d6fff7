//! The Dice Game's kernel.

use fearless_simd::prelude::*;

use super::Games;
use super::bound::Bound;
use super::generators::Generators;
use super::lanes::{Group, Vector, WAYS, count, count_in, group_size, in_use};
use crate::games::dice::Rules;
use crate::simulate::Tally;

#[inline(always)]
pub fn dice<S: Simd>(simd: S, rules: Rules, games: Games, tally: &mut Tally) {
    let sides = Bound::new(rules.sides());
    let zero = Vector::<S>::splat(simd, 0);
    let (mut won, mut lost) = (zero, zero);
    for group in games.parts(group_size::<S>()) {
        // Java rejects so few rolls that to look once, and then start over, beats looking each time.
        let mut chance = Generators::deal(simd, group.seed);
        let mut margins = [zero; WAYS];
        let mut highest = zero.cast_unsigned();
        for _ in 0..rules.rounds() {
            let rolls = [
                chance.next_unchecked(&mut highest),
                chance.next_unchecked(&mut highest),
            ];
            add_round::<S>(&mut margins, sides, rolls);
        }
        if sides.rejects::<S>(highest).any_true() {
            (chance, margins) = (Generators::deal(simd, group.seed), [zero; WAYS]);
            for _ in 0..rules.rounds() {
                add_round::<S>(
                    &mut margins,
                    sides,
                    [chance.next(sides), chance.next(sides)],
                );
            }
        }

        for (way, margins) in margins.iter().enumerate() {
            let is_game = in_use(simd, way, group.count);
            count_in::<S>(&mut won, is_game & margins.simd_gt(0));
            count_in::<S>(&mut lost, is_game & margins.simd_lt(0));
            for &margin in &margins.as_slice()[..count(is_game)] {
                tally.add_value(margin, 1);
            }
        }
    }
    tally.add_outcomes(
        games.count,
        won.reduce_sum() as usize,
        lost.reduce_sum() as usize,
    );
}

#[inline(always)]
fn add_round<S: Simd>(margins: &mut Group<Vector<S>>, sides: Bound, rolls: [Group<S::u32s>; 2]) {
    let clearly = sides.half_step();
    for (way, margin) in margins.iter_mut().enumerate() {
        let computer = sides.place::<S>(rolls[0][way]);
        let player = sides.place::<S>(rolls[1][way]);
        count_in::<S>(margin, player.simd_gt(computer + clearly));
        *margin += computer.simd_gt(player + clearly).to_vector();
    }
}
