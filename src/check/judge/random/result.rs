//! A Random Game's bonus and its winner.

use super::{Given, SIDES, at_the_end, name_of, whole_games};
use crate::check::judge::finding::{Finding, Judged, RUNS, Spot, Symptom, fail};
use crate::check::judge::messages::Messages;
use crate::check::judge::numbers::{Owned, Places, each_is_shown};
use crate::check::observe::random::Game;
use crate::check::observe::{Due, sightings};
use crate::check::read::{At, Counting, Piece, Reader};
use crate::games::Outcome;

/// "If the human player chooses to end the game, the computer gets a 15% bonus to its final score."
pub fn bonus(given: &Given) -> Judged {
    let (games, percent) = (whole_games(given)?, given.handout.number("bonus"));
    let judged = comes_with_ending(&games, percent, given)
        .and_then(|()| comes_with_nothing_else(&games, percent));
    judged.map_err(|finding| finding.following_if(has_wrong_totals(given), "turn-shown"))
}

/// Checks that ending early earns the bonus. The computer's final total proves it, or else the winners of close games
/// or the bonus itself do.
pub fn comes_with_ending(games: &[&Game], percent: i64, given: &Given) -> Judged {
    let (ended, whole): (Vec<&Game>, Vec<&Game>) = games.iter().partition(|game| game.is_ended);
    let ended = Vec::from_iter(ended.into_iter().filter(|game| game.totals()[1] > 0));
    if ended.is_empty() {
        return Err(no_ended_game(given));
    }
    let Err(finding) = is_shown(
        &ended,
        &|game| game.final_totals(percent)[1],
        "the computer's final score",
    ) else {
        return Ok(());
    };
    let cases = Vec::from_iter(
        ended
            .iter()
            .map(|game| (&game.result.text, game.final_totals(percent)[1])),
    );
    let near = ended
        .iter()
        .zip(sightings(&cases))
        .filter_map(|(game, seen)| {
            Some(game.result.number(seen.nearest?) - game.final_totals(percent)[1].number)
        });
    if near.clone().count() == ended.len() && near.clone().all(|error| error.abs() <= 1.0) {
        return Err(finding.like(Symptom::Truncated));
    }
    let is_decisive = messages(&ended, percent).each_has_one("").is_ok();
    let has_no_totals = is_shown(&whole, &|game| game.totals()[1].into(), "").is_err()
        || whole
            .iter()
            .all(|game| game.result.find(game.totals()[1] as f64).is_none());
    match is_shown(&ended, &|game| game.bonus(percent), "the bonus") {
        Ok(_) if is_decisive || has_no_totals => Ok(()),
        Err(_) if is_decisive && !is_mostly_shown(&ended, percent) => Ok(()),
        Err(finding) if has_no_totals => Err(finding),
        _ => Err(finding),
    }
}

/// Whether the file has the right bonus in more than half of the `ended` games.
fn is_mostly_shown(ended: &[&Game], percent: i64) -> bool {
    let tails = Vec::from_iter(
        ended
            .iter()
            .filter_map(|game| Some((game.below_the_turns()?, game.bonus(percent)))),
    );
    let right = tails.iter().filter(|(tail, bonus)| {
        tail.pieces
            .iter()
            .flat_map(|piece| &piece.numbers)
            .any(|&number| bonus.is_met_by(number))
    });
    2 * right.count() > ended.len()
}

pub fn comes_with_nothing_else(games: &[&Game], percent: i64) -> Judged {
    let whole = Vec::from_iter(games.iter().copied().filter(|game| !game.is_ended));
    let is_given = |game: &&&Game| {
        let numbers = game
            .result
            .pieces
            .iter()
            .chain(
                &game
                    .below_the_turns()
                    .map_or(Vec::new(), |tail| tail.text.pieces),
            )
            .flat_map(|piece| piece.numbers.clone())
            .collect::<Vec<_>>();
        // A tiny bonus, once rounded, looks like none.
        let plain = [0, game.totals()[1]].map(Due::from);
        numbers
            .iter()
            .filter(|&&number| !plain.iter().any(|due| due.is_met_by(number)))
            .any(|&number| {
                game.final_totals(percent)[1].is_met_by(number)
                    || game.bonus(percent).is_met_by(number)
            })
    };
    match whole
        .first()
        .filter(|_| whole.len() > 1 && whole.iter().filter(is_given).count() == whole.len())
    {
        Some(game) => Err(fail(format!(
            "{}, the computer gets the bonus too.",
            at_the_end::<Due>(game, &game.result, 0.0).situation
        ))
        .shown_in(&game.ending)),
        None => Ok(()),
    }
}

/// Checks that every game shows its `due` number at the end, or else that every game's file does below the turns.
fn is_shown(
    games: &[&Game],
    due: &dyn Fn(&Game) -> Due,
    what: &str,
) -> Result<Places, Box<Finding>> {
    each_is_shown(
        &Vec::from_iter(
            games
                .iter()
                .map(|game| at_the_end(game, &game.ending, due(game))),
        ),
        what,
    )
    .or_else(|finding| {
        let tails: Option<Vec<_>> = games.iter().map(|game| game.below_the_turns()).collect();
        let tails = tails.ok_or(finding.clone())?;
        each_is_shown(
            &Vec::from_iter(
                games
                    .iter()
                    .zip(&tails)
                    .map(|(game, tail)| at_the_end(game, tail, due(game))),
            ),
            what,
        )
        .map_err(|_| finding)
    })
}

fn has_wrong_totals(given: &Given) -> bool {
    super::turns::turn_shown(given)
        .is_err_and(|finding| matches!(finding.spot, Spot::Sum(..) | Spot::Print(_)))
}

fn final_totals(game: &Game, percent: i64) -> [Due; 2] {
    game.final_totals(if game.is_ended { percent } else { 0 })
}

/// Each game's result with its due winner, leaving out the games whose winner depends on how the bonus is rounded.
fn messages<'a>(games: &[&'a Game], percent: i64) -> Messages<'a, Outcome> {
    Messages::of(games.iter().filter_map(|game| {
        let [player, computer] = final_totals(game, percent);
        let is_open = computer.number.fract() != 0.0 && computer.is_met_by(player.number);
        (!is_open).then(|| {
            at_the_end(
                game,
                &game.result,
                Outcome::of(
                    (player.number * 100.0) as i64,
                    (computer.number * 100.0).round() as i64,
                ),
            )
        })
    }))
}

/// "Whichever player has the highest final score wins." After a wrong bonus, the other games decide.
pub fn winner(given: &Given) -> Judged {
    let (mut games, percent, reader) = (
        whole_games(given)?,
        given.handout.number("bonus"),
        &given.facts.reader,
    );
    let has_right_bonus = [
        comes_with_nothing_else(&games, percent).is_ok(),
        comes_with_ending(&games, percent, given).is_ok(),
    ];
    games.retain(|game| has_right_bonus[usize::from(game.is_ended)]);
    let judged = names_the_winner(&games, percent, reader)
        .and_then(|()| messages(&games, percent).has_every_outcome("game", "bonus"))
        .and_then(|()| final_totals_are_right(&games, percent, reader));
    judged.map_err(|finding| {
        finding
            .following_if(has_wrong_totals(given), "turn-shown")
            .following_if(!has_right_bonus[0], "bonus")
    })
}

pub fn names_the_winner(games: &[&Game], percent: i64, reader: &Reader) -> Judged {
    messages(games, percent).tell_who_won(reader, name_of)
}

/// Checks the final totals where they are shown: each has its own side's label, and ended games include the bonus.
fn final_totals_are_right(games: &[&Game], percent: i64, reader: &Reader) -> Judged {
    let (ended, whole): (Vec<&Game>, Vec<&Game>) = games.iter().partition(|game| game.is_ended);
    let what = |side| format!("{}'s final score", name_of(side));
    let shown = |games: &[&Game], side: usize| {
        let cases = games
            .iter()
            .map(|game| at_the_end(game, &game.result, final_totals(game, percent)[side]));
        each_is_shown(&Vec::from_iter(cases), &what(SIDES[side]))
    };
    let in_whole = [0, 1].map(|side| shown(&whole, side).ok().filter(|_| whole.len() > 2));
    for side in (0..2).filter(|&side| in_whole[side].is_some()) {
        shown(&ended, side)?;
    }
    let is_clear = |game: &Game| {
        let [player, computer] = final_totals(game, percent);
        (player.number - computer.number).abs() > 2.0 && game.totals()[0] != game.totals()[1]
    };
    in_whole[1]
        .iter()
        .try_for_each(|places| has_no_stale_total(&whole, places, &ended, percent))?;
    for games in [whole, ended].iter().filter(|games| games.len() > 2) {
        let seen = [0, 1].map(|side| {
            sightings(&Vec::from_iter(games.iter().map(|game| {
                (&game.result.text, final_totals(game, percent)[side])
            })))
        });
        for (case, game) in games.iter().enumerate().filter(|(_, game)| is_clear(game)) {
            let places = seen.each_ref().map(|seen| &seen[case].right);
            Owned::new(
                &game.result,
                Counting::Points,
                places.into_iter().zip(SIDES),
            )
            .none_is_mislabelled(reader, what)?;
            has_no_other_score(game, places, percent, reader)?;
        }
    }
    Ok(())
}

/// Where `whole` games show the computer's total, an `ended` game may show it without the bonus only if the bonus or
/// the final total follows right after.
fn has_no_stale_total(whole: &[&Game], places: &Places, ended: &[&Game], percent: i64) -> Judged {
    let slots = Vec::from_iter(
        places[0]
            .iter()
            .map(|at| (&whole[0].result.pieces[at.piece].wording, at.number)),
    );
    for game in ended.iter().filter(|game| game.bonus(percent).number > 2.0) {
        let (pieces, dues) = (
            &game.result.pieces,
            [game.bonus(percent), game.final_totals(percent)[1]],
        );
        let is_stale = |piece: &Piece| {
            slots.iter().any(|slot| {
                *slot.0 == piece.wording && piece.numbers[slot.1] == game.totals()[1] as f64
            })
        };
        let has_bonus = |piece: &Piece| {
            piece
                .numbers
                .iter()
                .any(|&it| dues.iter().any(|due| due.is_met_by(it)))
        };
        if let Some(piece) = (0..pieces.len())
            .find(|&it| is_stale(&pieces[it]) && !pieces[it..].iter().take(3).any(has_bonus))
        {
            let situation = at_the_end::<Due>(game, &game.result, 0.0).situation;
            let finding = fail(format!("{situation}, a final score lacks the bonus."));
            return Err(finding
                .at(Spot::Print(game.result.piece(piece)))
                .shown_in(&game.result));
        }
    }
    Ok(())
}

/// Beside one side's final score, a number that is called the other's must be its final score.
fn has_no_other_score(game: &Game, places: [&Vec<At>; 2], percent: i64, reader: &Reader) -> Judged {
    for (side, &at) in places
        .iter()
        .enumerate()
        .flat_map(|(side, places)| places.iter().map(move |at| (side, at)))
    {
        let (other, due) = (
            At {
                number: at.number ^ 1,
                ..at
            },
            final_totals(game, percent)[1 - side],
        );
        if game.result.pieces[at.piece].numbers.len() != 2
            || due.is_met_by(game.result.number(other))
        {
            continue;
        }
        let label = game.result.labels(reader, &[at, other], Counting::Points)[1];
        let is_a_subtotal = game.result.number(other) == game.totals()[1 - side] as f64
            && !places[1 - side].is_empty();
        if label.is_some_and(|label| label.is_certain && label.owner == SIDES[1 - side])
            && !is_a_subtotal
            && game.result.number(other) != 0.0
            && !game.bonus(percent).is_met_by(game.result.number(other))
        {
            let situation = at_the_end::<Due>(game, &game.result, due).situation;
            let finding = fail(format!(
                "{situation}, {}'s final score is {}, but it shows {}.",
                name_of(SIDES[1 - side]),
                due.number,
                game.result.number(other)
            ));
            return Err(finding
                .at(Spot::Sum(game.result.piece(at.piece), other.number))
                .shown_in(&game.result));
        }
    }
    Ok(())
}

pub fn no_ended_game(given: &Given) -> Box<Finding> {
    let has_crashed = given
        .facts
        .play
        .iter()
        .flat_map(|play| &play.games)
        .any(|game| game.is_ended && game.run().went_wrong());
    fail("No game could be ended early.")
        .following_if(true, if has_crashed { RUNS } else { "turn-shown" })
}
