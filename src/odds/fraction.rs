//! Fractions of any size. The wrapper keeps the big-integer crate out of our interface.

use std::fmt;

use dashu_int::UBig;
use dashu_ratio::{RBig, Relaxed};

/// A fraction in lowest terms. It always shows as `a/b`, even `0/1` and `1/1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fraction(RBig);

impl Fraction {
    pub(super) fn new(part: impl Into<UBig>, whole: impl Into<UBig>) -> Self {
        Self(RBig::from_parts(part.into().into(), whole.into()))
    }

    /// The nearest floating-point number.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().value()
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.0.numerator(), self.0.denominator())
    }
}

/// `part / whole` without the search for lowest terms, which is slow. `part` is not 0, so
/// neither is the result, however small.
pub(super) fn ratio(part: &UBig, whole: &UBig) -> f64 {
    Relaxed::from_parts(part.clone().into(), whole.clone())
        .to_f64()
        .value()
        .max(f64::MIN_POSITIVE)
}
