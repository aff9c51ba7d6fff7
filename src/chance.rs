//! The generator, bit for bit `java.util.Random`, and the two ways to seed it.
//!
//! What a seed produces never changes from one release to the next.

// A linear congruential generator with 48 bits of state.
pub(crate) const MULTIPLIER: u64 = 0x5_DEEC_E66D;
pub(crate) const INCREMENT: u64 = 11;
const STATE_MASK: u64 = (1 << 48) - 1;

// SplitMix64, the algorithm of `java.util.SplittableRandom`: a counter that steps by `GAMMA`,
// scrambled by two rounds of shift and multiply and a last shift.
pub(crate) const GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;
pub(crate) const MIX_ROUNDS: [(u32, u64); 2] =
    [(30, 0xBF58_476D_1CE4_E5B9), (27, 0x94D0_49BB_1331_11EB)];
pub(crate) const MIX_LAST_SHIFT: u32 = 31;

/// The numbers that `java.util.Random` gives.
///
/// ```
/// let mut chance = oddsbox::chance::JavaRandom::new(500);
/// assert_eq!(chance.next_int(20_000), 13_695);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JavaRandom {
    state: u64,
}

impl JavaRandom {
    /// Java's `new Random(seed)`.
    pub fn new(seed: i64) -> Self {
        let state = (seed as u64 ^ MULTIPLIER) & STATE_MASK;
        Self { state }
    }

    /// Java's `nextInt(bound)`: a number from 0 to `bound - 1`, each as likely as the others.
    ///
    /// # Panics
    ///
    /// Where Java throws: if `bound` is 0 or does not fit an `int`.
    pub fn next_int(&mut self, bound: u32) -> u32 {
        assert!(
            (1..1 << 31).contains(&bound),
            "the bound must be a positive Java int"
        );
        if bound.is_power_of_two() {
            // The high bits of such a generator are more random than the low ones.
            return self.next_bits() >> (31 - bound.ilog2());
        }
        loop {
            let bits = self.next_bits();
            if bits < accepted_below(bound) {
                return bits % bound;
            }
        }
    }

    /// Java's `next(31)`.
    fn next_bits(&mut self) -> u32 {
        self.state = self.state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT) & STATE_MASK;
        (self.state >> 17) as u32
    }
}

/// Where the last, incomplete run of `bound` values starts among the 31-bit numbers. Java rejects
/// a draw from that run, which would favour the small remainders.
pub(crate) fn accepted_below(bound: u32) -> u32 {
    (1 << 31) / bound * bound
}

/// What deals one game and, through [`Seed::next`], the games after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seed {
    /// `--seed S`: each game has its own `new Random(x)`, x being the next value of
    /// `new SplittableRandom(S).nextLong()`. Neighbouring seeds give unrelated games.
    Split(i64),
    /// `--java-seed S`: one `new Random(S)` for all games, as in a student's program.
    Java(i64),
}

impl Seed {
    /// The generator for this seed's first game.
    pub fn generator(self) -> JavaRandom {
        match self {
            Self::Java(seed) => JavaRandom::new(seed),
            Self::Split(seed) => {
                let mut mixed = (seed as u64).wrapping_add(GAMMA);
                for (shift, factor) in MIX_ROUNDS {
                    mixed = (mixed ^ (mixed >> shift)).wrapping_mul(factor);
                }
                JavaRandom::new((mixed ^ (mixed >> MIX_LAST_SHIFT)) as i64)
            }
        }
    }

    /// The seed whose first game is this seed's second, given the generator as the first left it.
    #[must_use]
    pub fn next(self, used: &JavaRandom) -> Self {
        match self {
            Self::Split(seed) => Self::Split(split_seed_of_game(seed, 1)),
            Self::Java(_) => Self::Java((used.state ^ MULTIPLIER) as i64),
        }
    }
}

/// The split seed whose first game is game `index`, counted from 0, of this one.
#[inline]
pub(crate) fn split_seed_of_game(seed: i64, index: u64) -> i64 {
    seed.wrapping_add_unsigned(index.wrapping_mul(GAMMA))
}
