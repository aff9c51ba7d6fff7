//! The instruction sets that the kernels are compiled for.

use fearless_simd::Level;

/// An instruction set for the vector kernels. All give the same counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kernel {
    /// The portable path: only what every CPU of the platform has, Arm's included.
    Scalar,
    /// AVX2.
    Avx2,
    /// AVX-512, as Intel's CPUs have it from Ice Lake on and AMD's from Zen 4 on.
    Avx512,
    /// SSE4.2, for an x86 CPU without AVX2.
    Sse42,
}

/// This CPU lacks the instructions of a [`Kernel`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the {} kernel needs {}; this CPU's fastest kernel is {}",
    .0.name(),
    .0.needs(),
    Kernel::fastest().name()
)]
pub struct KernelUnavailable(Kernel);

impl Kernel {
    /// Every kernel, slowest first.
    pub const ALL: &[Self] = &[Self::Scalar, Self::Sse42, Self::Avx2, Self::Avx512];

    /// The fastest that this CPU can run.
    pub fn fastest() -> Self {
        let available = Self::ALL.iter().rfind(|kernel| kernel.level().is_ok());
        *available.unwrap_or(&Self::Scalar)
    }

    /// `scalar`, `sse4.2`, `avx2` or `avx512`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Scalar => "scalar",
            Self::Sse42 => "sse4.2",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        }
    }

    fn needs(self) -> &'static str {
        match self {
            Self::Scalar => "nothing",
            Self::Sse42 => "an x86 CPU with SSE4.2",
            Self::Avx2 => "an x86 CPU with AVX2",
            // Earlier Xeons list AVX-512 too, but lack parts that `fearless_simd` asks for.
            Self::Avx512 => "the AVX-512 of Intel's Ice Lake, AMD's Zen 4 or later",
        }
    }

    pub(super) fn level(self) -> Result<Level, KernelUnavailable> {
        let level = match self {
            Self::Scalar => Some(Level::baseline()),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse42 => Level::new().as_sse4_2().map(Level::Sse4_2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => Level::new().as_avx2().map(Level::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512 => Level::new().as_avx512().map(Level::Avx512),
            #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
            Self::Sse42 | Self::Avx2 | Self::Avx512 => None,
        };
        level.ok_or(KernelUnavailable(self))
    }
}
