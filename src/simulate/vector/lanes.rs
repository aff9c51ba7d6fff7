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
    // A picked lane of a mask is -1.
    *counts -= mask.to_vector();
}

/// Writes the `chosen` lanes to the start of `slots`, of which there is one for each lane.
#[inline(always)]
pub fn store_chosen<S: Simd>(vector: Vector<S>, chosen: Mask<S>, slots: &mut [i32]) {
    // SSE2 has no shuffle by a table, and the library's stand-in goes byte by byte.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let fearless_simd::Level::Sse2(_) = vector.token().level() {
        let (bits, mut next) = (chosen.to_bitmask(), 0);
        for (lane, &value) in vector.as_slice().iter().enumerate() {
            slots[next] = value;
            next += (bits >> lane & 1) as usize;
        }
        return;
    }
    vector.compress(chosen).store_slice(slots);
}
