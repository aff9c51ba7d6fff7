//! The Dice Game's requirements.

use std::cmp::Ordering;

use super::chance::{gives_the_range, is_unbiased, without_chance};
use super::finding::{Finding, Judged, RUNS, Spot, Symptom, fail, unsure};
use super::messages::Messages;
use super::numbers::{Owned, Places, each_is_shown, each_is_shown_unless};
use super::running::unknown_answer;
use super::{Case, Requirement};
use crate::check::observe::dice::{Facts, Game, Observed, Obstacle, Round};
use crate::check::observe::{Due, Said, prompt};
use crate::check::read::{At, Counting};
use crate::check::run::Ending;
use crate::games::Outcome;
use crate::wording::count;

type Given<'a> = super::Given<'a, Observed>;

/// How the first die can compare with the second, in the order of `Game::counts`.
const ORDERS: [Ordering; 3] = [Ordering::Greater, Ordering::Less, Ordering::Equal];

pub const TABLE: &[Requirement<Observed>] = &[
    Requirement {
        id: "rounds",
        demand: |it| {
            format!(
                "a game has {}",
                count(it.number("rounds").unsigned_abs(), "round")
            )
        },
        judge: rounds,
    },
    Requirement {
        id: "die-range",
        demand: |it| {
            format!(
                "both dice show 1 to {}, each face as likely as the others",
                it.number("sides")
            )
        },
        judge: die_range,
    },
    Requirement {
        id: "rolls-shown",
        demand: |_| "both rolls of each round are shown".into(),
        judge: rolls_shown,
    },
    Requirement {
        id: "difference",
        demand: |_| "the rolls' difference is shown, right and never negative".into(),
        judge: difference,
    },
    Requirement {
        id: "round-winner",
        demand: |_| "the higher roll is named, or a tie".into(),
        judge: round_winner,
    },
    Requirement {
        id: "totals",
        demand: |it| match it.counts_ties {
            true => "all three counters are shown and right".into(),
            false => "both sides' wins are shown and right".into(),
        },
        judge: totals,
    },
    Requirement {
        id: "grand-winner",
        demand: |_| "the side that won more rounds is named, or an overall tie".into(),
        judge: grand_winner,
    },
    Requirement {
        id: "for-loop",
        demand: |_| "a for loop plays the rounds".into(),
        judge: for_loop,
    },
];

/// "A loop should repeat 25 times."
fn rounds(given: &Given) -> Judged {
    let (facts, due) = (facts(given)?, given.handout.number("rounds") as usize);
    let Some((played, game)) = facts.lengths.iter().find(|(played, _)| *played != due) else {
        return Ok(());
    };
    let finding = fail(format!("It plays {played} rounds, not {due}.")).like(Symptom::Count(due));
    Err(finding
        .at(facts.round_loop.map_or(Spot::Main, Spot::Loop))
        .shown_by(game))
}

/// "Each player has an unbiased, 12-sided die", and rolls it in each round.
fn die_range(given: &Given) -> Judged {
    let (facts, sides) = (facts(given)?, given.handout.number("sides"));
    for (die, chance) in facts.dice.iter().enumerate() {
        if !facts.is_rolled_anew[die] {
            let finding = fail(format!(
                "Every round has the same roll for {}.",
                facts.names[die]
            ))
            .like(Symptom::DrawnOnce);
            return Err(finding
                .at(Spot::Line(chance.call.place.clone()))
                .shown_by(&facts.usual));
        }
        gives_the_range(chance, 1..=sides, "A die", given.source)?;
        is_unbiased(chance, sides as usize)?;
    }
    Ok(())
}

/// "Display this number to the screen."
fn rolls_shown(given: &Given) -> Judged {
    let facts = with_rounds(given)?;
    (0..2).try_for_each(|die| {
        let cases = Vec::from_iter(
            facts
                .rounds
                .iter()
                .map(|round| case(facts, round, round.rolls[die])),
        );
        each_is_shown(&cases, &format!("the roll of {}", facts.names[die])).map(drop)
    })
}

/// "Display the difference between the two rolls." A program that says by how much a round is won
/// may leave it out at a tie.
fn difference(given: &Given) -> Judged {
    let facts = with_rounds(given)?;
    let cases = Vec::from_iter(
        facts
            .rounds
            .iter()
            .map(|round| case::<Due>(facts, round, (round.rolls[0] - round.rolls[1]).abs())),
    );
    let places = each_is_shown_unless(&cases, "the difference", |case| case.due.number == 0.0)?;
    let messages = round_messages(facts);
    let is_in_the_message = |(round, places): (&Case<Outcome>, &Vec<_>)| {
        let own = messages.own(round);
        places.iter().all(|at: &At| {
            round.said.pieces[at.piece]
                .clauses
                .iter()
                .any(|clause| own.contains(&&**clause))
        })
    };
    match messages.cases.iter().zip(&places).all(is_in_the_message) {
        true => Ok(()),
        false => each_is_shown(&cases, "the difference").map(drop),
    }
}

/// "Display who won the round, you or the computer (or whether there's a tie). The highest roll wins."
fn round_winner(given: &Given) -> Judged {
    let facts = with_rounds(given)?;
    let messages = round_messages(facts);
    messages
        .tell_who_won(&facts.reader, |side| name(facts, side))
        .map_err(|finding| unless_sides_are_unknown(finding, facts))?;
    messages.has_every_outcome("round", "die-range")
}

/// "Display all of the totals: total number of wins the computer had, the user had, and the ties."
fn totals(given: &Given) -> Judged {
    let (facts, counters) = (
        with_games(given)?,
        if given.handout.counts_ties { 3 } else { 2 },
    );
    let is_announced_wrong = round_messages(facts).each_has_one("").is_err();
    counts_are_right(facts, counters).map_err(|finding| {
        let is_swapped_throughout = finding.symptom == Symptom::Mislabelled
            && round_winner(given).is_err_and(|it| it.symptom == Symptom::Swapped);
        finding.following_if(is_announced_wrong || is_swapped_throughout, "round-winner")
    })
}

/// Checks the counts over all games, or else for each outcome apart, because some programs put the winner's count
/// first.
fn counts_are_right(facts: &Facts, counters: usize) -> Judged {
    let all = Vec::from_iter(&facts.games);
    let with = |order| Vec::from_iter(facts.games.iter().filter(|game| game.order() == order));
    let is_missing = |finding: &Finding| finding.symptom == Symptom::Counter;
    shows_the_counts(facts, &all, counters).or_else(|finding| {
        let by_outcome = ORDERS
            .into_iter()
            .try_for_each(|order| shows_the_counts(facts, &with(order), counters));
        if is_missing(&finding) && !by_outcome.as_ref().is_err_and(|it| is_missing(it)) {
            by_outcome
        } else {
            Err(finding)
        }
    })
}

fn shows_the_counts(facts: &Facts, games: &[&Game], counters: usize) -> Judged {
    let what = |owner| match owner {
        Outcome::Tie => "the count of ties".to_owned(),
        side => format!("the count of {}'s wins", name(facts, side)),
    };
    let shown = |counter: usize| {
        let cases = Vec::from_iter(
            games
                .iter()
                .map(|game| ending(facts, game, &game.totals, game.counts[counter])),
        );
        each_is_shown_unless(&cases, &what(facts.outcome(ORDERS[counter])), |case| {
            has_it_in_words(case) && !cases.iter().all(has_it_in_words)
        })
        .map_err(|finding| finding.like(Symptom::Counter))
    };
    let places: Vec<Places> = (0..counters).map(shown).collect::<Result<_, _>>()?;
    // The labels are checked in one game for each winner: the game with the fewest equal counts.
    let likeness = |game: &Game| {
        (0..3)
            .filter(|&one| game.counts[one] == game.counts[(one + 1) % 3])
            .count()
    };
    let clearest = |order| {
        (0..games.len())
            .filter(|&game| games[game].order() == order)
            .min_by_key(|&game| likeness(games[game]))
    };
    ORDERS[..2]
        .iter()
        .filter_map(|&order| clearest(order))
        .try_for_each(|game| {
            let owned = places
                .iter()
                .zip(ORDERS)
                .map(|(places, order)| (&places[game], facts.outcome(order)));
            let labelled = Owned::new(&games[game].totals, Counting::Wins, owned)
                .each_is_labelled(&facts.reader, what);
            labelled.map_err(|finding| unless_sides_are_unknown(finding, facts))
        })
}

/// Whether the count may be given in words, as in "There were no ties".
fn has_it_in_words(case: &Case<Due>) -> bool {
    case.due.number == 0.0
        || case
            .said
            .pieces
            .iter()
            .any(|piece| piece.spells(case.due.number))
}

/// "Display who was the grand winner: the computer OR the user, OR if there was an overall tie."
fn grand_winner(given: &Given) -> Judged {
    let facts = with_games(given)?;
    let messages = |with_ties: bool| {
        let games = facts
            .games
            .iter()
            .filter(|game| game.is_clear && (with_ties || game.order().is_ne()));
        Messages::of(
            games.map(|game| ending(facts, game, &game.ending, facts.outcome(game.order()))),
        )
    };
    let tell =
        |with_ties| messages(with_ties).tell_who_won(&facts.reader, |side| name(facts, side));
    tell(true).map_err(|finding| {
        // Wrong counts would give some game to the wrong side.
        let is_miscounted =
            tell(false).is_err() && counts_are_right(facts, 2).is_err_and(|it| it.is_proven);
        let cause = if round_messages(facts).each_has_one("").is_err() {
            "round-winner"
        } else {
            "totals"
        };
        unless_sides_are_unknown(finding, facts).following_if(is_miscounted, cause)
    })?;
    messages(true).has_every_outcome("game", "die-range")
}

/// "You must use a for loop for this to get credit!"
fn for_loop(given: &Given) -> Judged {
    let loops = &given.source.loops;
    let finding = match facts(given).map(|facts| facts.round_loop) {
        Ok(Some(found)) if loops[found].is_for => return Ok(()),
        Ok(Some(found)) => {
            fail("The rounds are played by this loop, and it is no `for`.").at(Spot::Loop(found))
        }
        _ if !loops.iter().any(|found| found.is_for) => fail("The source has no `for` loop."),
        Ok(None) => unsure("No loop was seen to turn once for each round."),
        Err(obstacle) => obstacle,
    };
    Err(finding)
}

/// Checks for `runs` that the program ends, and that it asks whenever it waits for the player.
pub fn ends(given: &Given) -> Judged {
    let game = &facts(given)?.usual;
    let asks_nothing = |asked| {
        !prompt(asked, given.handout).asks()
            && (asked.prompt.is_empty() || prompt(asked, given.handout).is_english())
    };
    if let Some(number) = game.run.questions.iter().position(asks_nothing) {
        let finding = unsure("It waits for the player. Does it say so?").at(Spot::Question(number));
        return Err(finding.shown_by(&game.part(0..game.run.questions[number].at)));
    }
    match game.run.questions.last() {
        Some(asked) if game.run.ending != Ending::Finished => Err(unknown_answer(
            unsure("No usual answer to its last question ends it."),
            asked,
            given.handout,
        )
        .shown_by(game)),
        _ => Ok(()),
    }
}

fn case<'a, T>(facts: &Facts, round: &'a Round, due: impl Into<T>) -> Case<'a, T> {
    let ([first, second], [one, other]) = (round.rolls, &facts.names);
    Case::new(
        format!("When {one} rolls {first} and {other} {second}"),
        &round.said,
        due,
    )
}

fn ending<'a, T>(facts: &Facts, game: &Game, said: &'a Said, due: impl Into<T>) -> Case<'a, T> {
    let ([first, second, ties], [one, other]) = (game.counts, &facts.names);
    Case::new(
        format!("When {one} wins {first} rounds, {other} {second}, and {ties} are tied"),
        said,
        due,
    )
}

fn round_messages(facts: &Facts) -> Messages<'_, Outcome> {
    Messages::of(
        facts
            .rounds
            .iter()
            .map(|round| case(facts, round, facts.outcome(round.order()))),
    )
}

fn name(facts: &Facts, side: Outcome) -> String {
    facts.names[usize::from(side != facts.outcome(Ordering::Greater))].clone()
}

fn unless_sides_are_unknown(finding: Box<Finding>, facts: &Facts) -> Box<Finding> {
    let is_a_reading = matches!(finding.symptom, Symptom::Swapped | Symptom::Mislabelled);
    finding.doubted_if(
        is_a_reading && facts.owners.is_none(),
        "But it is not clear whose die is whose.",
    )
}

fn with_rounds<'a>(given: &Given<'a>) -> Result<&'a Facts, Box<Finding>> {
    let facts = facts(given)?;
    let finding = unsure("Its rolls cannot be told from its other numbers.").shown_by(&facts.usual);
    (!facts.rounds.is_empty())
        .then_some(facts)
        .ok_or(finding.following_if(true, "die-range"))
}

fn with_games<'a>(given: &Given<'a>) -> Result<&'a Facts, Box<Finding>> {
    let facts = with_rounds(given)?;
    let finding = unsure("No game went to its end as planned.").shown_by(&facts.usual);
    facts
        .games
        .iter()
        .any(|game| game.is_clear)
        .then_some(facts)
        .ok_or(finding.following_if(true, "rounds"))
}

fn facts<'a>(given: &Given<'a>) -> Result<&'a Facts, Box<Finding>> {
    let (obstacle, game) = match given.facts {
        Ok(facts) => return Ok(facts),
        Err(found) => found,
    };
    let (finding, owner) = match obstacle {
        _ if game.is_cut_off() => (unsure("No game was played."), RUNS),
        Obstacle::UnknownQuestion => (
            unsure("It asks something that the assignment does not."),
            RUNS,
        ),
        Obstacle::NoChance if game.run.turns.is_empty() && !given.source.loops.is_empty() => {
            (no_round(), "rounds")
        }
        Obstacle::NoChance => (without_chance(given.source), "die-range"),
        Obstacle::NoRound => (no_round(), "rounds"),
        Obstacle::TooManyRolls => (
            fail("It rolls far more often than its rounds need."),
            "rounds",
        ),
        Obstacle::OneRollEachRound => (fail("Only one die is rolled in each round."), "die-range"),
        Obstacle::OddRolls(count) => (
            unsure(format!(
                "{count} of its draws change what it says, which is not two for each round."
            )),
            "rounds",
        ),
    };
    let asked = game
        .run
        .questions
        .last()
        .filter(|_| matches!(obstacle, Obstacle::UnknownQuestion));
    let finding = asked.into_iter().fold(finding, |finding, asked| {
        unknown_answer(finding, asked, given.handout)
    });
    Err(finding.shown_by(game).belonging_to(owner))
}

fn no_round() -> Box<Finding> {
    fail("It plays no round.").at(Spot::Loop(0))
}
