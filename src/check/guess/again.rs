//! The judges of playing a second Guessing Game, and of who owns that loop.

use std::rc::Rc;

use super::GuessingGame;
use super::games::Played;
use crate::check::finding::{Fact, Judged, Spot, fail, unsure};
use crate::check::reading::choices::Choices;
use crate::check::run::Pick;
use crate::check::run::{Ending, Frame, Question, Source};
use crate::check::slips;
use crate::check::transcript::{Role, Transcript};

const PLAY_AGAIN: &str = "play-again";

impl GuessingGame<'_> {
    /// The guesses of the shortest game that ends, and that game.
    fn whole_game(&self) -> Fact<(Vec<i64>, Played)> {
        let (won, lost) = (self.won(0)?, self.lost()?);
        match () {
            () if won.is_over => Ok((vec![self.secret()?.value], won)),
            () if lost.is_over => Ok((self.misses(lost.guesses())?.to_vec(), lost.clone())),
            () => Err(won.last().shows_that(unsure("No game ended.")).of("win")),
        }
    }

    fn play_games(&self, games: Vec<(Pick, Vec<i64>)>, style: usize) -> Fact<Rc<Transcript>> {
        Ok(self.run_with(&self.secret()?.habits, games, Some(style)))
    }

    /// For `runs`: the program ends after a game, by itself or at a "no".
    pub(super) fn ends_after_a_game(&self) -> Judged {
        let (guesses, game) = self.whole_game()?;
        let styles = game
            .play_again
            .as_ref()
            .map_or(0, |question| Choices::of(question).pairs.len());
        let pick = self.secret()?.pick;
        let ends = |style| {
            self.play_games(vec![(pick, guesses.clone())], style)
                .is_ok_and(|run| run.ending == Ending::Finished)
        };
        if game.run().ending == Ending::Finished || (0..styles).any(ends) {
            return Ok(());
        }
        self.examiner
            .expect_good_ending(&self.play_games(vec![(pick, guesses.clone())], 0)?);
        Err(game
            .last()
            .shows_that(unsure("No usual answer ends it after a game."))
            .of(PLAY_AGAIN))
    }

    /// The question that follows a `game` which is over.
    fn question_after<'g>(&self, game: &'g Played, how: &str) -> Fact<&'g Question> {
        game.play_again
            .as_ref()
            .ok_or_else(|| slips::never_asks_again(game.last(), how, self.examiner).of(PLAY_AGAIN))
    }

    /// Which of the question's choices work, and the run in which they gave two games and then the end.
    fn twice(&self) -> Fact<&(usize, Rc<Transcript>)> {
        self.twice
            .get_or_init(|| self.find_yes_and_no())
            .as_ref()
            .map_err(Clone::clone)
    }

    fn find_yes_and_no(&self) -> Fact<(usize, Rc<Transcript>)> {
        let (guesses, game) = self.whole_game()?;
        let question =
            self.question_after(&game, if guesses.len() == 1 { "won" } else { "lost" })?;
        let (choices, mut first) = (Choices::of(question), None);
        for style in 0..if choices.stated > 0 {
            choices.stated
        } else {
            choices.pairs.len()
        } {
            let twice = self.play_games(vec![(self.secret()?.pick, guesses.clone()); 2], style)?;
            let (games, [yes, no]) = (Played::all(&twice), &choices.pairs[style]);
            let problem = match &games[1..] {
                [second, ..] if second.first_prompt.is_none() && second.play_again.is_none() => {
                    format!(
                        "The answer \"{yes}\" does not start another game. Check the loop's condition."
                    )
                }
                [second, ..] if second.first_prompt.is_none() => {
                    format!(
                        "After the answer \"{yes}\" it asks again, without a guess between. Set the count and the \"won\" flag back for each game."
                    )
                }
                [_, after, ..] if after.first_prompt.is_some() || after.play_again.is_some() => {
                    format!(
                        "The answer \"{no}\" does not end the program. Does the loop use the answer?"
                    )
                }
                _ => return Ok((style, twice)),
            };
            first.get_or_insert((
                problem,
                games[games.len() - 1].last().clone(),
                games[0].last().range.start,
            ));
        }
        let (problem, end, start) = first.expect("there is a first choice");
        let finding = slips::compared_strings(fail(problem), self.examiner.source, &question.place);
        let finding = finding.doubted_if(
            choices.stated == 0,
            "Its question does not say which answers it takes.",
        );
        if choices.stated > 0 {
            self.examiner.expect_good_ending(&end.run);
        }
        Err(end.run.from(start).shows_that(finding).of(PLAY_AGAIN))
    }

    /// The game that follows a `first` one with these guesses.
    fn second_game(&self, first: &[i64], pick: Pick, guesses: &[i64]) -> Fact<Played> {
        let run = self.play_games(
            vec![
                (self.secret()?.pick, first.to_vec()),
                (pick, guesses.to_vec()),
            ],
            self.twice()?.0,
        )?;
        self.examiner.expect_good_ending(&run);
        Played::all(&run)
            .into_iter()
            .nth(1)
            .ok_or_else(|| run.all().shows_that(unsure("No second game was played.")))
    }

    /// After a lost game, one with the same misses the other way round, if the assignment has a second game.
    pub(super) fn second_game_in_reverse(&self) -> Option<Played> {
        let lost = self
            .lost()
            .ok()
            .filter(|lost| lost.is_over && self.handout.demands(PLAY_AGAIN))?;
        let misses = self.misses(lost.guesses()).ok()?;
        self.second_game(
            misses,
            self.secret().ok()?.pick,
            &Vec::from_iter(misses.iter().rev().copied()),
        )
        .ok()
    }

    /// Once a game has ended, the user has the choice of playing again.
    pub(super) fn plays_again(&self) -> Judged {
        let (secret, lost, length) = (self.secret()?, self.lost()?, self.length()?);
        self.examiner.expect_good_ending(&self.twice()?.1);
        let (misses, mut firsts) = (self.misses(length)?, vec![self.whole_game()?.0]);
        if lost.is_over {
            self.question_after(lost, "lost")?;
            firsts.push(misses.to_vec());
        }
        let once = self.play_games(vec![(secret.pick, firsts[0].clone())], self.twice()?.0)?;
        if let Some(asked) = once
            .asked(Role::Again)
            .next()
            .filter(|_| once.ending == Ending::Stopped)
        {
            return Err(once.all().shows_that(
                fail("After the first game, no does not end the program.")
                    .at(&asked.question.place),
            ));
        }
        let its_loop = || {
            self.loop_of(
                self.whole_game()
                    .ok()
                    .and_then(|game| game.1.play_again)
                    .as_ref(),
            )
        };
        for first in &firsts {
            let second = self.second_game(first, secret.pick, misses)?;
            if second.guesses() < length {
                let finding = fail(format!(
                    "The second game is over after {} of its {length} guesses. Set the count and the \"won\" flag back for each game.",
                    second.guesses()
                ));
                return Err(second.last().shows_that(finding.at(its_loop())));
            }
        }
        let picks = [0.5, 0.0, f64::INFINITY].map(|share| Pick {
            place: secret.pick.place * share,
            ..secret.pick
        });
        let other = picks.into_iter().find_map(|pick| {
            Some((
                pick,
                self.secret_of(pick)
                    .value()
                    .filter(|value| ![0, secret.value].contains(value))?,
            ))
        });
        let (pick, value) =
            other.ok_or_else(|| unsure("No other secret was seen.").of("secret-range"))?;
        let second = self.second_game(&firsts[0], pick, &[value])?;
        if self.is_won(&second)? {
            return Ok(());
        }
        let has_drawn = second.run().draws[secret.draw + 1..]
            .iter()
            .any(|draw| draw.kind == secret.kind);
        let keeps_it =
            !has_drawn || self.is_won(&self.second_game(&firsts[0], pick, &[secret.value])?)?;
        let finding = fail(
            "The second game keeps the first one's secret. Draw it anew for each game, inside the loop.",
        );
        let finding = finding.doubted_if(!keeps_it, "It draws again, but that number did not win.");
        Err(second
            .last()
            .shows_that(finding.at(Spot::Draw(second.run().clone(), secret.draw))))
    }

    /// The answer is given back to `main`, instead of there being another loop inside the game.
    pub(super) fn returns_the_answer(&self) -> Judged {
        let (guesses, game) = self.whole_game()?;
        let (asking, source) = (
            &self.question_after(&game, "finished")?.stack,
            self.examiner.source,
        );
        let first = game
            .first_prompt
            .as_ref()
            .map_or(&[][..], |prompt| &prompt.stack);
        let twice = self.twice().map(|twice| twice.1.clone());
        let run = twice
            .clone()
            .or_else(|_| self.play_games(vec![(self.secret()?.pick, guesses.clone()); 2], 0))?;
        match (run.asked(Role::Move).nth(guesses.len()), twice) {
            (Some(second), Ok(_)) if second.question.stack.len() > first.len() => {
                let call = &second.question.stack[second.question.stack.len() - first.len() - 1];
                Err(fail(format!(
                    "The game starts the next one by calling itself. {ADVICE}"
                ))
                .at(&call.place))
            }
            (Some(second), Ok(_)) => {
                // The first game may be played before the loop.
                let asking = run
                    .asked(Role::Again)
                    .nth(1)
                    .map_or(asking, |asked| &asked.question.stack);
                owns_the_loop(&second.question.stack, asking, source)
                    .unwrap_or(Err(unsure("No loop over games was found.")))
            }
            // Yes does not work, but the loop that it should turn is there.
            (None, Err(finding)) => owns_the_loop(first, asking, source).unwrap_or(Err(finding)),
            (_, twice) => twice.and(Err(unsure("No second game was played."))),
        }
    }
}

const ADVICE: &str = "Let the game's method return the answer, and loop in `main`.";

/// The stacks at a guess and at the play-again question show whose loop goes over the games, if any does.
fn owns_the_loop(guessing: &[Frame], asking: &[Frame], source: &Source) -> Option<Judged> {
    let loops = |frame: &Frame| {
        source
            .loops_around(&frame.place)
            .map(|found| found.place.clone())
            .collect::<Vec<_>>()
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
        "The loop over games is in {inside}. {ADVICE}"
    ))
    .at(&place)))
}
