//! How a Guessing Game ends: won, or lost after its last guess.

use super::opening::is_repeated;
use super::{Given, case, facts, loop_of, replies, unless_a_level_was_guessed};
use crate::check::judge::Case;
use crate::check::judge::finding::{Finding, Judged, RUNS, Spot, Symptom, fail, unsure};
use crate::check::judge::messages::{Messages, sentence};
use crate::check::judge::numbers::{each_is_shown, each_is_shown_unless};
use crate::check::observe::guess::{Facts, Game, Reply};
use crate::check::observe::{Due, prompt};
use crate::check::read::{Meaning, Prompt, only_names_a_number, tells_of_a_loss};
use crate::check::rules::UNLIMITED;
use crate::games::Outcome;
use crate::wording::count;

#[derive(Clone, Copy, PartialEq)]
enum After {
    Miss,
    Win,
    Loss,
}

fn is_at_the_limit(reply: &Reply, facts: &Facts) -> bool {
    Some(reply.guessed().len()) == facts.limit()
}

/// Without wins at the last guess, which a program may take for losses.
fn messages(facts: &Facts) -> Messages<'_, After> {
    Messages::of(replies(facts).filter_map(|reply| match () {
        () if reply.is_hit() => {
            (!is_at_the_limit(&reply, facts) || reply.number == 1).then(|| case(reply, After::Win))
        }
        () if reply.is_plain_miss() => Some(case(reply, After::Miss)),
        () => {
            (is_at_the_limit(&reply, facts) && !reply.is_repeat()).then(|| case(reply, After::Loss))
        }
    }))
}

fn last_guess_wins(facts: &Facts) -> impl Iterator<Item = Case<'_, After>> {
    replies(facts)
        .filter(|reply| reply.is_hit() && is_at_the_limit(reply, facts))
        .map(|reply| case(reply, After::Win))
}

/// "The user only gets 5 guesses to guess the secret number."
pub fn guess_limit(given: &Given) -> Judged {
    let (facts, due) = (facts(given)?, given.handout.number("guesses"));
    let wrong = |game: &Game, problem: String| {
        let finding = fail(problem)
            .at(loop_of(game))
            .shown_in(&game.said[game.guesses.len().min(due as usize)]);
        Err(unless_a_level_was_guessed(
            if due == UNLIMITED {
                finding
            } else {
                finding.like(Symptom::Count(due as usize))
            },
            given,
            facts,
        ))
    };
    for game in [&facts.longest]
        .into_iter()
        .chain(&facts.games)
        .filter(|game| !game.is_hit() && !game.guesses.is_empty())
    {
        let taken = game
            .replies()
            .filter(|reply| !reply.is_repeat() || due == UNLIMITED)
            .count() as i64;
        let is_called_won = || is_called(After::Win, game, facts);
        match () {
            () if game.is_over && taken != due && !is_called_won() => {
                return wrong(
                    game,
                    format!("It is over after {}.", count(taken as u64, "wrong guess")),
                );
            }
            () if game.run().went_wrong() && taken <= due && std::ptr::eq(game, &facts.longest) => {
                return Err(unsure("No game was lost.").belonging_to(RUNS));
            }
            () if !game.is_over
                && (taken > due || taken == due && game.prompts.len() > game.guesses.len()) =>
            {
                return wrong(game, format!("It still asks after {due} wrong guesses."));
            }
            () => {}
        }
    }
    last_guess_can_win(facts)
}

fn is_called(ending: After, game: &Game, facts: &Facts) -> bool {
    let messages = messages(facts);
    let usual = messages
        .with(ending)
        .next()
        .map_or(Vec::new(), |case| messages.usual(case));
    !usual.is_empty() && usual.iter().all(|clause| game.last().says(clause))
}

fn last_guess_can_win(facts: &Facts) -> Judged {
    let messages = messages(facts);
    let is_a_win = |case: &Case<After>| {
        case.said.clauses().any(|clause| {
            !messages.is_said_with(clause, After::Loss)
                && !messages.is_said_with(clause, After::Miss)
        })
    };
    let has_a_message = messages
        .with(After::Win)
        .any(|case| !messages.own(case).is_empty());
    match last_guess_wins(facts).find(|case| has_a_message && !is_a_win(case)) {
        Some(case) => Err(fail(format!(
            "{}, the last guess is right, but it does not win.",
            case.situation
        ))
        .like(Symptom::LostAtLastGuess)
        .shown_in(case.said)),
        None => Ok(()),
    }
}

/// "If the user guesses the secret number, then a "You've won!" message is printed, and the game ends."
pub fn win(given: &Given) -> Judged {
    let facts = facts(given)?;
    asks_for_a_guess(given, facts)?;
    facts
        .first_guesses
        .iter()
        .chain(&facts.games)
        .try_for_each(|game| ends_at_a_hit(game, facts))?;
    let messages = messages(facts);
    let is_a_miss = |game: &&Game| game.is_over && !game.is_hit() && !game.guesses.is_empty();
    if let Some(game) = facts.games.iter().filter(is_a_miss).find(|game| {
        facts.limit().is_none_or(|limit| game.guesses.len() < limit)
            && is_called(After::Win, game, facts)
    }) {
        let reply = game.replies().next_back().expect("it has a guess");
        return Err(fail(format!(
            "{}, a wrong guess wins.",
            case::<After>(reply, After::Miss).situation
        ))
        .like(Symptom::SharedMessage)
        .shown_in(game.last()));
    }
    messages.each_has_one_with(After::Win, "that the game is won")?;
    last_guess_can_win(facts).map_err(|finding| finding.following_if(true, "guess-limit"))?;
    is_not_also_lost(&messages, facts)
}

/// A line that only lists or counts asks nothing.
fn asks_for_a_guess(given: &Given, facts: &Facts) -> Judged {
    let (game, opening) = (&facts.longest, &facts.longest.said[0]);
    let Some(asked) = game.first_prompt() else {
        return Ok(());
    };
    let (prompt, pieces) = (prompt(asked, given.handout), &opening.pieces);
    let start = pieces
        .iter()
        .rposition(|piece| !is_repeated(piece, game))
        .map_or(0, |last| last + 1);
    let repeated = Prompt {
        text: pieces
            .get(start)
            .map_or("", |piece| &opening.raw[piece.range.start..]),
        ..prompt
    };
    let is_asked_before = start > 0 && opening.quote(start - 1).ends_with(['?', ':']);
    match asked.prompt.is_empty()
        || start < pieces.len()
            && !is_asked_before
            && repeated.is_english()
            && !repeated.asks_for_a_guess()
    {
        true => Err(fail("It waits for a guess without asking for one.")
            .at(Spot::Question(game.prompts[0]))
            .shown_in(opening)),
        false => Ok(()),
    }
}

fn ends_at_a_hit(game: &Game, facts: &Facts) -> Judged {
    let secret = game.secret;
    let finding = match () {
        () if game.guesses.is_empty() && game.is_over => fail(format!(
            "With the secret {secret}, the game is over before the first guess."
        )),
        () if !game.is_hit() || game.is_over || game.run().went_wrong() => return Ok(()),
        () if facts.first_guesses.iter().any(|other| other.is_over) && game.guesses.len() == 1 => {
            let finding = fail(format!(
                "The secret is {secret}, but guessing it does not win."
            ))
            .shown_in(game.last());
            return Err(
                finding.following_if(game.miscalled(&facts.reminder).is_some(), "repeat-is-free")
            );
        }
        () => fail(format!(
            "The secret is {secret}, but guessing it does not end the game."
        ))
        .like(Symptom::GoesOnAfterWin),
    };
    Err(finding.at(loop_of(game)).shown_in(game.last()))
}

fn is_not_also_lost(messages: &Messages<After>, facts: &Facts) -> Judged {
    let losing = messages
        .with(After::Loss)
        .next()
        .map_or(Vec::new(), |case| messages.usual(case));
    let late = Vec::from_iter(last_guess_wins(facts));
    for case in messages.with(After::Win).chain(&late) {
        let is_plain = |clause: &&str| {
            tells_of_a_loss(&facts.reader, clause) && !messages.is_said_with(clause, After::Miss)
        };
        let is_whole = !losing.is_empty() && losing.iter().all(|clause| case.said.says(clause));
        if let Some(clause) = case
            .said
            .clauses()
            .find(is_plain)
            .or(losing.first().copied().filter(|_| is_whole))
        {
            let finding = fail(format!(
                "{}, the game is won, but it also says \"{}\", as for a lost one.",
                case.situation,
                sentence(case, clause)
            ));
            let spot = case
                .said
                .piece_with(clause)
                .map(|piece| Spot::Choice(vec![case.said.piece(piece)]));
            return Err(finding
                .like(Symptom::LostAtLastGuess)
                .at(spot.unwrap_or_default())
                .shown_in(case.said));
        }
    }
    Ok(())
}

/// A won game shows how many guesses it took. For one alone, it may have other words.
pub fn guess_count(given: &Given) -> Judged {
    let facts = facts(given)?;
    let messages = messages(facts);
    let is_a_win = |reply: &Reply| {
        reply.is_hit()
            && (!is_at_the_limit(reply, facts) || last_guess_can_win_in(reply, &messages))
    };
    let cases = Vec::from_iter(
        replies(facts)
            .filter(is_a_win)
            .map(|reply| case::<Due>(reply, reply.guessed().len())),
    );
    each_is_shown_unless(&cases, "the number of guesses", |case| {
        case.due.number == 1.0 && cases.iter().any(|other| other.due.number > 1.0)
    })
    .map(drop)
    .map_err(|finding| finding.like(Symptom::Counter))
}

fn last_guess_can_win_in(reply: &Reply, messages: &Messages<After>) -> bool {
    reply.said().clauses().any(|clause| {
        messages.is_said_with(clause, After::Win) && !messages.is_said_with(clause, After::Loss)
    })
}

/// "If the user runs out of guesses, the program should tell the user that, then print the secret number."
pub fn secret_revealed(given: &Given) -> Judged {
    let facts = facts(given)?;
    let messages = messages(facts);
    let losses = replies(facts).filter(|reply| {
        !reply.is_hit()
            && !reply.is_repeat()
            && !reply.is_plain_miss()
            && is_at_the_limit(reply, facts)
    });
    let cases = Vec::from_iter(losses.map(|reply| case::<Due>(reply, reply.game.secret)));
    if cases.is_empty() {
        return Err(no_loss(facts));
    }
    let places = each_is_shown(&cases, "the secret")?;
    for (case, places) in messages.with(After::Loss).zip(places) {
        let has_no_secret = |clause: &&str| {
            places.iter().all(|at| {
                !clause.contains('0')
                    || !case.said.pieces[at.piece]
                        .clauses
                        .iter()
                        .any(|own| own == clause)
            })
        };
        let new = Vec::from_iter(
            case.said
                .clauses()
                .filter(|clause| !messages.is_said_with(clause, After::Miss)),
        );
        let own = messages.own(case);
        let finding = match () {
            () if new.iter().any(|clause| {
                tells_of_a_loss(&facts.reader, clause) || clause.contains("game over")
            }) =>
            {
                continue;
            }
            () if own
                .iter()
                .any(|clause| facts.reader.declares(clause) == Some(Outcome::Player)) =>
            {
                fail(format!(
                    "{}, the game is lost, but it is called won.",
                    case.situation
                ))
            }
            () if own.iter().any(|clause| {
                has_no_secret(clause)
                    && clause.contains(char::is_alphabetic)
                    && !only_names_a_number(clause)
            }) =>
            {
                continue;
            }
            () if own.iter().all(|clause| only_names_a_number(clause)) => fail(format!(
                "{}, it does not say that the game is lost.",
                case.situation
            )),
            () => {
                let finding = unsure(format!(
                    "{}, it says \"{}\" Does that say that the game is lost?",
                    case.situation,
                    sentence(case, own[0])
                ));
                finding.like(Symptom::UnknownWords(
                    facts.reader.unknown_part(own[0]).1,
                    Meaning::Loses,
                ))
            }
        };
        return Err(finding.shown_in(case.said));
    }
    Ok(())
}

fn no_loss(facts: &Facts) -> Box<Finding> {
    let finding =
        fail("No game is ever lost, so none shows its secret.").shown_in(facts.longest.last());
    finding.following_if(true, "guess-limit")
}
