//! Whether a Guessing Game keeps track of the guesses: its list, its repeats and its array.

use super::endings::counts_the_guesses;
use super::{Given, facts, loop_of, misses, situation};
use crate::check::judge::finding::{Judged, RUNS, Spot, Symptom, fail, unsure};
use crate::check::observe::Said;
use crate::check::observe::guess::{Facts, Game, Lists, Reply};
use crate::check::read::Piece;
use crate::check::rules::UNLIMITED;
use crate::check::run::Store;

/// "Keep track of the numbers that the user has guessed, and print them all out before the user guesses."
pub fn guess_list(given: &Given) -> Judged {
    let facts = facts(given)?;
    let (misses, limit) = (misses(facts)?, facts.limit().unwrap_or(0) as i64);
    let lists = Lists::in_replies(&misses);
    let after = misses.iter().map(|&it| (situation(it), it.game, it.number));
    let before = misses
        .iter()
        .map(|it| ("Before the first guess".to_owned(), it.game, 0));
    for (situation, game, made) in after.chain(before) {
        let said = &game.said[made];
        if let Err(problem) = lists_just(&game.guesses[..made], said, &lists, limit) {
            let address = said
                .pieces
                .iter()
                .position(|piece| piece.wording.contains('@'));
            let piece = lists.pieces(said).next().map(|found| found.0).or(address);
            let spot = piece.map_or(loop_of(game), |piece| Spot::Print(said.piece(piece)));
            let finding = fail(format!("{situation}, {problem}.")).like(Symptom::List);
            return Err(finding.at(spot).shown_in(said));
        }
    }
    Ok(())
}

/// Checks that `said` lists the `guesses` and nothing else, apart from a numbering and the counts of guesses made, left
/// and allowed. The error says what is wrong.
fn lists_just(guesses: &[i64], said: &Said, lists: &Lists, limit: i64) -> Result<(), String> {
    let mut entries = lists.entries(said, guesses);
    if let Some(guess) = guesses.iter().find(|guess| !entries.contains(guess)) {
        return Err(format!("it does not list the {guess}"));
    }
    if let [only] = guesses {
        // A hint's echo of the one guess cannot be told from a list of it.
        entries.retain(|entry| entry != only);
    }
    let used = std::collections::BTreeSet::from_iter(guesses).len() as i64;
    for number in guesses
        .iter()
        .copied()
        .chain(1..=used + 1)
        .chain([limit - used, limit])
        .filter(|&number| number != 0 || guesses.contains(&0))
    {
        entries
            .iter()
            .position(|&entry| entry == number)
            .map(|place| entries.remove(place));
    }
    entries
        .first()
        .map_or(Ok(()), |stray| Err(format!("it also lists {stray}")))
}

/// "If the user guesses something they've already guessed, don't count it as a guess, but do print a
/// message politely reminding them of this."
pub fn repeat_is_free(given: &Given) -> Judged {
    let facts = facts(given)?;
    let misses = misses(facts)?;
    facts
        .repeats
        .iter()
        .try_for_each(|game| forgives_its_repeat(game, &misses, facts))?;
    if let Some(reply) = facts
        .miscalled
        .iter()
        .find_map(|game| game.miscalled(&facts.reminder))
    {
        let finding = fail(format!(
            "{}, a new guess is called a repeat.",
            situation(reply)
        ));
        let finding = finding
            .like(Symptom::ZeroIsARepeat)
            .at_choice(reply.said(), &facts.reminder[0]);
        return Err(finding
            .shown_in(reply.said())
            .following_if(reply.game.is_later(), "play-again"));
    }
    let needs_a_limit =
        given.handout.number("guesses") != UNLIMITED && given.handout.demands("guess-limit");
    let unknown = unsure("No game was lost, so the cost of a guess is not known.");
    match facts.limit() {
        None if facts.longest.run().went_wrong() => Err(unknown.belonging_to(RUNS)),
        None if needs_a_limit => Err(unknown.belonging_to("guess-limit")),
        None if counts_the_guesses(facts, |_| false).is_ok() => {
            counts_the_guesses(facts, Game::has_a_repeat)
        }
        _ => Ok(()),
    }
}

fn forgives_its_repeat(game: &Game, misses: &[Reply], facts: &Facts) -> Judged {
    let Some(repeat) = game.replies().find(Reply::is_repeat) else {
        return Ok(());
    };
    let is_own = |clause: &str| {
        facts.reminder.iter().any(|own| own == clause)
            || misses.iter().all(|miss| !miss.said().says(clause))
    };
    let reminder = Vec::from_iter(
        repeat
            .said()
            .pieces
            .iter()
            .filter(|piece| piece.clauses.iter().any(|clause| is_own(clause))),
    );
    let names_another = |piece: &&Piece| {
        piece
            .recalled_numbers()
            .is_some_and(|numbers| !numbers.contains(&(repeat.guess() as f64)))
    };
    let taken = game.replies().filter(|reply| !reply.is_repeat()).count();
    let (problem, said) = match facts.limit() {
        Some(limit) if game.is_over && taken < limit => ("the repeat costs a guess", game.last()),
        Some(_) if !game.is_over && !game.run().went_wrong() => {
            ("the repeat earns a guess", game.last())
        }
        _ if facts.reminder.is_empty() || reminder.is_empty() => {
            ("the repeat gets no reminder", repeat.said())
        }
        _ if reminder.iter().any(names_another) => {
            ("the reminder names another number", repeat.said())
        }
        _ => return Ok(()),
    };
    let finding = fail(format!("{}, {problem}.", situation(repeat)));
    Err(finding.at(Spot::Question(game.prompts[0])).shown_in(said))
}

/// "Keep track of the numbers that the user has guessed (using an array)": as its items, or by ticking them off.
pub fn array(given: &Given) -> Judged {
    let facts = facts(given)?;
    let (run, guesses, unmet) = &facts.held;
    let holds = |store: &&Store| {
        let is_item = |guess| {
            store
                .items
                .iter()
                .any(|item| facts.reader.text(&item.1).find(guess as f64).is_some())
        };
        let is_ticked =
            |low: i64| move |guess: i64| store.items.iter().any(|item| item.0 == guess - low);
        let ways: [&dyn Fn(i64) -> bool; 3] = [
            &is_item,
            &is_ticked(0),
            &is_ticked(given.handout.number("min")),
        ];
        ways.iter()
            .any(|has| guesses.iter().all(|&guess| has(guess)) && !has(*unmet))
    };
    let held = run
        .questions
        .last()
        .into_iter()
        .flat_map(|asked| &asked.held);
    match held.filter(holds).map(|store| store.is_array).max() {
        Some(true) => Ok(()),
        Some(false) => Err(unsure(
            "A collection holds the guesses, but it is no array or list.",
        )),
        None => Err(fail("No array or list holds the guesses.")
            .at(loop_of(&facts.longest))
            .shown_by(&run.all())),
    }
}
