//! From random bits to a number below a bound, as `nextInt` does it, but without the division
//! that vectors do not have.

use fearless_simd::prelude::*;

use super::lanes::{Mask, Vector};
use crate::chance::accepted_below;

/// A bound of 2 or more, prepared once for many draws. Its methods take the 31 random bits of a
/// draw at the top of 32.
#[derive(Clone, Copy)]
pub struct Bound {
    value: u32,
    highest_accepted: i32,
    /// 2^(32 + log) / value, rounded up.
    reciprocal: u32,
    log: u32,
    /// What a draw, and its top half once more, add to its place.
    all_weight: u32,
    top_weight: u32,
    /// Java takes a power of two from the draw's top bits: the rest is masked, and not rounded up.
    place_mask: u32,
    rounding: u32,
}

impl Bound {
    pub fn new(value: u32) -> Self {
        let log = value.ilog2();
        let scaled = |power: u32| (1_u64 << power).div_ceil(value.into()) as u32;
        let (all_weight, top_weight, place_mask, rounding) = if value.is_power_of_two() {
            (0, 1 << 16, u32::MAX << (32 - log), 0)
        } else {
            (
                scaled(31),
                scaled(47).wrapping_sub(scaled(31) << 16),
                u32::MAX,
                value,
            )
        };
        Self {
            value,
            highest_accepted: (accepted_below(value) - 1) as i32,
            reciprocal: scaled(32 + log),
            log,
            all_weight,
            top_weight,
            place_mask,
            rounding,
        }
    }

    #[inline(always)]
    pub fn rejects<S: Simd>(self, draw: S::u32s) -> S::mask32s {
        (draw >> 1).cast_signed().simd_gt(self.highest_accepted)
    }

    /// The number that Java draws, by Granlund and Montgomery's method: a 32-bit reciprocal gives
    /// the exact quotient of every 31-bit number.
    #[inline(always)]
    pub fn number<S: Simd>(self, draw: S::u32s) -> Vector<S> {
        if self.value.is_power_of_two() {
            return (draw >> (32 - self.log)).cast_signed();
        }
        let bits = draw >> 1;
        let (first, second) = bits.widening_mul(self.reciprocal);
        let quotient = (first >> 32).narrow(second >> 32) >> self.log;
        (bits - quotient * self.value).cast_signed()
    }

    /// The same in half the steps, for a bound below 1,024. Lanes that are not `wanted` get 0.
    #[inline(always)]
    pub fn small_number<S: Simd>(self, draw: S::u32s, wanted: Mask<S>) -> Vector<S> {
        // The place's top 15 bits, rounded up. Seeing that both factors are small, the compiler
        // picks a faster multiplication.
        let value = wanted.to_vector().cast_unsigned() & (self.value & 1023);
        (((self.rough_place::<S>(draw) >> 17) * value + self.rounding) >> 15).cast_signed()
    }

    /// `number / bound` as a part of 2^32, for a bound below 1,024: enough to compare two draws.
    ///
    /// That is the fractional part of `bits / bound`, and overflow drops the whole part. The two
    /// halves of the bits each have a weight that is rounded up by less than 1, so the result is
    /// too high by less than 2^17, which is far less than [`Self::half_step`].
    #[inline(always)]
    pub fn place<S: Simd>(self, draw: S::u32s) -> S::u32s {
        self.rough_place::<S>(draw & !1) & self.place_mask
    }

    /// The draw's last bit, which is none of the 31, adds half a step: too little to change the number.
    #[inline(always)]
    fn rough_place<S: Simd>(self, draw: S::u32s) -> S::u32s {
        draw * self.all_weight + (draw >> 16) * self.top_weight
    }

    /// Half the distance between the places of neighbouring numbers.
    #[inline(always)]
    pub fn half_step(self) -> u32 {
        (1 << 31) / self.value
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    /// The rounding errors are largest where a half of the bits is, and matter most beside a multiple.
    fn check<S: Simd>(simd: S, value: u32) {
        let bound = Bound::new(value);
        let starts = [0, 0xFFFF, 0x7FFF_0000, 0x7FFF_FFFF].map(|bits| bits / value * value);
        let offsets = [-1, 0, 1, value as i32 / 2];
        for (start, offset) in starts
            .into_iter()
            .flat_map(|start| offsets.map(|offset| (start, offset)))
        {
            let bits = start.wrapping_add_signed(offset) & 0x7FFF_FFFF;
            let expected = match value.is_power_of_two() {
                true => ((u64::from(value) * u64::from(bits)) >> 31) as i32,
                false => (bits % value) as i32,
            };
            // The first lane has the bit below the 31 set, and the second has it clear.
            let draw = S::u32s::from_fn(simd, |lane| bits << 1 | u32::from(lane == 0));
            assert_eq!(
                bound.number::<S>(draw).as_slice()[..2],
                [expected; 2],
                "{bits} by {value}"
            );
            if value < 1024 {
                for (is_wanted, expected) in [(true, expected), (false, 0)] {
                    let numbers = bound.small_number::<S>(draw, Mask::<S>::splat(simd, is_wanted));
                    assert_eq!(numbers.as_slice()[..2], [expected; 2], "{bits} by {value}");
                }
            }
        }
    }

    #[test]
    fn every_small_bound_and_some_large_ones_divide_exactly() {
        let large = (10..30).flat_map(|power| [(1 << power) - 1, 1 << power, (1 << power) + 1]);
        for value in (2..1024).chain(large).chain([1_000_000_001]) {
            dispatch!(Level::baseline(), simd => check(simd, value));
        }
    }
}
