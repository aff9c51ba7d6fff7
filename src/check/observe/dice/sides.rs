//! Finds out whose each die is, and what the program calls the two sides.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use super::{Game, Round};
use crate::check::observe::{Said, sightings};
use crate::check::read::{At, Counting, Meaning, Piece, Reader, other};
use crate::check::run::Excerpt;
use crate::games::Outcome;

/// In the `rounds`, a word that is followed by 1 and by 2, and by no other number, is a name such as "Player 2".
pub fn with_numbered_names(mut reader: Reader, rounds: &[Excerpt]) -> Reader {
    let lines = BTreeSet::from_iter(rounds.iter().flat_map(|round| round.lines()));
    let text = reader.text(&Vec::from_iter(lines).join("\n"));
    let mut followers = BTreeMap::<&str, BTreeSet<i64>>::new();
    for (word, number) in text.pieces.iter().flat_map(Piece::numbered_words) {
        followers.entry(word).or_default().insert(number as i64);
    }
    for (word, _) in followers
        .iter()
        .filter(|(_, numbers)| **numbers == [1, 2].into())
    {
        for (number, name) in [(1, "one"), (2, "two")] {
            for gap in ["", " ", " #"] {
                reader
                    .vocabulary
                    .rename(&format!("{word}{gap}{number}"), format!("{word}{name}"));
            }
        }
    }
    reader
}

/// Where a die has no known label, teaches the `reader` the program's own name for that side, and reads the `rounds`
/// anew. Returns the names that it taught.
pub fn learn_names(reader: &mut Reader, rounds: &mut [Round]) -> [Option<String>; 2] {
    if let Some(round) = rounds.first() {
        reader.hear_the_speaker(&round.said);
        let opening = round
            .said
            .excerpt
            .run
            .excerpt(0..round.said.excerpt.range.start);
        reader.look_for_a_heading(&reader.text(&opening));
    }
    let labels = labelled_owners(reader, rounds);
    let mut names = [None, None];
    if labels.contains(&None) {
        names = own_names(rounds);
        let first = labels[0]
            .or(labels[1].map(other))
            .unwrap_or(Outcome::Computer);
        for (die, side) in [first, other(first)].into_iter().enumerate() {
            let meaning = if side == Outcome::Player {
                Meaning::Player
            } else {
                Meaning::Computer
            };
            names[die].take_if(|_| labels[die].is_some());
            names[die]
                .iter()
                .for_each(|name| reader.vocabulary.add(name, meaning));
        }
        rounds
            .iter_mut()
            .for_each(|round| round.said = Said::new(reader, round.said.excerpt.clone()));
    }
    names
}

/// Whose each die is, and what to call its side. Where the rolls have no labels, the first die is of the
/// side that wins when it is higher.
pub fn owners(
    reader: &Reader,
    rounds: &[Round],
    games: &[Game],
    names: &[Option<String>; 2],
) -> (Option<[Outcome; 2]>, [String; 2]) {
    let endings = Vec::from_iter(games.iter().map(|game| (game.order(), &game.ending)));
    let announced = |cases: &[Ordered]| {
        let winner = |order| {
            reader
                .outcome(&own_clauses(cases, order))
                .known()
                .filter(|&side| side != Outcome::Tie)
        };
        winner(Ordering::Greater).or(winner(Ordering::Less).map(other))
    };
    let first = match labelled_owners(reader, rounds) {
        [Some(first), Some(second)] => Some(first).filter(|&first| first != second),
        [None, None] => announced(&ordered(rounds)).or_else(|| announced(&endings)),
        [first, second] => first.or(second.map(other)),
    };
    let owners = first.map(|first| [first, other(first)]);
    let name = |die: usize| match (&names[die], owners.map(|owners| owners[die])) {
        (Some(name), _) => format!("\"{name}\""),
        (None, Some(Outcome::Computer)) => "the computer".to_owned(),
        (None, Some(_)) => "the player".to_owned(),
        (None, None) => ["the first die", "the second die"][die].to_owned(),
    };
    (owners, [0, 1].map(name))
}

/// For each round, where it first shows each roll.
fn marks(rounds: &[Round]) -> Vec<[Option<At>; 2]> {
    let [first, second] = [0, 1].map(|die| {
        sightings(&Vec::from_iter(
            rounds
                .iter()
                .map(|round| (&round.said.text, round.rolls[die].into())),
        ))
    });
    first
        .iter()
        .zip(&second)
        .map(|(first, second)| [first, second].map(|seen| seen.right.first().copied()))
        .collect()
}

/// Whose each die is, by its label in a game's first round. That round stands right under any heading.
fn labelled_owners(reader: &Reader, rounds: &[Round]) -> [Option<Outcome>; 2] {
    let is_first = |number: usize| {
        number == 0
            || rounds[number].said.excerpt.range.start
                <= rounds[number - 1].said.excerpt.range.start
    };
    let Some(number) =
        (0..rounds.len()).find(|&number| is_first(number) && rounds[number].order().is_ne())
    else {
        return [None; 2];
    };
    let marks = marks(rounds)[number];
    let labels = rounds[number].said.labels(
        reader,
        &Vec::from_iter(marks.into_iter().flatten()),
        Counting::Points,
    );
    let mut labels = labels.into_iter();
    marks.map(|mark| Some(mark.and_then(|_| labels.next())??.owner))
}

/// How the first die compares with the second, and what was then said.
type Ordered<'a> = (Ordering, &'a Said);

fn ordered(rounds: &[Round]) -> Vec<Ordered<'_>> {
    rounds
        .iter()
        .map(|round| (round.order(), &round.said))
        .collect()
}

/// The clauses of the first case with this `order` that no case with another order has.
fn own_clauses<'a>(cases: &[Ordered<'a>], order: Ordering) -> Vec<&'a str> {
    let others = BTreeSet::from_iter(
        cases
            .iter()
            .filter(|case| case.0 != order)
            .flat_map(|case| case.1.clauses()),
    );
    let case = cases.iter().find(|case| case.0 == order);
    case.iter()
        .flat_map(|case| case.1.clauses())
        .filter(|clause| !others.contains(clause))
        .collect()
}

/// The program's name for each side: a word that stands before only that side's roll, and in only one winner's message.
fn own_names(rounds: &[Round]) -> [Option<String>; 2] {
    let Some(number) = rounds.iter().position(|round| round.order().is_ne()) else {
        return [None, None];
    };
    let (said, marks) = (&rounds[number].said, marks(rounds)[number]);
    let beside = marks.map(|mark| {
        mark.map_or(Vec::new(), |mark| {
            said.pieces[mark.piece].words_before(mark.number)
        })
    });
    let announced = [Ordering::Greater, Ordering::Less].map(|order| {
        Vec::from_iter(
            own_clauses(&ordered(rounds), order)
                .into_iter()
                .flat_map(|clause| clause.split(' ')),
        )
    });
    let is_in_one = |word: &&str| announced[0].contains(word) != announced[1].contains(word);
    [0, 1].map(|die| {
        let own = beside[die]
            .iter()
            .filter(|word| !beside[1 - die].contains(word) && is_in_one(word));
        own.max_by_key(|word| word.len()).map(ToString::to_string)
    })
}
