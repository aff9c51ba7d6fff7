//! What a Random Game does in each turn.

use std::collections::BTreeSet;

use super::{Given, SIDES, is_reversed, name_of, play};
use crate::check::judge::Case;
use crate::check::judge::chance::gives_the_range;
use crate::check::judge::finding::{Finding, Judged, RUNS, Spot, Symptom, fail, unsure};
use crate::check::judge::numbers::{Owned, Places, each_is_shown};
use crate::check::observe::random::Game;
use crate::check::observe::{Said, prompt};
use crate::check::read::{Counting, Reader};
use crate::wording::count;

/// "In the game, the human player takes at most 10 turns."
pub fn turn_limit(given: &Given) -> Judged {
    let (play, due) = (play(given)?, given.handout.number("turns") as usize);
    let mut unended = [&play.longest].into_iter().chain(
        play.games
            .iter()
            .filter(|game| game.is_over && !game.is_ended && !game.is_as_planned),
    );
    let Some(game) = unended.find(|game| game.points.len() != due || !game.is_over) else {
        return Ok(());
    };
    let finding = match game.points.len() {
        turns if game.run().went_wrong() && turns == due && game.offers[due].is_none() => {
            return Ok(());
        }
        turns if game.run().went_wrong() && turns <= due => {
            return Err(unsure("No game went to its end.").belonging_to(RUNS));
        }
        turns if game.is_over => fail(format!(
            "It is over after {}, not {due}.",
            count(turns as u64, "turn")
        )),
        _ => fail(format!("It still goes on after {due} turns.")),
    };
    let question = game
        .offers
        .iter()
        .flatten()
        .next()
        .map(|&asked| game.run().questions[asked].question.stack.clone());
    Err(finding
        .like(Symptom::Count(due))
        .at(question.map_or(Spot::Main, Spot::LoopAround))
        .shown_in(&game.said[game.points.len().min(due)]))
}

/// "Find a random number between 0 and 100. The computer will also receive points in the same way."
pub fn points_range(given: &Given) -> Judged {
    let most = given.handout.number("max-points");
    play(given)?
        .points
        .iter()
        .try_for_each(|chance| gives_the_range(chance, 0..=most, "A turn's score", given.source))
}

/// "For each turn, you will let the player know what turn it is, then you will display the current total
/// scores for each player, and finally you will ask the player if he/she wants to end the game now."
pub fn turn_shown(given: &Given) -> Judged {
    let play = play(given)?;
    numbers_and_totals(
        &Vec::from_iter([&play.longest].into_iter().chain(&play.games)),
        &given.facts.reader,
    )?;
    let (game, run) = (&play.longest, play.longest.run());
    let unoffered = (1..game.points.len()).find(|&played| game.offers[played].is_none());
    let Some(number) = game.offers[1].filter(|_| unoffered.is_none()) else {
        return Err(fail("It does not offer to end the game at each turn.")
            .shown_in(&game.said[unoffered.unwrap_or(1)]));
    };
    let finding = match play
        .games
        .iter()
        .find(|game| game.is_ended && !game.is_as_planned && !game.run().went_wrong())
    {
        _ if is_reversed(&run.questions[number], given) => {
            fail("The answer that should go on ends the game.").like(Symptom::Swapped)
        }
        _ if !prompt(&run.questions[number], given.handout).asks() => {
            fail("It waits for an answer at each turn, but asks nothing.")
        }
        Some(game) => {
            let finding =
                fail("The answer that should end the game does not.").like(Symptom::AnswerIgnored);
            return Err(finding
                .at(game.offers[1..]
                    .iter()
                    .chain(&game.offers)
                    .flatten()
                    .next()
                    .map_or(Spot::Main, |&asked| Spot::Question(asked)))
                .shown_by(&game.run().all()));
        }
        None => return Ok(()),
    };
    Err(finding.at(Spot::Question(number)).shown_in(&game.said[1]))
}

/// Checks that each turn shows its number and both totals. A program that first offers to end after turn 1 may number
/// the turn just played instead of the next.
pub fn numbers_and_totals(games: &[&Game], reader: &Reader) -> Judged {
    let asks_first = games[0].offers[0].is_some();
    let between = |game: &&'_ Game| 1..game.points.len() + usize::from(game.is_ended);
    let turns = Vec::from_iter(
        games
            .iter()
            .flat_map(|game| between(game).map(move |played| (*game, played))),
    );
    let shown = |due: &dyn Fn(&Game, usize) -> i64, what: &str| {
        let cases = turns.iter().map(|&(game, played)| {
            Case::new(
                format!("After {}", count(played as u64, "turn")),
                &game.said[played],
                due(game, played),
            )
        });
        let cases = Vec::from_iter(cases);
        let places = each_is_shown(&cases, what)?;
        // The rules have numbers too, so before the first turn only the words of later turns count.
        let words = BTreeSet::from_iter(cases.iter().zip(&places).flat_map(|(case, places)| {
            places
                .iter()
                .map(|at| Vec::from_iter(case.said.pieces[at.piece].words()))
        }));
        for game in games.iter().filter(|_| asks_first) {
            let mut opening = game.said[0].clone();
            opening
                .text
                .pieces
                .retain(|piece| words.contains(&Vec::from_iter(piece.words())));
            each_is_shown(
                &[Case::new(
                    "Before the first turn".to_owned(),
                    &opening,
                    due(game, 0),
                )],
                what,
            )?;
        }
        Ok(places)
    };
    let numbered_from =
        |first: i64| shown(&|_, played| played as i64 + first, "the next turn's number");
    numbered_from(1).or_else(|finding| {
        if asks_first {
            Err(finding)
        } else {
            numbered_from(0).map_err(|_: Box<Finding>| finding)
        }
    })?;
    let what = |side| format!("{}'s total", name_of(side));
    let total = |side: usize| {
        shown(
            &|game, played| game.totals_after(played)[side],
            &what(SIDES[side]),
        )
    };
    let later = turns
        .iter()
        .position(|&(game, played)| played > 1 && differ(game.totals_after(played)))
        .unwrap_or(0);
    labelled(
        &turns[later].0.said[turns[later].1],
        &[total(0)?, total(1)?],
        later,
        reader,
        what,
    )
}

/// "Every turn, after determining how many points each player gets, you must display the round score for
/// each player."
pub fn round_scores(given: &Given) -> Judged {
    let play = play(given)?;
    let games = [&play.longest].into_iter().chain(&play.games);
    let mut turns = Vec::from_iter(
        games.flat_map(|game| (1..=game.points.len()).map(move |turn| (game, turn))),
    );
    turns.retain(|(game, turn)| !game.said[*turn].excerpt.is_cut_off());
    let what = |side| format!("{}'s score", name_of(side));
    let shown = |side: usize| {
        let case = |&(game, turn): &(&'_ Game, usize)| (game.points[turn - 1][side], turn);
        let cases = Vec::from_iter(
            turns
                .iter()
                .map(|it| Case::new(format!("In turn {}", it.1), &it.0.said[it.1], case(it).0)),
        );
        each_is_shown(&cases, &what(SIDES[side]))
    };
    let is_clear = |&(game, turn): &(&Game, usize)| {
        turn > 1 && turn < game.points.len() && differ(game.points[turn - 1])
    };
    let clear = turns
        .iter()
        .position(is_clear)
        .ok_or_else(|| unsure("Too few turns were played.").following_if(true, "turn-limit"))?;
    labelled(
        &turns[clear].0.said[turns[clear].1],
        &[shown(0)?, shown(1)?],
        clear,
        &given.facts.reader,
        what,
    )
}

fn differ([player, computer]: [i64; 2]) -> bool {
    player != computer
}

pub fn labelled(
    said: &Said,
    places: &[Places; 2],
    case: usize,
    reader: &Reader,
    what: impl Fn(crate::games::Outcome) -> String,
) -> Judged {
    Owned::new(
        said,
        Counting::Points,
        places.iter().map(|places| &places[case]).zip(SIDES),
    )
    .each_is_labelled(reader, what)
}
