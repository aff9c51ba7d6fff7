//! The one score, which every format shows.

use std::fmt;
use std::iter::Sum;

use serde::{Serialize, Serializer};

use super::assignment::Assignment;
use super::row::Row;
use crate::check::{Id, Verdict};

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

#[derive(Clone, Debug)]
pub struct Score {
    /// For each mark.
    pub earned: Vec<Points>,
    pub total: Points,
    pub most: Points,
    /// What a person's look may still add.
    pub open: Points,
    /// The requirement that must pass and does not, which keeps the total at 0.
    pub held_by: Option<Id>,
}

impl Score {
    /// Only a pass earns points.
    pub fn of(assignment: &Assignment, marks: &[Row]) -> Self {
        let musts = || {
            marks
                .iter()
                .filter(|mark| assignment.must_pass.contains(&mark.id))
        };
        let lost = musts().find(|mark| mark.verdict != Verdict::Pass && !mark.is_open());
        let held_by = lost
            .or_else(|| musts().find(|mark| mark.is_open()))
            .map(|mark| mark.id);
        let points_if = |holds: bool, mark: &Row| {
            if holds {
                assignment.points_of(mark.id)
            } else {
                Points::NONE
            }
        };
        let earns = |mark: &Row| mark.verdict == Verdict::Pass && held_by.is_none();
        let may_earn = |mark: &Row| {
            lost.is_none() && (mark.is_open() || mark.verdict == Verdict::Pass && !earns(mark))
        };
        let earned: Vec<Points> = marks
            .iter()
            .map(|mark| points_if(earns(mark), mark))
            .collect();
        Self {
            total: earned.iter().copied().sum(),
            most: marks.iter().map(|mark| points_if(true, mark)).sum(),
            open: marks
                .iter()
                .map(|mark| points_if(may_earn(mark), mark))
                .sum(),
            earned,
            held_by,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} points", self.total, self.most)?;
        if let Some(id) = self.held_by {
            write!(f, ", because {id} must pass")?;
        }
        match self.open {
            Points::NONE => Ok(()),
            open => write!(f, "; {open} open until a person has looked"),
        }
    }
}
