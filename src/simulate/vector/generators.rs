//! A `java.util.Random` in each lane of a group of vectors.
//!
//! Few instruction sets multiply 64-bit lanes quickly, so a 48-bit state is kept in two 32-bit
//! ones: its high 32 bits, which are also the draw, and its low 16.

use fearless_simd::prelude::*;

use super::bound::Bound;
use super::lanes::{Group, WAYS};
use crate::chance::{GAMMA, INCREMENT, MIX_LAST_SHIFT, MIX_ROUNDS, MULTIPLIER};

const _: () = assert!(
    cfg!(target_endian = "little"),
    "the high half of a 64-bit lane is taken to be its second"
);

const LOW_BITS: u32 = 16;
const LOW_MASK: u32 = (1 << LOW_BITS) - 1;

/// The low and the high part.
pub type State<S> = [<S as Simd>::u32s; 2];

#[derive(Clone, Copy)]
pub struct Generators<S: Simd>(pub Group<State<S>>);

impl<S: Simd> Generators<S> {
    /// For the first games of `Seed::Split(seed)`.
    #[inline(always)]
    pub fn deal(simd: S, seed: i64) -> Self {
        let steps = S::u64s::from_fn(simd, |lane| GAMMA.wrapping_mul(lane as u64 + 1));
        let mut counters = steps + seed as u64;
        let mut states = [[S::u32s::splat(simd, 0); 2]; WAYS];
        for state in &mut states {
            for half_of_the_games in state.iter_mut() {
                let mut mixed = counters;
                for (shift, factor) in MIX_ROUNDS {
                    mixed = (mixed ^ (mixed >> shift)) * factor;
                }
                *half_of_the_games =
                    ((mixed ^ (mixed >> MIX_LAST_SHIFT) ^ MULTIPLIER) << LOW_BITS).bitcast();
                counters += GAMMA.wrapping_mul(S::u64s::LEN as u64);
            }
            let (low, high) = state[0].deinterleave(state[1]);
            *state = [low >> LOW_BITS, high];
        }
        Self(states)
    }

    /// The draws that Java's `nextInt` would accept for `bound`.
    #[inline(always)]
    pub fn next(&mut self, bound: Bound) -> Group<S::u32s> {
        let mut highest = S::u32s::splat(self.0[0][0].token(), 0);
        self.next_unchecked(&mut highest);
        if bound.rejects::<S>(highest).any_true() {
            *self = self.redrawn(bound);
        }
        self.draws()
    }

    /// The next draws, each with its 31 random bits at the top of its lane. The `highest` of
    /// many tells whether Java would have drawn again for any.
    #[inline(always)]
    pub fn next_unchecked(&mut self, highest: &mut S::u32s) -> Group<S::u32s> {
        for state in &mut self.0 {
            *state = step::<S>(*state);
            *highest = highest.max(state[1]);
        }
        self.draws()
    }

    #[inline(always)]
    fn draws(&self) -> Group<S::u32s> {
        let mut draws = [self.0[0][1]; WAYS];
        for (way, draw) in draws.iter_mut().enumerate() {
            *draw = self.0[way][1];
        }
        draws
    }

    /// Java's rejection loop.
    #[inline(always)]
    fn redrawn(mut self, bound: Bound) -> Self {
        std::hint::cold_path();
        for state in &mut self.0 {
            while let rejected = bound.rejects::<S>(state[1])
                && rejected.any_true()
            {
                let [low, high] = step::<S>(*state);
                *state = [
                    rejected.select(low, state[0]),
                    rejected.select(high, state[1]),
                ];
            }
        }
        self
    }
}

/// `state * MULTIPLIER + INCREMENT` by long multiplication. Overflow drops the bits past 48.
#[inline(always)]
fn step<S: Simd>([low, high]: State<S>) -> State<S> {
    let low_product = low * (MULTIPLIER as u32 & LOW_MASK) + INCREMENT as u32;
    let carried = low * (MULTIPLIER >> LOW_BITS) as u32 + (low_product >> LOW_BITS);
    [low_product & LOW_MASK, high * MULTIPLIER as u32 + carried]
}
