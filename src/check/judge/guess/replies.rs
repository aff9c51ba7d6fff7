//! What a Guessing Game does between two guesses.

use std::collections::HashMap;

use super::{Given, case, facts, loop_of, replies};
use crate::check::judge::Case;
use crate::check::judge::finding::{Finding, Judged, RUNS, Spot, Symptom, fail, unsure};
use crate::check::judge::messages::Messages;
use crate::check::judge::numbers::{each_is_shown, each_is_shown_unless};
use crate::check::observe::Due;
use crate::check::observe::guess::{Facts, Game, Reply};
use crate::check::read::{Meaning, Piece, Reading, direction};
use crate::check::rules::UNLIMITED;
use crate::check::run::Store;

/// After each of them, the program asks for another guess.
fn misses(facts: &Facts) -> Result<Vec<Reply<'_>>, Box<Finding>> {
    let misses = Vec::from_iter(replies(facts).filter(Reply::is_plain_miss));
    let finding = fail("It never asks for a second guess.")
        .at(loop_of(&facts.longest))
        .shown_in(facts.longest.last());
    (!misses.is_empty())
        .then_some(misses)
        .ok_or(finding.following_if(true, "guess-limit"))
}

/// "The program tells the user if the guess was lower or higher than the number."
pub fn hints(given: &Given) -> Judged {
    let facts = facts(given)?;
    // With a single guess, its reply is the hint.
    let misses =
        misses(facts).unwrap_or_else(|_| replies(facts).filter(|reply| !reply.is_hit()).collect());
    let messages = Messages::of(
        misses
            .into_iter()
            .map(|reply| case(reply, reply.guess() < reply.game.secret)),
    );
    if [true, false]
        .iter()
        .any(|&is_low| messages.with(is_low).next().is_none())
    {
        return Err(
            unsure("No guess on each side of the secret got a reply.").following_if(true, "win")
        );
    }
    messages.each_has_one("which way the secret lies")?;
    let read = |is_certain: bool| {
        move |clauses: &[&str]| match direction(clauses)
            .known()
            .filter(|found| found.is_certain || !is_certain)
        {
            Some(found) => Reading::Is(found.secret_is_higher),
            None => Reading::Unclear,
        }
    };
    let name = |is_low: bool| {
        format!(
            "that the guess is too {}",
            if is_low { "low" } else { "high" }
        )
    };
    let meaning = |clause: &str, is_low| {
        let phrase = clause
            .split(" 0")
            .map(|part| part.trim_matches(|letter: char| !letter.is_alphabetic()))
            .max_by_key(|part| part.len());
        (
            phrase.unwrap_or_default().to_owned(),
            if is_low {
                Meaning::TooLow
            } else {
                Meaning::TooHigh
            },
        )
    };
    // A bare "Higher" passes if it is said of the secret, and is in doubt if not.
    messages
        .each_means(read(false), name, meaning)
        .or_else(|_| messages.each_means(read(true), name, meaning))
}

/// "Keep track of the numbers that the user has guessed, and print them all out before the user guesses."
pub fn guess_list(given: &Given) -> Judged {
    let facts = facts(given)?;
    let misses = misses(facts)?;
    let lists = list_wordings(&misses);
    for reply in misses {
        let (said, guessed) = (
            reply.said(),
            Vec::from_iter(reply.guessed().into_iter().map(|guess| guess as f64)),
        );
        let pieces = Vec::from_iter(
            said.pieces
                .iter()
                .enumerate()
                .filter(|(_, piece)| lists.get(&*piece.wording) != Some(&false)),
        );
        let is_listed = |guess: &f64| {
            pieces
                .iter()
                .any(|(_, piece)| piece.numbers.contains(guess))
        };
        let left = facts.limit().unwrap_or(0) as f64 - guessed.len() as f64;
        let counts = [
            left,
            left + guessed.len() as f64,
            guessed.len() as f64,
            guessed.len() as f64 + 1.0,
        ];
        let stray = |(_, piece): &(usize, &Piece)| {
            let has_guess = |list: &&[f64]| list.iter().any(|number| guessed.contains(number));
            let mut beside = piece
                .lists()
                .into_iter()
                .filter(has_guess)
                .flatten()
                .copied();
            let is_an_empty_row =
                lists.get(&*piece.wording) == Some(&true) && !has_guess(&&piece.numbers[..]);
            beside
                .find(|number| {
                    lists.get(&*piece.wording) == Some(&true)
                        && !guessed.contains(number)
                        && !counts.contains(number)
                        && !(1.0..=guessed.len() as f64).contains(number)
                        || *number == 0.0
                            && !guessed.contains(number)
                            && piece.numbers.len() > 1
                            && guessed.len() > 1
                            && lists.get(&*piece.wording) == Some(&true)
                })
                .or(piece.numbers.last().copied().filter(|_| is_an_empty_row))
        };
        let (problem, piece) = match (
            guessed.iter().find(|guess| !is_listed(guess)),
            pieces
                .iter()
                .find_map(|piece| Some((stray(piece)?, piece.0))),
        ) {
            (Some(guess), _) => (
                format!("it does not list the {guess}"),
                said.pieces.iter().position(|piece| {
                    piece.wording.contains('@') || lists.get(&*piece.wording) == Some(&true)
                }),
            ),
            (_, Some((number, piece))) => (format!("it also lists {number}"), Some(piece)),
            _ => continue,
        };
        let finding = fail(format!(
            "{}, {problem}.",
            case::<bool>(reply, false).situation
        ))
        .like(Symptom::List);
        return Err(finding
            .at(piece.map_or(loop_of(reply.game), |piece| Spot::Print(said.piece(piece))))
            .shown_in(said));
    }
    Ok(())
}

/// For each wording after a second or later guess, whether it is the list's: that mostly holds all the
/// earlier guesses, while a hint only echoes the latest.
fn list_wordings<'a>(misses: &[Reply<'a>]) -> HashMap<&'a str, bool> {
    let mut votes = HashMap::<&str, i64>::new();
    for reply in misses.iter().filter(|reply| reply.guessed().len() > 1) {
        let (pieces, guessed) = (&reply.said().pieces, reply.guessed());
        for piece in pieces.iter().filter(|piece| !piece.numbers.is_empty()) {
            let alike = || {
                pieces
                    .iter()
                    .filter(|other| other.wording == piece.wording)
                    .flat_map(|other| &other.numbers)
            };
            let holds_all = guessed[..guessed.len() - 1]
                .iter()
                .all(|&guess| alike().any(|&number| number == guess as f64));
            *votes.entry(&piece.wording).or_default() += if holds_all { 1 } else { -1 };
        }
    }
    votes
        .into_iter()
        .map(|(wording, votes)| (wording, votes > 0))
        .collect()
}

/// "If the user guesses something they've already guessed, don't count it as a guess, but do print a
/// message politely reminding them of this."
pub fn repeat_is_free(given: &Given) -> Judged {
    let facts = facts(given)?;
    let misses = misses(facts)?;
    for game in &facts.repeats {
        let Some(repeat) = game.replies().find(Reply::is_repeat) else {
            continue;
        };
        let is_new = |clause: &str| {
            facts.reminder.iter().any(|own| own == clause)
                || misses.iter().all(|miss| !miss.said().says(clause))
        };
        let taken = game.replies().filter(|reply| !reply.is_repeat()).count();
        let (problem, said) = match facts.limit() {
            Some(limit) if game.is_over && taken < limit => (
                format!("the repeat costs a guess: it is over after {taken} different ones"),
                game.last(),
            ),
            Some(_) if !game.is_over && !game.run().went_wrong() => {
                ("the repeat earns one more guess".to_owned(), game.last())
            }
            _ if facts.reminder.is_empty() || !repeat.said().clauses().any(is_new) => {
                ("the repeat gets no reminder".to_owned(), repeat.said())
            }
            _ => continue,
        };
        return Err(fail(format!(
            "{}, {problem}.",
            case::<bool>(repeat, false).situation
        ))
        .at(Spot::Question(game.prompts[0]))
        .shown_in(said));
    }
    if let Some(reply) = facts
        .miscalled
        .iter()
        .find_map(|game| game.miscalled(&facts.reminder))
    {
        let finding = fail(format!(
            "{}, a new guess is called a repeat.",
            case::<bool>(reply, false).situation
        ))
        .like(Symptom::ZeroIsARepeat);
        let spot = reply
            .said()
            .piece_with(&facts.reminder[0])
            .map(|piece| Spot::Choice(vec![reply.said().piece(piece)]));
        return Err(finding.at(spot.unwrap_or_default()).shown_in(reply.said()));
    }
    match facts.limit() {
        None if facts.longest.run().went_wrong() => {
            Err(unsure("No game was lost, so the cost of a guess is not known.").belonging_to(RUNS))
        }
        None if given.handout.number("guesses") != UNLIMITED
            && given.handout.demands("guess-limit") =>
        {
            Err(
                unsure("No game was lost, so the cost of a guess is not known.")
                    .belonging_to("guess-limit"),
            )
        }
        _ => Ok(()),
    }
}

/// "You need to tell the user how many guesses they have left at each step." After a wrong limit, it may
/// count down from either.
pub fn guesses_left(given: &Given) -> Judged {
    let (facts, due) = (facts(given)?, given.handout.number("guesses") as usize);
    let misses = misses(facts)?;
    let count = |due: &dyn Fn(usize) -> f64| {
        let first = |game: &'_ Game| game.first_prompt().is_some();
        let openings = facts
            .games
            .iter()
            .filter(|game| first(game))
            .map(|game| Case::new("Before the first guess".to_owned(), &game.said[0], due(0)));
        Vec::<Case<Due>>::from_iter(
            misses
                .iter()
                .map(|&reply| case(reply, due(reply.guessed().len())))
                .chain(openings),
        )
    };
    let counts_down_from = |limit: usize| {
        let is_spelled = |case: &Case<Due>| {
            case.due.number >= 0.0
                && case
                    .said
                    .pieces
                    .iter()
                    .any(|piece| piece.spells(case.due.number as usize))
        };
        let cases = count(&|used| limit as f64 - used as f64);
        each_is_shown_unless(&cases, "the number of guesses left", is_spelled).map(drop)
    };
    counts_down_from(facts.limit().unwrap_or(due)).or_else(|finding| {
        let counts_up = || {
            each_is_shown(&count(&|used| used as f64 + 1.0), "").is_ok()
                && each_is_shown(&count(&|_| due as f64), "").is_ok()
        };
        let says_which = each_is_shown(&count(&|used| used as f64 + 1.0), "").is_ok_and(|places| {
            misses.iter().zip(places).all(|(reply, places)| {
                places
                    .iter()
                    .any(|at| reply.said().pieces[at.piece].numbers.len() == 2)
            })
        });
        counts_down_from(due).map_err(|_| {
            finding.doubted_if(
                says_which && counts_up(),
                "It does say which guess of how many it is.",
            )
        })
    })
}

/// "Keep track of the numbers that the user has guessed (using an array)": as its items, or by ticking them off.
pub fn array(given: &Given) -> Judged {
    let facts = facts(given)?;
    let (run, guesses, unmet) = &facts.held;
    let holds = |store: &&Store| {
        let text = |guess: i64| {
            store.items.iter().any(|item| {
                facts
                    .reader
                    .text(&item.1)
                    .pieces
                    .iter()
                    .any(|piece| piece.numbers.contains(&(guess as f64)))
            })
        };
        let is_ticked =
            |low: i64| move |guess: i64| store.items.iter().any(|item| item.0 == guess - low);
        let ways: [&dyn Fn(i64) -> bool; 3] = [
            &text,
            &is_ticked(0),
            &is_ticked(given.handout.number("min")),
        ];
        ways.iter()
            .any(|has| guesses.iter().all(|&guess| has(guess)) && !has(*unmet))
    };
    let stores = Vec::from_iter(
        run.questions
            .iter()
            .rev()
            .take(1)
            .flat_map(|asked| &asked.held)
            .filter(holds),
    );
    match (stores.iter().any(|store| store.is_array), stores.is_empty()) {
        (true, _) => Ok(()),
        (false, false) => Err(unsure(
            "A collection holds the guesses, but it is no array or list.",
        )),
        (false, true) => Err(fail("No array or list holds the guesses.")
            .at(loop_of(&facts.longest))
            .shown_by(&run.all())),
    }
}
