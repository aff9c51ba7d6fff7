//! Vectors with one game in each lane.

use fearless_simd::prelude::*;

/// As many 32-bit lanes as the instruction set has: 16, 8 or 4.
pub type Vector<S> = <S as Simd>::i32s;
pub type Mask<S> = <S as Simd>::mask32s;

/// Vectors that are played side by side. One alone would keep the CPU waiting for its own results.
pub const WAYS: usize = 4;
pub type Group<V> = [V; WAYS];

/// How many games a group holds.
pub const fn group_size<S: Simd>() -> usize {
    WAYS * Vector::<S>::LEN
}

/// The lanes of a group's vector `way` that hold one of its first `games` games.
#[inline(always)]
pub fn in_use<S: Simd>(simd: S, way: usize, games: usize) -> Mask<S> {
    let first = way * Vector::<S>::LEN;
    Vector::<S>::from_fn(simd, |lane| (first + lane) as i32).simd_lt(games as i32)
}

#[inline(always)]
pub fn count<S: Simd>(mask: impl SimdMask<S>) -> usize {
    mask.to_bitmask().count_ones() as usize
}

/// Adds 1 to the lanes of `counts` that `mask` picks.
#[inline(always)]
pub fn count_in<S: Simd>(counts: &mut Vector<S>, mask: Mask<S>) {
    *counts = mask.select(*counts + 1, *counts);
}
