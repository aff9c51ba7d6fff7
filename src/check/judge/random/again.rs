//! Playing a second Random Game.

use super::file::{rows, with_files};
use super::result::{comes_with_ending, names_the_winner};
use super::turns::numbers_and_totals;
use super::{Given, is_stated, play, whole_games};
use crate::check::judge::finding::{Judged, Spot, Symptom, fail, unsure};
use crate::check::judge::running::unknown_answer;
use crate::check::observe::prompt;
use crate::check::observe::random::{Game, Series};
use crate::check::run::Ending;

type Judge<'a> = &'a dyn Fn(&[&Game]) -> Judged;

/// Checks for `runs` that the program ends after a game, by itself or at a "no".
pub fn ends(given: &Given) -> Judged {
    let games = whole_games(given)?;
    if games
        .iter()
        .any(|game| game.run().ending == Ending::Finished)
    {
        return Ok(());
    }
    let finding = unsure("No usual answer ends it after a game.")
        .shown_in(&games[0].ending)
        .following_if(true, "play-again");
    Err(games[0].play_again.iter().fold(finding, |finding, &asked| {
        unknown_answer(finding, &games[0].run().questions[asked], given.handout)
    }))
}

/// "The last message needs to ask the player if he/she want to play again."
pub fn play_again(given: &Given) -> Judged {
    let (first, series) = (whole_games(given)?, &play(given)?.series);
    first
        .iter()
        .try_for_each(|game| asks_and_takes_a_no(game, given))?;
    let series = Vec::from_iter(series.iter().filter(|series| series.games[0].is_as_planned));
    series
        .iter()
        .try_for_each(|series| takes_a_yes(series, given))?;
    let later = Vec::from_iter(
        series
            .iter()
            .flat_map(|series| &series.games[1..])
            .filter(|game| game.is_as_planned),
    );
    are_fresh(&first, &later, given).map_err(|finding| finding.in_a_later_game())
}

fn asks_and_takes_a_no(game: &Game, given: &Given) -> Judged {
    let Some(number) = game.play_again else {
        return Err(
            fail("After a game it never asks whether to play again.").shown_in(&game.ending)
        );
    };
    match () {
        () if !prompt(&game.run().questions[number], given.handout).asks() => Err(fail(
            "After a game it waits for an answer, but asks nothing.",
        )
        .at(Spot::Question(number))
        .shown_in(&game.ending)),
        () if game.run().ending == Ending::Stopped => {
            ignores(game, "does not end the program", given)
        }
        () => Ok(()),
    }
}

fn takes_a_yes(series: &Series, given: &Given) -> Judged {
    for pair in series.games.windows(2) {
        let (before, game) = (&pair[0], &pair[1]);
        let finding = match game.points.len() {
            0 if game.play_again.is_none() && game.offers[0].is_none() => {
                return ignores(before, "does not start another game", given);
            }
            _ if game.is_as_planned
                || game.is_ended
                || !game.is_over && !game.run().went_wrong() && !before.is_as_planned =>
            {
                continue;
            }
            _ if !game.is_over && !play(given)?.longest.is_over => continue,
            turns if game.is_over => {
                fail(format!("A later game is over after {turns} of its turns."))
            }
            _ => fail("A later game does not end where a first one would."),
        };
        return Err(finding.like(Symptom::StaleGame).shown_in(&game.ending));
    }
    match series.games.last().filter(|last| last.is_as_planned) {
        Some(last) if series.games.len() == series.planned || last.play_again.is_none() => {
            asks_and_takes_a_no(last, given)
        }
        _ => Ok(()),
    }
}

fn ignores(game: &Game, lack: &str, given: &Given) -> Judged {
    let number = game.play_again.unwrap_or_default();
    let asked = &game.run().questions[number];
    let finding = fail(format!(
        "The answer \"{}\" {lack}.",
        asked.answer.as_deref().unwrap_or_default()
    ));
    let finding = finding
        .like(Symptom::AnswerIgnored)
        .at(Spot::Question(number))
        .shown_by(
            &game
                .run()
                .excerpt(game.ending.excerpt.range.start..usize::MAX),
        );
    Err(
        match is_stated(asked, given) || !asked.question.buttons.is_empty() {
            true => finding,
            false => unknown_answer(
                finding.doubted_if(true, "Its question does not say which answers it takes."),
                asked,
                given.handout,
            ),
        },
    )
}

/// Checks that each judge that passes the `first` games still passes with the `later` ones added.
fn are_fresh(first: &[&Game], later: &[&Game], given: &Given) -> Judged {
    let (percent, reader) = (given.handout.number("bonus"), &given.facts.reader);
    let has_no_bonus = |games: &[&Game]| {
        let whole = games.iter().filter(|game| !game.is_ended);
        let has_one = |game: &&&Game| {
            game.ending
                .pieces
                .iter()
                .flat_map(|piece| &piece.numbers)
                .any(|&number| {
                    game.final_totals(percent)[1].is_met_by(number)
                        && !game.totals().contains(&(number as i64))
                        && number > given.handout.number("max-points") as f64
                        && game.ending.find(game.totals()[1] as f64).is_none()
                })
        };
        whole.clone().find(has_one).map_or(Ok(()), |game| {
            Err(fail("The computer gets the bonus after a whole game.").shown_in(&game.ending))
        })
    };
    let judges: [Judge; 5] = [
        &|games| numbers_and_totals(games, reader),
        &|games| comes_with_ending(games, percent, given),
        &has_no_bonus,
        &|games| names_the_winner(games, percent, reader),
        &|games| rows(&with_files(games)?).map(drop),
    ];
    judges
        .iter()
        .filter(|judge| judge(first).is_ok())
        .try_for_each(|judge| judge(&[first, later].concat()))
}
