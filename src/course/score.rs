//! The one score, which every format shows.

use std::fmt;

use super::assignment::Assignment;
use super::points::Points;
use super::row::Row;
use crate::check::{Id, Verdict};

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
    /// Only a pass earns points, unless the teacher has set them. Her `adjustment` comes last.
    pub fn of(assignment: &Assignment, marks: &[Row], adjustment: f64) -> Self {
        let musts = || {
            marks
                .iter()
                .filter(|mark| assignment.must_pass.contains(&mark.id))
        };
        let lost = musts().find(|mark| {
            mark.verdict != Verdict::Pass && !mark.is_open() && !mark.has_part_credit()
        });
        let held_by = lost
            .or_else(|| musts().find(|mark| mark.is_open()))
            .map(|mark| mark.id);
        let full = |mark: &Row| assignment.points_of(mark.id);
        let given = |mark: &Row| match (mark.verdict, mark.decision.points) {
            (Verdict::Pass | Verdict::Fail, Some(points)) => Points::new(points),
            (Verdict::Pass, None) => full(mark),
            _ => Points::NONE,
        };
        let earned = |mark: &Row| {
            if held_by.is_none() {
                given(mark)
            } else {
                Points::NONE
            }
        };
        let open = |mark: &Row| match (lost, held_by) {
            (None, _) if mark.is_open() => full(mark),
            (None, Some(_)) => given(mark),
            _ => Points::NONE,
        };
        let (sum, most): (Points, Points) =
            (marks.iter().map(earned).sum(), marks.iter().map(full).sum());
        Self {
            total: Points::new((sum.number() + adjustment).clamp(0.0, most.number())),
            most,
            open: marks.iter().map(open).sum(),
            earned: marks.iter().map(earned).collect(),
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
