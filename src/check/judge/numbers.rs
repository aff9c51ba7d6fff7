//! Proves that a number is shown, in that one place holds it in every case. Then checks whose the words say it is.

use super::Case;
use super::finding::{Finding, Judged, Spot, Symptom, fail, unsure};
use crate::check::observe::{Due, Said, sightings};
use crate::check::read::{At, Counting, Label, Meaning, Reader};
use crate::games::Outcome;

/// For each case, the places that hold its number.
pub type Places = Vec<Vec<At>>;

/// Checks that each case shows its due number, and returns where. `what` names the number, as in "the difference".
pub fn each_is_shown(cases: &[Case<Due>], what: &str) -> Result<Places, Box<Finding>> {
    each_is_shown_unless(cases, what, |_| false)
}

/// Like `each_is_shown`, but a case that `is_excused` may lack the place, as long as it has no other number there.
pub fn each_is_shown_unless(
    cases: &[Case<Due>],
    what: &str,
    is_excused: impl Fn(&Case<Due>) -> bool,
) -> Result<Places, Box<Finding>> {
    let seen = sightings(&Vec::from_iter(
        cases.iter().map(|case| (&case.said.text, case.due)),
    ));
    if cases
        .iter()
        .zip(&seen)
        .all(|(case, seen)| !seen.right.is_empty() || is_excused(case))
    {
        return Ok(seen.into_iter().map(|seen| seen.right).collect());
    }
    let lacking = || {
        cases
            .iter()
            .zip(&seen)
            .filter(|(_, seen)| seen.right.is_empty())
    };
    let wrong = lacking().find_map(|(case, seen)| {
        Some((
            case,
            seen.nearest
                .filter(|&at| !case.due.is_met_by(case.said.number(at)))?,
        ))
    });
    let negated = || {
        lacking()
            .filter(|(case, _)| case.due.number > 0.0)
            .find_map(|(case, _)| Some((case, case.said.find(-case.due.number)?)))
    };
    Err(match wrong.or_else(negated) {
        Some((case, at)) => {
            let shown = case.said.number(at);
            let finding = fail(format!(
                "{}, {what} is {}, but it shows {shown}.",
                case.situation, case.due.number
            ));
            let finding = finding
                .at(Spot::Sum(case.said.piece(at.piece), at.number))
                .shown_in(case.said);
            if shown == -case.due.number {
                finding.like(Symptom::Negative)
            } else {
                finding
            }
        }
        None => {
            let has_it = |case: &Case<Due>| {
                case.said
                    .pieces
                    .iter()
                    .flat_map(|piece| &piece.numbers)
                    .any(|&number| case.due.is_met_by(number))
            };
            let (case, _) = lacking()
                .filter(|(case, _)| !is_excused(case))
                .min_by_key(|(case, _)| has_it(case))
                .expect("one lacks it");
            let spot = case
                .said
                .pieces
                .iter()
                .rposition(|piece| !piece.numbers.is_empty());
            let finding = fail(format!(
                "{}, {what} is {}, but that is not shown.",
                case.situation, case.due.number
            ));
            finding
                .at(spot.map_or(Spot::Main, |piece| Spot::Print(case.said.piece(piece))))
                .shown_in(case.said)
        }
    })
}

/// Numbers of one kind that one text shows, each with its rightful owner.
pub struct Owned<'a> {
    pub said: &'a Said,
    pub numbers: Vec<(At, Outcome)>,
    pub counting: Counting,
}

impl<'a> Owned<'a> {
    pub fn new<'p>(
        said: &'a Said,
        counting: Counting,
        places: impl IntoIterator<Item = (&'p Vec<At>, Outcome)>,
    ) -> Self {
        let numbers = places
            .into_iter()
            .flat_map(|(places, owner)| places.iter().map(move |&at| (at, owner)));
        Self {
            said,
            numbers: numbers.collect(),
            counting,
        }
    }

    fn labelled(&self, reader: &Reader) -> Vec<(At, Outcome, Option<Label>)> {
        let marks = Vec::from_iter(self.numbers.iter().map(|number| number.0));
        let labels = self.said.labels(reader, &marks, self.counting);
        self.numbers
            .iter()
            .zip(labels)
            .map(|(&(at, owner), label)| (at, owner, label))
            .collect()
    }

    /// Checks that no number is plainly labelled with the wrong owner. `name` gives what an owner's number is called.
    pub fn none_is_mislabelled(&self, reader: &Reader, name: impl Fn(Outcome) -> String) -> Judged {
        let is_wrong = |(at, owner, label): (At, Outcome, Option<Label>)| {
            Some((
                at,
                owner,
                label.filter(|label| label.is_certain && label.owner != owner)?,
            ))
        };
        match self.labelled(reader).into_iter().find_map(is_wrong) {
            Some((at, owner, label)) => {
                let finding = fail(format!(
                    "{} is {}, but it is shown as {}.",
                    self.said.number(at),
                    name(owner),
                    name(label.owner)
                ));
                Err(finding
                    .like(Symptom::Mislabelled)
                    .at(Spot::Print(self.said.piece(at.piece)))
                    .shown_in(self.said))
            }
            None => Ok(()),
        }
    }

    /// Checks that each number is labelled with its owner. One may lack a label if all the others have the right one.
    pub fn each_is_labelled(&self, reader: &Reader, name: impl Fn(Outcome) -> String) -> Judged {
        self.none_is_mislabelled(reader, &name)?;
        let labelled = self.labelled(reader);
        let has_label = |owner, is_right: bool| {
            labelled.iter().any(|it| {
                it.1 == owner && it.2.is_some_and(|label| (label.owner == owner) == is_right)
            })
        };
        let lacking = Vec::from_iter(Outcome::ALL.into_iter().filter_map(|owner| {
            labelled
                .iter()
                .find(|it| it.1 == owner && !has_label(owner, true))
        }));
        match lacking[..] {
            [] => Ok(()),
            [&(_, owner, _)] if !has_label(owner, false) => Ok(()),
            [&(at, owner, _), ..] => {
                let sentence = self.said.quote(at.piece);
                let finding = unsure(format!(
                    "{} is {}. Does \"{sentence}\" say so?",
                    self.said.number(at),
                    name(owner)
                ));
                let meaning = match owner {
                    Outcome::Player => Meaning::Player,
                    Outcome::Computer => Meaning::Computer,
                    Outcome::Tie => Meaning::Tie,
                };
                let phrase = reader
                    .unknown_part(&self.said.pieces[at.piece].words_before(at.number).join(" "))
                    .1;
                Err(finding
                    .like(Symptom::UnknownWords(phrase, meaning))
                    .at(Spot::Print(self.said.piece(at.piece)))
                    .shown_in(self.said))
            }
        }
    }
}
