//! A `java.util.Random` in each lane of a group of vectors.

use fearless_simd::prelude::*;

use super::bound::Bound;
use super::lanes::{Group, Vector, WAYS};
use crate::chance::{GAMMA, INCREMENT, MIX_LAST_SHIFT, MIX_ROUNDS, MULTIPLIER};

const _: () = assert!(
    cfg!(target_endian = "little"),
    "the high half of a state is taken to be its second"
);

/// The 48-bit states sit at the top of 64-bit lanes, where overflow does the masking for free.
const SPARE_BITS: u32 = 16;

#[derive(Clone, Copy)]
pub struct Generators<S: Simd> {
    /// Two vectors of states hold the games of one vector of draws.
    states: Group<[S::u64s; 2]>,
    /// Of all draws since the last check for rejection.
    highest: S::u32s,
}

impl<S: Simd> Generators<S> {
    #[inline(always)]
    pub fn zeros(simd: S) -> Self {
        Self {
            states: [[S::u64s::splat(simd, 0); 2]; WAYS],
            highest: S::u32s::splat(simd, 0),
        }
    }

    /// For the first games of `Seed::Split(seed)`.
    #[inline(always)]
    pub fn deal(simd: S, seed: i64) -> Self {
        let steps = S::u64s::from_fn(simd, |lane| GAMMA.wrapping_mul(lane as u64 + 1));
        let mut counters = steps + seed as u64;
        let mut dealt = Self::zeros(simd);
        for state in dealt.states.as_flattened_mut() {
            let mut mixed = counters;
            for (shift, factor) in MIX_ROUNDS {
                mixed = (mixed ^ (mixed >> shift)) * factor;
            }
            *state = (mixed ^ (mixed >> MIX_LAST_SHIFT) ^ MULTIPLIER) << SPARE_BITS;
            counters += GAMMA.wrapping_mul(S::u64s::LEN as u64);
        }
        dealt
    }

    /// The draws that Java's `nextInt` would accept for `bound`.
    #[inline(always)]
    pub fn next(&mut self, bound: Bound) -> Group<S::u32s> {
        self.next_unchecked();
        if self.should_have_rejected(bound) {
            self.states = redrawn::<S>(self.states, bound);
        }
        self.highest = S::u32s::splat(self.highest.token(), 0);
        self.draws()
    }

    /// The next draws, accepted or not. Each has its 31 random bits at the top of its lane.
    #[inline(always)]
    pub fn next_unchecked(&mut self) -> Group<S::u32s> {
        for state in self.states.as_flattened_mut() {
            *state = *state * MULTIPLIER + (INCREMENT << SPARE_BITS);
        }
        let [a, b, c, d] = self.draws();
        self.highest = self.highest.max(a.max(b).max(c.max(d)));
        [a, b, c, d]
    }

    /// Whether Java would have rejected any of the unchecked draws.
    #[inline(always)]
    pub fn should_have_rejected(&self, bound: Bound) -> bool {
        self.highest.simd_gt(bound.highest_accepted).any_true()
    }

    #[inline(always)]
    fn draws(&self) -> Group<S::u32s> {
        let mut draws = [self.highest; WAYS];
        for (way, draw) in draws.iter_mut().enumerate() {
            *draw = self.halves(way)[1].cast_unsigned();
        }
        draws
    }

    /// The low and the high halves of the states, in the lanes of their games.
    #[inline(always)]
    pub fn halves(&self, way: usize) -> [Vector<S>; 2] {
        let [first, second] = self.states[way];
        let (first, second): (Vector<S>, Vector<S>) = (first.bitcast(), second.bitcast());
        first.deinterleave(second).into()
    }

    #[inline(always)]
    pub fn set_halves(&mut self, way: usize, [low, high]: [Vector<S>; 2]) {
        let (first, second) = low.interleave(high);
        self.states[way] = [first.bitcast(), second.bitcast()];
    }
}

/// Java's rejection loop, lane by lane.
#[cold]
#[inline(never)]
fn redrawn<S: Simd>(mut states: Group<[S::u64s; 2]>, bound: Bound) -> Group<[S::u64s; 2]> {
    for state in states
        .as_flattened_mut()
        .iter_mut()
        .flat_map(SimdBase::as_mut_slice)
    {
        while (*state >> 32) as u32 > bound.highest_accepted {
            *state = state
                .wrapping_mul(MULTIPLIER)
                .wrapping_add(INCREMENT << SPARE_BITS);
        }
    }
    states
}
