//! How a Guessing Game ends: won, or lost after its last guess.

use super::opening::asks_for_a_guess;
use super::{Given, case, facts, loop_of, replies, situation, unless_a_level_was_guessed};
use crate::check::judge::Case;
use crate::check::judge::finding::{Judged, RUNS, Symptom, fail, unsure};
use crate::check::judge::messages::{Messages, sentence};
use crate::check::judge::numbers::{each_is_shown, each_is_shown_unless};
use crate::check::observe::guess::{Facts, Game, Reply};
use crate::check::observe::{Due, Said};
use crate::check::read::{
    At, Meaning, is_english, longest_phrase, only_names_a_number, tells_of_a_loss,
};
use crate::check::rules::UNLIMITED;
use crate::games::Outcome;
use crate::wording::count;

#[derive(Clone, Copy, PartialEq)]
enum After {
    Miss,
    Win,
    Loss,
}

/// "The user only gets 5 guesses to guess the secret number."
pub fn guess_limit(given: &Given) -> Judged {
    let (facts, due) = (facts(given)?, given.handout.number("guesses"));
    if facts.longest.run().went_wrong() && facts.longest.guesses.len() as i64 <= due {
        return Err(unsure("No game was lost.").belonging_to(RUNS));
    }
    let messages = messages(facts);
    for game in [&facts.longest]
        .into_iter()
        .chain(&facts.games)
        .filter(|game| game.ends_with_a_miss())
    {
        let taken = game
            .replies()
            .filter(|it| !it.is_repeat() || due == UNLIMITED)
            .count() as i64;
        let asks_on = taken > due || taken == due && game.prompts.len() > game.guesses.len();
        let problem = match game.is_over {
            true if taken == due || messages.is_like(After::Win, game.last()) => continue,
            true => format!("It is over after {}.", count(taken as u64, "wrong guess")),
            false if asks_on => format!("It still asks after {due} wrong guesses."),
            false => continue,
        };
        let symptom = if due == UNLIMITED {
            Symptom::None
        } else {
            Symptom::Count(due as usize)
        };
        let finding = fail(problem)
            .like(symptom)
            .at(loop_of(game))
            .shown_in(game.last());
        return Err(unless_a_level_was_guessed(finding, given, facts));
    }
    last_guess_can_win(&messages, facts)
}

fn last_guess_can_win(messages: &Messages<After>, facts: &Facts) -> Judged {
    let has_a_message = messages
        .with(After::Win)
        .any(|case| !messages.own(case).is_empty());
    match late_hits(facts).find(|hit| has_a_message && !has_words_of_a_win(hit.said(), messages)) {
        Some(hit) => {
            let finding = fail(format!(
                "{}, the last guess is right, but it does not win.",
                situation(hit)
            ));
            Err(finding.like(Symptom::LostAtLastGuess).shown_in(hit.said()))
        }
        None => Ok(()),
    }
}

/// "If the user guesses the secret number, then a "You've won!" message is printed, and the game ends."
pub fn win(given: &Given) -> Judged {
    let facts = facts(given)?;
    let messages = messages(facts);
    asks_for_a_guess(given, facts)?;
    facts
        .first_guesses
        .iter()
        .chain(&facts.games)
        .try_for_each(|game| ends_at_a_hit(game, facts))?;
    no_miss_wins(&messages, facts)?;
    messages.each_has_one_with(After::Win, "that the game is won")?;
    last_guess_can_win(&messages, facts)
        .map_err(|finding| finding.following_if(true, "guess-limit"))?;
    no_win_is_also_lost(&messages, facts)?;
    // Where no word at all is known, the messages of a win and a loss might be swapped.
    let is_known = !facts.reader.vocabulary.is_empty() || is_english(&facts.longest.run().text);
    match messages.with(After::Win).next().filter(|_| !is_known) {
        Some(win) => Err(messages.doubt(win, "that the game is won", |clause| {
            (longest_phrase(clause), Meaning::Wins)
        })),
        None => Ok(()),
    }
}

fn ends_at_a_hit(game: &Game, facts: &Facts) -> Judged {
    let (secret, others_end) = (game.secret, facts.first_guesses.iter().any(|it| it.is_over));
    let finding = match game.guesses.len() {
        0 if game.is_over => fail(format!(
            "With the secret {secret}, the game is over before the first guess."
        )),
        _ if !game.is_hit() || game.is_over || game.run().went_wrong() => return Ok(()),
        1 if others_end => fail(format!(
            "The secret is {secret}, but guessing it does not win."
        )),
        _ => fail(format!(
            "The secret is {secret}, but guessing it does not end the game."
        ))
        .like(Symptom::GoesOnAfterWin),
    };
    let is_called_a_repeat = game.miscalled(&facts.reminder).is_some();
    Err(finding
        .at(loop_of(game))
        .shown_in(game.last())
        .following_if(is_called_a_repeat, "repeat-is-free"))
}

fn no_miss_wins(messages: &Messages<After>, facts: &Facts) -> Judged {
    let ends_early =
        |it: &Reply| !it.is_hit() && it.is_last() && it.game.is_over && !is_at_the_limit(it, facts);
    match replies(facts)
        .find(|reply| ends_early(reply) && messages.is_like(After::Win, reply.said()))
    {
        Some(miss) => Err(fail(format!("{}, a wrong guess wins.", situation(miss)))
            .like(Symptom::SharedMessage)
            .shown_in(miss.said())),
        None => Ok(()),
    }
}

/// Checks that no won game also has the words of a loss. Those are the clauses that every lost game has, but no miss
/// and no win at the first guess.
fn no_win_is_also_lost(messages: &Messages<After>, facts: &Facts) -> Judged {
    let is_of_a_miss = |clause: &str| messages.is_said_with(clause, After::Miss);
    let at_once = facts
        .first_guesses
        .iter()
        .filter(|game| game.is_hit() && game.is_over);
    let mut losing = messages.common_to(After::Loss);
    losing.retain(|clause| {
        !is_of_a_miss(clause) && !at_once.clone().any(|game| game.last().says(clause))
    });
    for hit in replies(facts).filter(Reply::is_hit) {
        let (case, said) = (case::<After>(hit, After::Win), hit.said());
        let plain = said
            .clauses()
            .find(|clause| tells_of_a_loss(&facts.reader, clause) && !is_of_a_miss(clause));
        let has_all = losing.iter().all(|clause| said.says(clause));
        let is_odd =
            |clause: &str| !clause.contains('0') && !messages.is_said_with(clause, After::Win);
        let mut suspects = losing
            .iter()
            .copied()
            .filter(|clause| said.says(clause) && (has_all || is_odd(clause)));
        if let Some(clause) = plain.or(suspects.next()) {
            let (situation, words) = (&case.situation, sentence(&case, clause));
            let finding = fail(format!(
                "{situation}, the game is won, but it also says \"{words}\", as for a lost one."
            ));
            let finding = finding.doubted_if(
                plain.is_none() && !has_all,
                "Does that say that it is lost?",
            );
            return Err(finding
                .like(Symptom::LostAtLastGuess)
                .at_choice(said, clause)
                .shown_in(said));
        }
    }
    Ok(())
}

/// Checks that a won game shows how many guesses it took. A win at the first guess may say so without a number.
pub fn guess_count(given: &Given) -> Judged {
    counts_the_guesses(facts(given)?, |_| false)
}

/// Checks the count of guesses in won games that come first in their run and have no repeat, and in any that `others`
/// selects.
pub fn counts_the_guesses(facts: &Facts, others: fn(&Game) -> bool) -> Judged {
    let messages = messages(facts);
    let has_won =
        |hit: &Reply| !is_at_the_limit(hit, facts) || has_words_of_a_win(hit.said(), &messages);
    let wins = replies(facts).filter(|reply| {
        reply.is_hit()
            && has_won(reply)
            && (others(reply.game) || !reply.game.is_later() && !reply.game.has_a_repeat())
    });
    let cases = Vec::from_iter(wins.map(|win| case::<Due>(win, win.guessed().len())));
    let has_longer = cases.iter().any(|case| case.due.number > 1.0);
    let shown = each_is_shown_unless(&cases, "the number of guesses", |case| {
        case.due.number == 1.0 && has_longer
    });
    shown
        .map(drop)
        .map_err(|finding| finding.like(Symptom::Counter))
}

/// "If the user runs out of guesses, the program should tell the user that, then print the secret number."
pub fn secret_revealed(given: &Given) -> Judged {
    let facts = facts(given)?;
    let losses = replies(facts).filter(|reply| after(reply, facts) == Some(After::Loss));
    let cases = Vec::from_iter(losses.map(|loss| case::<Due>(loss, loss.game.secret)));
    if cases.is_empty() {
        let finding = fail("No game is ever lost, so none shows its secret.");
        return Err(finding
            .shown_in(facts.longest.last())
            .following_if(true, "guess-limit"));
    }
    let (places, messages) = (each_is_shown(&cases, "the secret")?, messages(facts));
    let mut losses = messages.with(After::Loss).zip(places);
    losses.try_for_each(|(loss, places)| says_that_it_is_lost(loss, &places, &messages, facts))
}

/// Checks that a lost game says so: in known words, or in a clause of its own besides the one that shows the secret at
/// `places`.
fn says_that_it_is_lost(
    loss: &Case<After>,
    places: &[At],
    messages: &Messages<After>,
    facts: &Facts,
) -> Judged {
    let (reader, said, situation) = (&facts.reader, loss.said, &loss.situation);
    let is_plain = |clause: &str| tells_of_a_loss(reader, clause) || clause.contains("game over");
    let has_secret = |clause: &str| {
        clause.contains('0')
            && places
                .iter()
                .any(|at| said.piece_with(clause) == Some(at.piece))
    };
    let mut own = messages.own(loss);
    own.retain(|clause| !only_names_a_number(clause));
    let finding = match own[..] {
        _ if said
            .clauses()
            .any(|it| is_plain(it) && !messages.is_said_with(it, After::Miss)) =>
        {
            return Ok(());
        }
        _ if own
            .iter()
            .any(|it| reader.declares(it) == Some(Outcome::Player)) =>
        {
            fail(format!(
                "{situation}, the game is lost, but it is called won."
            ))
        }
        _ if !own.iter().all(|it| has_secret(it)) => return Ok(()),
        [] => fail(format!(
            "{situation}, it does not say that the game is lost."
        )),
        [clause, ..] => {
            let finding = unsure(format!(
                "{situation}, it says \"{}\" Does that say that it is lost?",
                sentence(loss, clause)
            ));
            finding.like(Symptom::UnknownWords(
                reader.unknown_part(clause).1,
                Meaning::Loses,
            ))
        }
    };
    Err(finding.shown_in(said))
}

fn is_at_the_limit(reply: &Reply, facts: &Facts) -> bool {
    Some(reply.guessed().len()) == facts.limit()
}

fn late_hits(facts: &Facts) -> impl Iterator<Item = Reply<'_>> {
    replies(facts).filter(|reply| reply.is_hit() && is_at_the_limit(reply, facts))
}

/// What a reply follows: a miss, a win or a loss. `None` for a repeat, and for a hit at the last guess, which a program
/// may take for a loss.
fn after(reply: &Reply, facts: &Facts) -> Option<After> {
    match (reply.is_hit(), is_at_the_limit(reply, facts)) {
        (true, is_late) => (!is_late || reply.number == 1).then_some(After::Win),
        _ if reply.is_plain_miss() => Some(After::Miss),
        (false, is_late) => (is_late && !reply.is_repeat()).then_some(After::Loss),
    }
}

fn messages(facts: &Facts) -> Messages<'_, After> {
    Messages::of(replies(facts).filter_map(|reply| Some(case(reply, after(&reply, facts)?))))
}

fn has_words_of_a_win(said: &Said, messages: &Messages<After>) -> bool {
    said.clauses().any(|clause| {
        [After::Loss, After::Miss]
            .iter()
            .all(|&other| !messages.is_said_with(clause, other))
    })
}
