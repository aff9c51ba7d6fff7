//! How a Guessing Game starts: its directions and its secret.

use super::{Given, case, facts, replies, unless_a_level_was_guessed};
use crate::check::judge::chance::gives_the_range;
use crate::check::judge::finding::{Judged, Spot, Symptom, fail, quoted};
use crate::check::observe::guess::{Facts, Game};
use crate::check::observe::{Due, sightings};
use crate::check::read::Piece;

/// "The game should start by printing a set of directions."
pub fn directions(given: &Given) -> Judged {
    let game = &facts(given)?.longest;
    let (opening, questions) = (&game.said[0], &game.run().questions);
    let is_a_question = |piece: &Piece| {
        let asked_here = |at: usize| {
            opening
                .raw
                .get(piece.range.end..at)
                .is_some_and(|between| between.trim().is_empty())
                || piece.range.contains(&at)
        };
        questions[..game.prompts.first().copied().unwrap_or(0)]
            .iter()
            .any(|asked| asked_here(asked.at))
    };
    match opening
        .pieces
        .iter()
        .any(|piece| piece.has_words() && !is_repeated(piece, game) && !is_a_question(piece))
    {
        true => Ok(()),
        false => Err(fail(
            "Before the first guess it shows nothing but what it shows at every guess.",
        )
        .shown_in(opening)),
    }
}

/// Whether a piece of the opening comes again before the second guess.
pub fn is_repeated(piece: &Piece, game: &Game) -> bool {
    let mut later = game
        .replies()
        .filter(|reply| reply.is_plain_miss())
        .take(2)
        .flat_map(|reply| &reply.said().pieces);
    later.any(|other| other.stem() == piece.stem())
}

/// "The number is a whole number that's between 0 and 15 (inclusive at both ends)."
pub fn secret_range(given: &Given) -> Judged {
    let facts = facts(given)?;
    if facts.redraws {
        let finding = fail("A new secret is drawn for each guess.").like(Symptom::DrawnEachGuess);
        return Err(finding
            .at(Spot::Line(facts.secret.call.place.clone()))
            .shown_in(facts.longest.last()));
    }
    let range = given.handout.number("min")..=given.handout.number("max");
    gives_the_range(&facts.secret, range, "The secret", given.source).map_err(|finding| {
        match finding.symptom {
            Symptom::Range(..) => unless_a_level_was_guessed(finding, given, facts),
            _ => finding,
        }
    })
}

/// "The user tries to guess a secret number."
pub fn secret_kept(given: &Given) -> Judged {
    let facts = facts(given)?;
    opening_is_the_same(facts)?;
    let misses =
        replies(facts).filter(|reply| !reply.is_hit() && reply.number < reply.game.prompts.len());
    let cases = Vec::from_iter(misses.map(|reply| case::<Due>(reply, reply.game.secret)));
    let seen = sightings(&Vec::from_iter(
        cases.iter().map(|case| (&case.said.text, case.due)),
    ));
    let shown = Vec::from_iter(
        cases
            .iter()
            .zip(&seen)
            .flat_map(|(case, seen)| seen.right.iter().map(move |&at| (case, at))),
    );
    let wording = |(case, at): &(&super::Case<Due>, crate::check::read::At)| {
        (case.said.pieces[at.piece].wording.clone(), at.number)
    };
    let has_other_secrets = |one: &&_| {
        let secrets = shown
            .iter()
            .filter(|other| wording(other) == wording(one))
            .map(|(case, _)| case.due.number as i64);
        std::collections::BTreeSet::from_iter(secrets).len() > 2
    };
    match shown.iter().find(has_other_secrets) {
        Some((case, at)) => Err(
            fail(format!("{}, it gives the secret away.", case.situation))
                .at(Spot::Print(case.said.piece(at.piece)))
                .shown_in(case.said),
        ),
        None => Ok(()),
    }
}

/// Other words for another secret may be meant as a hint. Another number is not.
fn opening_is_the_same(facts: &Facts) -> Judged {
    let mut asking = facts
        .first_guesses
        .iter()
        .filter(|game| !game.guesses.is_empty());
    let first = asking.next().unwrap_or(&facts.longest);
    let Some(other) = asking.find(|game| game.said[0].raw != first.said[0].raw) else {
        return Ok(());
    };
    let [one, two] = [first, other].map(|game| &game.said[0]);
    let piece = (0..two.pieces.len())
        .find(|&piece| piece >= one.pieces.len() || one.quote(piece) != two.quote(piece));
    let finding = fail(format!(
        "What it says before the first guess depends on the secret, which here is {}.",
        other.secret
    ));
    let mut finding = finding
        .at(piece.map_or(Spot::Main, |piece| Spot::Print(two.piece(piece))))
        .shown_in(two);
    finding.evidence += &format!(
        "\nWith the secret {}:\n{}",
        first.secret,
        quoted(&one.raw).join("\n")
    );
    Err(finding.doubted_if(!one.clauses().eq(two.clauses()), "Is that a hint?"))
}
