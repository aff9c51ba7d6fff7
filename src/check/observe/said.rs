//! What a program said at one point, and the places of its numbers.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Deref;

use crate::check::read::{At, Counting, Label, Reader, Text};
use crate::check::run::Excerpt;

/// How many bytes of earlier text are searched for a heading.
const MOST_ABOVE: usize = 4000;

#[derive(Clone, Debug)]
pub struct Said {
    /// The part of the run that holds the text. For a file, it is the ending of the game that wrote the file.
    pub excerpt: Excerpt,
    pub text: Text,
    pub is_file: bool,
}

impl Deref for Said {
    type Target = Text;

    fn deref(&self) -> &Text {
        &self.text
    }
}

impl Said {
    pub fn new(reader: &Reader, excerpt: Excerpt) -> Self {
        Self {
            text: reader.text(&excerpt),
            excerpt,
            is_file: false,
        }
    }

    /// The part of the run that a piece comes from.
    pub fn piece(&self, piece: usize) -> Excerpt {
        match self.is_file {
            true => self.excerpt.clone(),
            false => self.excerpt.part(self.pieces[piece].range.clone()),
        }
    }

    pub fn piece_with(&self, clause: &str) -> Option<usize> {
        self.pieces
            .iter()
            .position(|piece| piece.clauses.iter().any(|own| own == clause))
    }

    pub fn labels(&self, reader: &Reader, marks: &[At], counting: Counting) -> Vec<Option<Label>> {
        let end = if self.is_file {
            0
        } else {
            self.excerpt.range.start
        };
        let above = reader.text(
            &self
                .excerpt
                .run
                .excerpt(end.saturating_sub(MOST_ABOVE)..end),
        );
        reader.labels(&above.pieces, self, marks, counting)
    }
}

/// Identifies a number across texts: its piece's wording, which piece of that wording it is in, and its index there.
type Slot<'a> = (&'a str, usize, usize);

/// For each slot, in order of first use: the index of every text that has the slot, and the number's place in that
/// text.
fn slots<'a>(texts: impl Iterator<Item = &'a Text>) -> Vec<Vec<(usize, At)>> {
    let (mut order, mut slots) = (HashMap::<Slot, usize>::new(), Vec::<Vec<_>>::new());
    for (case, text) in texts.enumerate() {
        let mut times = HashMap::<&str, usize>::new();
        for (place, piece) in text
            .pieces
            .iter()
            .enumerate()
            .filter(|(_, piece)| !piece.numbers.is_empty())
        {
            let nth = times.entry(&piece.wording).or_default();
            *nth += 1;
            for number in 0..piece.numbers.len() {
                let slot = *order
                    .entry((&piece.wording, *nth, number))
                    .or_insert(slots.len());
                slots.resize_with(slots.len().max(slot + 1), Vec::new);
                slots[slot].push((
                    case,
                    At {
                        piece: place,
                        number,
                    },
                ));
            }
        }
    }
    slots
}

/// The number that should be shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Due {
    pub number: f64,
    /// Whether a fraction may be rounded either way.
    pub may_round: bool,
}

impl From<f64> for Due {
    fn from(number: f64) -> Self {
        Self {
            number,
            may_round: false,
        }
    }
}

impl From<i64> for Due {
    fn from(number: i64) -> Self {
        (number as f64).into()
    }
}

impl From<usize> for Due {
    fn from(number: usize) -> Self {
        (number as f64).into()
    }
}

impl Due {
    pub fn is_met_by(self, shown: f64) -> bool {
        // Allows for the rounding error of a Java `float`.
        let slack = 1e-3;
        match self.may_round {
            true => (self.number.floor() - slack..=self.number.ceil() + slack).contains(&shown),
            false => (shown - self.number).abs() < slack,
        }
    }
}

/// Where one case shows its number.
#[derive(Clone, Debug, Default)]
pub struct Sighting {
    /// The places whose slot holds the due number in every case that has the slot.
    pub right: Vec<At>,
    /// The place whose slot holds the due number most often, though not always.
    pub nearest: Option<At>,
}

pub fn sightings(cases: &[(&Text, Due)]) -> Vec<Sighting> {
    let mut found = vec![Sighting::default(); cases.len()];
    let mut best = vec![0; cases.len()];
    for slot in slots(cases.iter().map(|case| case.0)) {
        let is_right =
            |&&(case, at): &&(usize, At)| cases[case].1.is_met_by(cases[case].0.number(at));
        let times_right = slot.iter().filter(is_right).count();
        for &(case, at) in &slot {
            if times_right == slot.len() {
                found[case].right.push(at);
            } else if times_right > best[case] && 3 * times_right >= slot.len() {
                (best[case], found[case].nearest) = (times_right, Some(at));
            }
        }
    }
    found.iter_mut().for_each(|sighting| sighting.right.sort());
    found
}

/// Two draws that are shown together: each one's index in `Chance::tries`, and the number that its statement computed.
pub(super) struct Sample<'a> {
    pub picks: [usize; 2],
    pub made: [Option<i64>; 2],
    pub said: &'a Said,
}

/// The number shown for each pick of one `draw`. It is read from slots that change with this draw and not with the
/// other.
pub(super) fn numbers_shown(samples: &[Sample], draw: usize) -> BTreeMap<usize, f64> {
    let follow = |slot: Vec<(usize, At)>| {
        let (mut numbers, mut pairs, mut as_made) = (BTreeMap::new(), BTreeSet::new(), true);
        for &(case, at) in &slot {
            let (sample, number) = (&samples[case], samples[case].said.number(at));
            (*numbers.entry(sample.picks[draw]).or_insert(number) == number).then_some(())?;
            pairs.insert(sample.picks);
            as_made &= sample.made[draw].is_some_and(|made| made as f64 == number);
        }
        let varies = numbers
            .values()
            .any(|number| Some(number) != numbers.values().next());
        let is_proven = pairs.len() >= numbers.len() + (numbers.len() / 2).max(2);
        (varies && is_proven).then_some(((as_made, slot.len()), numbers))
    };
    let mut found = Vec::from_iter(
        slots(samples.iter().map(|sample| &sample.said.text))
            .into_iter()
            .filter_map(follow),
    );
    // The best slot is sorted last, so that its numbers overwrite the others in the map.
    found.reverse();
    found.sort_by_key(|found| found.0);
    found.into_iter().flat_map(|found| found.1).collect()
}
