//! Whether a draw gives the handout's range: a die's faces, the secrets, or a turn's points.

use std::ops::RangeInclusive;

use super::finding::{Finding, Judged, Spot, Symptom, fail, unsure};
use crate::check::observe::Chance;
use crate::check::run::{Sight, Source};

/// Checks that a draw gives exactly the `due` range. `subject` starts the message, as "A die" does in "A die goes from
/// 0 to 11".
pub fn gives_the_range(
    chance: &Chance,
    due: RangeInclusive<i64>,
    subject: &str,
    source: &Source,
) -> Judged {
    let (low, high, kind) = (*due.start(), *due.end(), chance.call.kind);
    let too_few = kind.size().filter(|&size| size <= high - low);
    let finding = match (chance.range(), too_few) {
        (Some(own), None) if own == (low as f64..=high as f64) => return has_fresh_seed(source),
        (Some(own), _) if own != (low as f64..=high as f64) => {
            let finding = fail(format!(
                "{subject} goes from {} to {}, not from {low} to {high}.",
                own.start(),
                own.end()
            ));
            let is_as_wide = own.end() - own.start() == (high - low) as f64;
            finding.doubted_if(
                is_as_wide && !chance.is_seen && source.has(Sight::AdjustsDraw),
                "But that is not shown, and it may add to it later.",
            )
        }
        (_, Some(size)) => fail(format!(
            "{subject} comes from `{kind}`, which has only {size} values."
        )),
        _ => unsure(format!("{subject} was not seen at its lowest and highest.")),
    };
    let finding = finding
        .like(Symptom::Range(kind, due.clone()))
        .at(Spot::Line(chance.call.place.clone()));
    let outside = chance.tries.iter().filter(|it| {
        it.number
            .is_some_and(|number| !due.contains(&(number as i64)))
    });
    Err(
        match outside
            .chain(chance.tries.iter().rev())
            .find_map(|it| it.shown_in.as_ref())
        {
            Some(excerpt) => finding.shown_by(excerpt),
            None => finding,
        },
    )
}

/// Checks that each of the `faces` comes from the same share of the equally likely picks.
pub fn is_unbiased(chance: &Chance, faces: usize) -> Judged {
    let numbers = Vec::from_iter(
        chance
            .tries
            .iter()
            .filter(|it| it.is_even)
            .filter_map(|it| it.number),
    );
    let times = |number: &f64| numbers.iter().filter(|other| *other == number).count();
    match numbers
        .iter()
        .all(|number| times(number) * faces == numbers.len())
    {
        true => Ok(()),
        false => Err(fail("Some faces come more often than others.")
            .like(Symptom::Uneven)
            .at(Spot::Line(chance.call.place.clone()))),
    }
}

fn has_fresh_seed(source: &Source) -> Judged {
    match source
        .places_of(Sight::FixedSeed)
        .next()
        .filter(|_| !source.has(Sight::FreshSeed))
    {
        Some(place) => Err(fail("It gets the same numbers every time that it runs.")
            .like(Symptom::FixedSeed)
            .at(Spot::Line(place.clone()))),
        None => Ok(()),
    }
}

/// The finding for a program that drew nothing that oddsbox could choose.
pub fn without_chance(source: &Source) -> Box<Finding> {
    match source.reads_clock {
        true => unsure("It takes its chance from the clock, which oddsbox cannot steer."),
        false => fail("It never draws a random number.").like(Symptom::NoChance),
    }
}
