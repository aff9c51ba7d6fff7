//! Playing a second Guessing Game, and who owns that loop.

use super::endings::counts_the_guesses;
use super::{Given, facts};
use crate::check::judge::finding::{Finding, Judged, Spot, Symptom, fail, unsure};
use crate::check::judge::running::unknown_answer;
use crate::check::observe::guess::{Again, Facts, Game, Series};
use crate::check::observe::prompt;
use crate::check::read::Prompt;
use crate::check::run::{Frame, Source};

fn again(facts: &Facts) -> Result<&Again, Box<Finding>> {
    facts.again.as_ref().ok_or_else(|| {
        unsure("No game ended.")
            .shown_in(facts.longest.last())
            .following_if(true, "win")
    })
}

/// Checks for `runs` that the program ends after a game, by itself or at a "no".
pub fn ends(given: &Given) -> Judged {
    let again = again(facts(given)?)?;
    if again.series.iter().any(Series::has_ended) {
        return Ok(());
    }
    let game = &again.endings[0];
    let finding = unsure("No usual answer ends it after a game.")
        .shown_in(game.last())
        .following_if(true, "play-again");
    Err(game.play_again.iter().fold(finding, |finding, &asked| {
        unknown_answer(finding, &game.run().questions[asked], given.handout)
    }))
}

/// "Once the game has ended, the user should be given the choice of whether to play the game again."
pub fn play_again(given: &Given) -> Judged {
    let facts = facts(given)?;
    let again = again(facts)?;
    again
        .endings
        .iter()
        .try_for_each(|game| asks(game, given))?;
    again
        .series
        .iter()
        .try_for_each(|series| obeys(series, again, given))?;
    let mut later = again
        .series
        .iter()
        .flat_map(|series| series.games.iter().take(series.planned).skip(1));
    later.try_for_each(|game| {
        is_fresh(game, facts)
            .map_err(|it| it.following_if(facts.odd_draw.is_some(), "secret-range"))
    })?;
    match counts_the_guesses(facts, |_| false) {
        Ok(()) => {
            counts_the_guesses(facts, Game::is_later).map_err(|finding| finding.in_a_later_game())
        }
        Err(_) => Ok(()),
    }
}

fn asks(game: &Game, given: &Given) -> Judged {
    let (said, how) = (game.last(), if game.is_hit() { "won" } else { "lost" });
    let prompt_of = |text| Prompt {
        text,
        buttons: &[],
        wants_number: false,
        answers: &given.handout.answers,
    };
    let finding = match game
        .play_again
        .map(|asked| (asked, prompt(&game.run().questions[asked], given.handout)))
    {
        Some((_, prompt)) if prompt.asks() || !prompt.text.is_empty() && !prompt.is_english() => {
            return Ok(());
        }
        Some((asked, _)) => fail(format!(
            "After a {how} game it waits for an answer, but asks nothing."
        ))
        .at(Spot::Question(asked)),
        None => match (0..said.pieces.len())
            .rfind(|&piece| prompt_of(said.quote(piece)).offers_another_game())
        {
            Some(piece) => {
                let finding = fail(format!(
                    "After a {how} game it asks whether to play again, but does not wait for the answer."
                ));
                finding
                    .like(Symptom::NotWaiting)
                    .at(Spot::Print(said.piece(piece).first_word()))
            }
            None => fail(format!(
                "After a {how} game it never asks whether to play again."
            )),
        },
    };
    Err(finding.shown_in(said))
}

/// Checks that a yes starts another game, and that a no ends the program.
fn obeys(series: &Series, again: &Again, given: &Given) -> Judged {
    let [yes, no] = &again.answers;
    for (number, pair) in series.games.windows(2).enumerate() {
        let (next, asked) = (&pair[1], pair[0].play_again.unwrap_or_default());
        let finding = match (number + 1 < series.planned, next.prompts.is_empty()) {
            (true, true) if next.play_again.is_some() => fail(format!(
                "After the answer \"{yes}\" it asks again, without a guess between."
            ))
            .like(Symptom::StaleGame),
            (true, true) => fail(format!("The answer \"{yes}\" does not start another game."))
                .like(Symptom::AnswerIgnored),
            (false, _) if !series.has_ended() => {
                fail(format!("The answer \"{no}\" does not end the program."))
                    .like(Symptom::AnswerIgnored)
            }
            _ => continue,
        };
        let finding = finding.at(Spot::Question(asked)).shown_by(
            &next
                .run()
                .excerpt(pair[0].last().excerpt.range.start..next.said[0].excerpt.range.end),
        );
        let has_worked = again.series.iter().any(|series| series.has_ended())
            && again.series.iter().any(|series| series.games.len() > 2);
        return Err(match again.is_stated || has_worked {
            true => finding,
            false => unknown_answer(
                finding.doubted_if(true, "Its question does not say which answers it takes."),
                &next.run().questions[asked],
                given.handout,
            ),
        });
    }
    series
        .games
        .iter()
        .take(series.planned)
        .filter(|game| game.is_over)
        .try_for_each(|game| asks(game, given))
}

fn is_fresh(game: &Game, facts: &Facts) -> Judged {
    let is_misled_at_first = facts.miscalled.iter().any(|game| !game.is_later());
    let finding = match () {
        () if game.miscalled(&facts.reminder).is_some() && !is_misled_at_first => {
            fail("A later game takes a guess of the one before for a repeat.")
                .like(Symptom::StaleGame)
        }
        () if game.is_as_planned && (game.has_own_draw || facts.redraws) => return Ok(()),
        () if !game.has_own_draw && !facts.redraws => {
            fail("A later game keeps the secret of the one before.")
                .like(Symptom::StaleSecret)
                .at(Spot::Line(facts.secret.call.place.clone()))
        }
        () if game.is_over => fail(format!(
            "A later game is over after {} of its guesses.",
            game.guesses.len()
        ))
        .like(Symptom::StaleGame),
        () => {
            let finding =
                fail("A later game does not end where a first one would.").like(Symptom::StaleGame);
            finding.following_if(is_misled_at_first, "repeat-is-free")
        }
    };
    Err(finding.shown_in(game.last()))
}

/// "This answer should be given back to the main method (as opposed to having another loop inside the
/// GuessingGame object)."
pub fn returns_play_again(given: &Given) -> Judged {
    let again = again(facts(given)?)?;
    let stack = |game: &Game, asked: usize| game.run().questions[asked].question.stack.clone();
    let stacks = |game: &Game| {
        Some((
            stack(game, *game.prompts.first()?),
            stack(game, game.play_again?),
        ))
    };
    let later = again
        .series
        .iter()
        .filter_map(|series| Some((stacks(&series.games[0])?, stacks(series.games.get(1)?)?)))
        .next();
    let no_loop = || fail("No loop goes over the games.").following_if(true, "play-again");
    match later {
        Some(((first, _), (second, _))) if second.len() > first.len() => {
            let call = second[second.len() - first.len() - 1].place.clone();
            Err(fail("The game starts the next one by calling itself.")
                .like(Symptom::OwnLoop)
                .at(Spot::Line(call)))
        }
        // The first game may be played before the loop.
        Some((_, (guessing, asking))) => owns_the_loop(&guessing, &asking, given.source)
            .unwrap_or(Err(unsure("No loop over the games was found."))),
        None => again
            .endings
            .iter()
            .find_map(stacks)
            .and_then(|(guessing, asking)| owns_the_loop(&guessing, &asking, given.source))
            .unwrap_or(Err(no_loop())),
    }
}

/// The stacks at a guess and at the play-again question show whose loop goes over the games, if any does.
fn owns_the_loop(guessing: &[Frame], asking: &[Frame], source: &Source) -> Option<Judged> {
    let loops = |frame: &Frame| {
        Vec::from_iter(
            source
                .loops_around(&frame.place)
                .map(|found| found.place.clone()),
        )
    };
    let shared = |(depth, (one, other)): (usize, (&Frame, &Frame))| {
        Some((
            depth,
            loops(one)
                .into_iter()
                .find(|place| loops(other).contains(place))?,
        ))
    };
    let (owner, place) = guessing.iter().zip(asking).enumerate().find_map(shared)?;
    let player = (owner..guessing.len())
        .find(|&depth| loops(&guessing[depth]).len() > usize::from(depth == owner));
    let class = &guessing[owner].class;
    let inside = match player {
        Some(0) if asking.len() > 1 => return Some(Ok(())),
        Some(depth) if depth == owner => "the method that plays the game",
        Some(depth) if guessing[depth].class == *class && guessing[0].class != *class => {
            "the game's own class"
        }
        _ => return Some(Ok(())),
    };
    Some(Err(fail(format!(
        "The loop over the games is in {inside}."
    ))
    .like(Symptom::OwnLoop)
    .at(Spot::Line(place))))
}
