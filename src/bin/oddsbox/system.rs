//! The two things that the shared code cannot find for itself: a fresh seed, and the time.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

pub fn fresh_seed() -> Result<i64> {
    getrandom::u64()
        .map(u64::cast_signed)
        .map_err(|error| anyhow!("the system gives no random seed ({error}). Use --seed"))
}

/// Tells the time since this call.
pub fn stopwatch() -> impl Fn() -> Duration + Copy {
    let start = Instant::now();
    move || start.elapsed()
}
