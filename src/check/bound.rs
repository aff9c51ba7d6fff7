//! Whether a draw gives a range of numbers: a die's faces, the secrets, or a turn's points.

use std::ops::RangeInclusive;

use super::finding::{Finding, Judged, fail, unsure};
use super::run::Pick;
use super::run::{Draw, Source};

/// Of a larger range, only the ends are tried.
const MOST_TRIED: u32 = 128;

/// What the program made of a pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Value(i64),
    /// It did not like it, and drew again.
    Redrawn,
    Unknown,
}

impl Seen {
    pub fn value(self) -> Option<i64> {
        match self {
            Self::Value(value) => Some(value),
            Self::Redrawn | Self::Unknown => None,
        }
    }
}

pub struct Bound {
    /// As in "A die goes from 0 to 11".
    pub subject: &'static str,
    pub low: i64,
    pub high: i64,
}

impl Bound {
    pub fn faces(&self) -> u32 {
        (self.high - self.low + 1) as u32
    }

    /// The least and the most that the program makes of a `kind` of draw, if both can be seen.
    pub fn range_of(&self, kind: Draw, see: &dyn Fn(Pick) -> Seen) -> Option<RangeInclusive<i64>> {
        let faces = self.faces();
        let span = |picks: &[Pick]| {
            let seen: Vec<Seen> = picks.iter().map(|&pick| see(pick)).collect();
            let values = || seen.iter().filter_map(|seen| seen.value());
            Some(values().min()?..=values().max()?).filter(|_| !seen.contains(&Seen::Unknown))
        };
        let mut picks = vec![Pick::bottom(faces), Pick::top(faces)];
        let ends = span(&picks);
        let is_plain = |ends: &RangeInclusive<i64>| match kind {
            Draw::Fraction => *ends.start() < self.low || *ends.end() >= self.high,
            _ => kind.size() == Some(ends.end() - ends.start() + 1),
        };
        if ends.as_ref().is_some_and(is_plain) {
            return ends;
        }
        // A remainder, a shuffle or a second try can put the ends anywhere.
        let tried = (0..=faces).filter(|&face| faces <= MOST_TRIED || face < 2 || face + 2 > faces);
        picks.extend(tried.map(|face| Pick::face(face, faces)));
        picks.extend(
            kind.is_signed(faces)
                .then(|| Pick::below_zero(faces - 1, faces)),
        );
        ends.and_then(|_| span(&picks))
    }

    /// The caller adds the draw's place.
    pub fn judge(&self, kind: Draw, see: &dyn Fn(Pick) -> Seen) -> Judged {
        let Self { subject, low, high } = *self;
        let wrong_size = kind
            .size()
            .filter(|&size| size != high - low + 1 && size < 3 * (high - low));
        let slip = match (self.range_of(kind, see), wrong_size) {
            (Some(range), _) if range == (low..=high) => return Ok(()),
            (Some(range), _) => format!(
                "{subject} goes from {} to {}, not from {low} to {high}.",
                range.start(),
                range.end()
            ),
            (None, Some(size)) => {
                format!("{subject} comes from `{kind}`, which has {size} values.")
            }
            (None, None) => {
                return Err(unsure(format!(
                    "{subject} was not seen at its lowest and highest."
                )));
            }
        };
        Err(fail(format!("{slip} {}", self.advice(kind))))
    }

    fn advice(&self, kind: Draw) -> String {
        let (faces, low) = (self.faces(), self.low);
        let call = match kind {
            Draw::Fraction => format!("(int) (Math.random() * {faces})"),
            _ => format!("nextInt({faces})"),
        };
        let sign = if kind.is_signed(faces) {
            "`nextInt()` can be negative, and so can its remainder. "
        } else {
            ""
        };
        match low {
            0 => format!("{sign}Those are {faces} numbers, so use `{call}` and add nothing."),
            1.. => format!("{sign}Those are {faces} numbers. `{call}` starts at 0, so add {low}."),
            _ => format!(
                "{sign}Those are {faces} numbers. `{call}` starts at 0, so subtract {}.",
                -low
            ),
        }
    }
}

/// For a program that drew nothing that oddsbox could choose.
pub fn without_chance(source: &Source) -> Finding {
    match source.reads_clock {
        true => unsure("It takes its chance from the clock, which oddsbox cannot steer."),
        false => fail("It never draws a random number. Use `nextInt` of a `java.util.Random`."),
    }
}
