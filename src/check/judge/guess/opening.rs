//! How a Guessing Game starts: its directions and its secret.

use std::collections::{BTreeSet, HashMap};
use std::iter::repeat;

use super::{Given, case, facts, replies, unless_a_level_was_guessed};
use crate::check::judge::Case;
use crate::check::judge::chance::gives_the_range;
use crate::check::judge::finding::{Judged, Spot, Symptom, fail, quoted};
use crate::check::observe::guess::{Facts, Game};
use crate::check::observe::{Due, prompt, sightings};
use crate::check::read::{Piece, Prompt};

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

/// Whether a piece of the opening comes again after one of the first two misses.
fn is_repeated(piece: &Piece, game: &Game) -> bool {
    let mut later = game
        .replies()
        .filter(|reply| reply.is_plain_miss())
        .take(2)
        .flat_map(|reply| &reply.said().pieces);
    later.any(|other| other.stem() == piece.stem())
}

/// "...and then asking the user for the user's first guess." A line that only lists or counts asks nothing.
pub fn asks_for_a_guess(given: &Given, facts: &Facts) -> Judged {
    let (game, opening) = (&facts.longest, &facts.longest.said[0]);
    let Some(asked) = game.first_prompt() else {
        return Ok(());
    };
    let directions = opening
        .pieces
        .iter()
        .rposition(|piece| !is_repeated(piece, game));
    let next = opening.pieces.get(directions.map_or(0, |last| last + 1));
    let text = next.map_or("", |piece| &opening.raw[piece.range.start..]);
    let repeated = Prompt {
        text,
        ..prompt(asked, given.handout)
    };
    let directions_ask = directions.is_some_and(|last| opening.quote(last).ends_with(['?', ':']));
    if asked.prompt.is_empty()
        || repeated.is_english() && !repeated.asks_for_a_guess() && !directions_ask
    {
        let finding = fail("It waits for a guess without asking for one.");
        return Err(finding
            .at(Spot::Question(game.prompts[0]))
            .shown_in(opening));
    }
    Ok(())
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
    if let Some(call) = &facts.odd_draw {
        let finding = fail("Later games draw their secret from another range than the first.");
        return Err(finding
            .like(Symptom::Range(call.kind, range))
            .at(Spot::Line(call.place.clone())));
    }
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
    let misses = replies(facts).filter(|it| !it.is_hit() && it.number < it.game.prompts.len());
    is_in_no_place(
        &Vec::from_iter(misses.map(|reply| case(reply, reply.game.secret))),
        3,
    )?;
    let later = facts.games.iter().filter(|game| game.is_later());
    is_in_no_place(
        &Vec::from_iter(
            later.map(|game| Case::new("In a later game".into(), &game.said[0], game.secret)),
        ),
        2,
    )
}

/// Checks that no place always shows the secret. A seldom used place may match by chance, so it counts only once it has
/// shown `enough` different secrets.
fn is_in_no_place(cases: &[Case<Due>], enough: usize) -> Judged {
    let seen = sightings(&Vec::from_iter(
        cases.iter().map(|case| (&case.said.text, case.due)),
    ));
    let mut secrets = HashMap::<_, BTreeSet<i64>>::new();
    for (case, at) in cases
        .iter()
        .zip(&seen)
        .flat_map(|(case, seen)| repeat(case).zip(&seen.right))
    {
        let secrets = secrets
            .entry((&case.said.pieces[at.piece].wording, at.number))
            .or_default();
        secrets.insert(case.due.number as i64);
        if secrets.len() == enough {
            let finding = fail(format!("{}, it gives the secret away.", case.situation));
            return Err(finding
                .at(Spot::Print(case.said.piece(at.piece)))
                .shown_in(case.said));
        }
    }
    Ok(())
}

/// Checks that the opening does not depend on the secret. Other words may be meant as a hint and leave a doubt, but
/// another number fails.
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
