//! From random bits to a number below a bound, as `nextInt` does it, but without the division
//! that vectors do not have.

use fearless_simd::prelude::*;

use super::lanes::Vector;
use crate::chance::accepted_below;

/// A bound of 2 or more, prepared once for many draws. Its methods take the 31 random bits of a
/// draw at the top of 32.
#[derive(Clone, Copy)]
pub struct Bound {
    value: u32,
    pub highest_accepted: u32,
    /// 2^(32 + log) / value, rounded up.
    reciprocal: u32,
    log: u32,
    /// What a draw's bits, and the top few of them once more, add to its place.
    all_weight: u32,
    top_weight: u32,
    top_shift: u32,
}

impl Bound {
    pub fn new(value: u32) -> Self {
        let log = value.ilog2();
        let scaled = |power: u32| (1_u64 << power).div_ceil(value.into()) as u32;
        let (all_weight, top_weight, top_shift) = if value.is_power_of_two() {
            (0, scaled(32), 32 - log)
        } else {
            (scaled(32), scaled(48).wrapping_sub(scaled(32) << 16), 17)
        };
        Self {
            value,
            highest_accepted: (accepted_below(value) << 1).wrapping_sub(1),
            reciprocal: scaled(32 + log),
            log,
            all_weight,
            top_weight,
            top_shift,
        }
    }

    /// The number that Java draws, by Granlund and Montgomery's method: a 32-bit reciprocal gives
    /// the exact quotient of every 31-bit number.
    #[inline(always)]
    pub fn number<S: Simd>(self, draw: S::u32s) -> Vector<S> {
        if self.value.is_power_of_two() {
            return (draw >> self.top_shift).cast_signed();
        }
        let bits = draw >> 1;
        let (first, second) = bits.widening_mul(self.reciprocal);
        let quotient = (first >> 32).narrow(second >> 32) >> self.log;
        (bits - quotient * self.value).cast_signed()
    }

    /// The same in half the steps, for a bound below 1,024.
    #[inline(always)]
    pub fn small_number<S: Simd>(self, draw: S::u32s) -> Vector<S> {
        // Dropping ten bits, rounded up, makes room for the product.
        ((((self.place::<S>(draw) >> 10) + 1) * self.value) >> 22).cast_signed()
    }

    /// `number / bound` as a part of 2^32, for a bound below 1,024: enough to compare two draws.
    ///
    /// That is the fractional part of `bits / bound`, and overflow drops the whole part. The two
    /// halves of the bits each have a weight that is rounded up by less than 1, so the result is
    /// too high by less than 2^17, which is far less than [`Self::half_step`].
    #[inline(always)]
    pub fn place<S: Simd>(self, draw: S::u32s) -> S::u32s {
        (draw >> 1) * self.all_weight + (draw >> self.top_shift) * self.top_weight
    }

    /// Half the distance between the places of neighbouring numbers.
    pub fn half_step(self) -> u32 {
        (1 << 31) / self.value
    }
}
