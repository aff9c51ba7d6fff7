//! What a Guessing Game says after a wrong guess: its hint, and how many are left.

use super::{Given, case, facts, misses, replies, situation};
use crate::check::judge::Case;
use crate::check::judge::finding::{Judged, Spot, Symptom, fail, unsure};
use crate::check::judge::messages::{Messages, sentence};
use crate::check::judge::numbers::{each_is_shown, each_is_shown_unless};
use crate::check::observe::Due;
use crate::check::observe::guess::{Facts, Game, Reply};
use crate::check::read::{Meaning, Reading, direction, longest_phrase};

/// "The program tells the user if the guess was lower or higher than the number."
pub fn hints(given: &Given) -> Judged {
    let facts = facts(given)?;
    // If the program never asks for a second guess, the replies to all its misses are taken as the hints.
    let all = || replies(facts).filter(|reply| !reply.is_hit()).collect();
    let misses = misses(facts).unwrap_or_else(|_| all());
    let is_low = |reply: &Reply| reply.guess() < reply.game.secret;
    if misses.iter().all(is_low) || !misses.iter().any(is_low) {
        let finding = unsure("No guess on each side of the secret got a reply.");
        return Err(finding.following_if(true, "win"));
    }
    let messages = Messages::of(misses.iter().map(|reply| case(*reply, is_low(reply))));
    messages.each_has_one("which way the secret lies")?;
    // A bare "Higher" passes if it is said of the secret, and is in doubt if not.
    point_the_right_way(&messages, false).or_else(|_| point_the_right_way(&messages, true))?;
    misses
        .iter()
        .try_for_each(|&reply| compares_with_the_guess(reply))?;
    none_comes_with_a_hit(&messages, facts)
}

fn point_the_right_way(messages: &Messages<bool>, must_be_certain: bool) -> Judged {
    let read = |clauses: &[&str]| match direction(clauses) {
        Reading::Is(found) if found.is_certain || !must_be_certain => {
            Reading::Is(found.secret_is_higher)
        }
        _ => Reading::Unclear,
    };
    let name = |is_low| {
        format!(
            "that the guess is too {}",
            if is_low { "low" } else { "high" }
        )
    };
    let meaning = |is_low| {
        if is_low {
            Meaning::TooLow
        } else {
            Meaning::TooHigh
        }
    };
    messages.each_means(read, name, |clause, is_low| {
        (longest_phrase(clause), meaning(is_low))
    })
}

/// A hint such as "less than 9" may name another number than the guess, but must then still be true of the secret.
fn compares_with_the_guess(reply: Reply) -> Judged {
    let (said, secret) = (reply.said(), reply.game.secret);
    let is_untrue = |&(number, is_higher): &(i64, bool)| {
        number != reply.guess() && (secret == number || (secret > number) != is_higher)
    };
    let wrong = |piece: usize| Some((piece, said.pieces[piece].comparison().filter(is_untrue)?.0));
    match (0..said.pieces.len()).find_map(wrong) {
        Some((piece, number)) => {
            let finding = fail(format!(
                "{}, its hint speaks of {number}.",
                situation(reply)
            ));
            Err(finding.at(Spot::Print(said.piece(piece))).shown_in(said))
        }
        None => Ok(()),
    }
}

fn none_comes_with_a_hit(messages: &Messages<bool>, facts: &Facts) -> Judged {
    let first = |is_low| messages.with(is_low).next();
    let hints =
        [true, false].map(|is_low| first(is_low).map_or(Vec::new(), |it| messages.usual(it)));
    for hit in facts
        .first_guesses
        .iter()
        .filter(|game| game.is_over)
        .flat_map(Game::replies)
    {
        let is_given =
            |hint: &&Vec<&str>| !hint.is_empty() && hint.iter().all(|it| hit.said().says(it));
        if let Some(hint) = hints.iter().find(is_given) {
            let (case, clause) = (case::<bool>(hit, false), hint[0]);
            let hint = sentence(&case, clause);
            let finding = fail(format!(
                "{}, the right guess gets the hint \"{hint}\"",
                case.situation
            ));
            return Err(finding
                .like(Symptom::SharedMessage)
                .at_choice(case.said, clause)
                .shown_in(case.said));
        }
    }
    Ok(())
}

/// "You need to tell the user how many guesses they have left at each step." After a wrong limit, it may
/// count down from its own limit or from the handout's.
pub fn guesses_left(given: &Given) -> Judged {
    let (facts, due) = (facts(given)?, given.handout.number("guesses"));
    let misses = misses(facts)?;
    let own = facts.limit().map_or(due, |limit| limit as i64);
    counts_down(own, &misses, facts).or_else(|finding| {
        let finding = finding.doubted_if(
            counts_up(due, &misses),
            "It does say which guess of how many it is.",
        );
        counts_down(due, &misses, facts).map_err(|_| finding)
    })
}

fn counts_down(limit: i64, misses: &[Reply], facts: &Facts) -> Judged {
    let asking = facts.games.iter().filter(|game| !game.prompts.is_empty());
    let openings =
        asking.map(|game| Case::new("Before the first guess".into(), &game.said[0], limit));
    let later = misses
        .iter()
        .map(|&reply| case(reply, limit - reply.guessed().len() as i64));
    let is_excused = |case: &Case<Due>| {
        // The directions may give the first count, and need come only once.
        let is_a_later_opening = case.due == limit.into() && case.said.excerpt.range.start > 0;
        is_a_later_opening
            || case
                .said
                .pieces
                .iter()
                .any(|piece| piece.spells(case.due.number))
    };
    let cases = Vec::from_iter(later.chain(openings));
    each_is_shown_unless(&cases, "the number of guesses left", is_excused).map(drop)
}

/// Whether the program counts the guesses up towards the `limit`, as in "Guess 2 of 5".
fn counts_up(limit: i64, misses: &[Reply]) -> bool {
    let cases = Vec::from_iter(
        misses
            .iter()
            .map(|&reply| case(reply, reply.guessed().len() + 1)),
    );
    let has_limit =
        |case: &Case<Due>, piece: usize| case.said.pieces[piece].numbers[1..] == [limit as f64];
    each_is_shown(&cases, "").is_ok_and(|places| {
        (cases.iter().zip(places))
            .all(|(case, places)| places.iter().any(|at| has_limit(case, at.piece)))
    })
}
