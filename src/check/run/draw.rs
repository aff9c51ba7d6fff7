//! A call for chance, and the value that oddsbox picks for it.

use std::fmt;

use serde::Deserialize;

/// How near a fraction comes to 0 and to 1. The ends themselves give faces that no real run shows.
const HAIR: f64 = 1e-7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Draw {
    Whole {
        low: i64,
        end: i64,
    },
    /// Any `int` or `long`, so half of them negative.
    Any,
    Fraction,
}

/// A place among the `faces` that a draw should have: 2.5 is the middle of the third.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pick {
    pub place: f64,
    pub faces: u32,
}

impl Pick {
    pub fn face(index: impl Into<f64>, faces: u32) -> Self {
        Self {
            place: index.into() + 0.5,
            faces,
        }
    }

    pub fn bottom(faces: u32) -> Self {
        Self { place: 0.0, faces }
    }

    /// Picks a negative number, which only a draw that [`Draw::is_signed`] can give.
    pub fn below_zero(distance: u32, faces: u32) -> Self {
        Self {
            place: -f64::from(distance),
            faces,
        }
    }

    pub fn top(faces: u32) -> Self {
        Self {
            place: f64::INFINITY,
            faces,
        }
    }
}

impl Draw {
    /// How many values the draw can have, if the call gives it bounds.
    pub fn size(self) -> Option<i64> {
        match self {
            Self::Whole { low, end } => Some(end.saturating_sub(low)),
            Self::Any | Self::Fraction => None,
        }
    }

    /// Whether the draw seems only to vary a message, because it has fewer than half as many values as `faces`.
    pub fn is_for_variety(self, faces: u32) -> bool {
        self.size()
            .is_some_and(|size| size < i64::from(faces.div_ceil(2)))
    }

    /// Whether the draw reaches far below zero. A program makes faces of such a draw with `%`, which keeps the sign.
    pub fn is_signed(self, faces: u32) -> bool {
        match self {
            Self::Whole { low, end } => low < -i64::from(faces) && end > faces.into(),
            Self::Any => true,
            Self::Fraction => false,
        }
    }

    /// Which of the draw's values the `pick` stands for, counted from 0.
    pub fn face(self, pick: Pick) -> i64 {
        let count = match self {
            Self::Fraction => pick.faces.into(),
            _ => self
                .size()
                .filter(|_| !self.is_signed(pick.faces))
                .unwrap_or(2 * i64::from(pick.faces)),
        };
        (pick.place as i64).min(count - 1)
    }

    /// The number that the call returns for this `pick`, as text for the Java host to parse.
    pub fn value(self, pick: Pick) -> String {
        match self {
            Self::Whole { low, .. } if !self.is_signed(pick.faces) => {
                low.saturating_add(self.face(pick)).to_string()
            }
            Self::Whole { .. } | Self::Any => self.face(pick).to_string(),
            Self::Fraction => (pick.place / f64::from(pick.faces))
                .clamp(HAIR, 1.0 - HAIR)
                .to_string(),
        }
    }
}

impl fmt::Display for Draw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole { low: 0, end } => write!(f, "nextInt({end})"),
            Self::Whole { low, end } => write!(f, "nextInt({low}, {end})"),
            Self::Any => write!(f, "nextInt()"),
            Self::Fraction => write!(f, "Math.random()"),
        }
    }
}
