//! A number of points.

use std::fmt;
use std::iter::Sum;

use serde::{Serialize, Serializer};

/// In thousandths, so that 0.1 and 0.2 make 0.3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u64);

impl Points {
    pub const NONE: Self = Self(0);
    pub const ONE: Self = Self(1000);

    pub fn new(points: f64) -> Self {
        Self((points * 1000.0).round() as u64)
    }

    pub fn number(self) -> f64 {
        self.0 as f64 / 1000.0
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.map(|points| points.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 1000 {
            0 => serializer.serialize_u64(self.0 / 1000),
            _ => serializer.serialize_f64(self.number()),
        }
    }
}
