//! What a program makes of one call for chance: a die's faces, the secrets, or a turn's points.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::said::{Sample, numbers_shown};
use crate::check::run::{Call, Draw, Excerpt, Pick};

/// A draw with more values than this, and than thrice the handout's faces, is taken to be cut down with `%`.
const MOST_FACES: i64 = 100;
pub const MOST_TRIED: u32 = 24;

#[derive(Clone, Debug)]
pub struct Chance {
    pub call: Call,
    pub tries: Vec<Try>,
    /// Whether the numbers were seen in the output, and not only taken from the draw's own statement.
    pub is_seen: bool,
}

#[derive(Clone, Debug)]
pub struct Try {
    pub pick: Pick,
    /// The number that the program made of the pick. `None` if it drew again, or if the number could not be told.
    pub number: Option<f64>,
    /// Whether the pick is one of a set of equally likely picks, by which bias is measured.
    pub is_even: bool,
    pub shown_in: Option<Excerpt>,
}

impl Chance {
    /// Plans a try for every value of the `call`. A fraction is tried near both ends of each face's share.
    pub(super) fn every_face(call: &Call, faces: u32) -> Self {
        let size = call
            .kind
            .size()
            .filter(|&size| size <= MOST_FACES.max(3 * i64::from(faces)));
        let parts: &[f64] = if call.kind == Draw::Fraction {
            &[0.1, 0.9]
        } else {
            &[0.5]
        };
        let even = parts.iter().flat_map(|part| {
            (0..size.map_or(faces, |size| size as u32)).map(move |face| Pick {
                place: f64::from(face) + part,
                faces,
            })
        });
        let ends = if size.is_some() {
            Vec::new()
        } else {
            Self::ends(call.kind, faces)
        };
        let picks = even
            .map(|pick| (pick, true))
            .chain(ends.into_iter().map(|pick| (pick, false)));
        Self::trying(call, picks)
    }

    /// Plans tries for both ends of the range and for every face. Of many faces, it takes only those near the ends and
    /// a few between.
    pub(super) fn both_ends(call: &Call, faces: u32) -> Self {
        let size = call
            .kind
            .size()
            .map_or(faces, |size| size.min(u32::MAX.into()) as u32);
        let mut inner = Vec::from_iter(
            [size, faces]
                .into_iter()
                .flat_map(|size| [1, size / 3, size / 2, size.saturating_sub(2), size - 1]),
        );
        inner.extend((1..size).filter(|_| size <= MOST_TRIED));
        inner.retain(|&face| face > 0 && face < size - u32::from(call.kind.size().is_some()));
        inner.sort_unstable();
        inner.dedup();
        let picks = inner
            .into_iter()
            .map(|face| Pick::face(face, faces))
            .chain(Self::ends(call.kind, faces));
        Self::trying(call, picks.map(|pick| (pick, false)))
    }

    fn ends(kind: Draw, faces: u32) -> Vec<Pick> {
        let negative = kind
            .is_signed(faces)
            .then(|| Pick::below_zero(faces - 1, faces));
        [Pick::bottom(faces), Pick::top(faces)]
            .into_iter()
            .chain(negative)
            .collect()
    }

    fn trying(call: &Call, picks: impl Iterator<Item = (Pick, bool)>) -> Self {
        let tries = picks.map(|(pick, is_even)| Try {
            pick,
            number: None,
            is_even,
            shown_in: None,
        });
        Self {
            call: call.clone(),
            tries: tries.collect(),
            is_seen: false,
        }
    }

    /// Reads the numbers of two draws that are shown together. One that is not shown is taken to be
    /// made as the other is.
    pub(super) fn read_pair(pair: &mut [Self; 2], samples: &[Sample]) {
        let shown = [0, 1].map(|draw| numbers_shown(samples, draw));
        let made = [0, 1].map(|draw| {
            BTreeMap::from_iter(samples.iter().map(|it| (it.picks[draw], it.made[draw])))
        });
        let added = (0..2).find_map(|draw| {
            shown[draw]
                .iter()
                .find_map(|(pick, number)| Some(number - made[draw][pick]? as f64))
        });
        for (draw, chance) in pair.iter_mut().enumerate() {
            chance.is_seen = !shown[draw].is_empty();
            for sample in samples {
                chance.tries[sample.picks[draw]]
                    .shown_in
                    .get_or_insert_with(|| sample.said.excerpt.clone());
            }
            for (&pick, made) in &made[draw] {
                let as_made = made.map(|made| made as f64 + added.unwrap_or(0.0));
                chance.tries[pick].number = shown[draw].get(&pick).copied().or(as_made);
            }
        }
    }

    pub fn numbers(&self) -> impl Iterator<Item = f64> {
        self.tries.iter().filter_map(|it| it.number)
    }

    pub fn range(&self) -> Option<RangeInclusive<f64>> {
        Some(self.numbers().reduce(f64::min)?..=self.numbers().reduce(f64::max)?)
    }
}
