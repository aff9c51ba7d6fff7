//! Plays games against the program, and cuts each into what was said after every guess.

use std::rc::Rc;

use super::GuessingGame;
use super::player::{Habits, Player};
use crate::check::finding::{Fact, Spot};
use crate::check::places::loop_around;
use crate::check::reading::own_clauses;
use crate::check::run::Pick;
use crate::check::run::{Ending, Question};
use crate::check::transcript::{Excerpt, Role, Transcript};

/// One more than any handout allows.
const MOST_GUESSES: usize = 21;

/// One game of a run.
#[derive(Clone, Default)]
pub struct Played {
    /// What was said before the first guess, and then after each.
    pub said: Vec<Excerpt>,
    pub first_prompt: Option<Question>,
    pub play_again: Option<Question>,
    pub is_over: bool,
}

impl Played {
    /// What comes after a last "play again?" counts as a game too.
    pub fn all(run: &Rc<Transcript>) -> Vec<Self> {
        let cuts = || {
            run.questions
                .iter()
                .filter(|asked| matches!(asked.role, Role::Move | Role::Again))
        };
        let (mut games, mut game, mut rest) = (Vec::new(), Self::default(), cuts());
        for part in run.parts(0, cuts().map(|asked| asked.at)) {
            game.said.push(part);
            let Some(asked) = rest.next() else {
                let is_next_game = run.ending == Ending::Stopped
                    && run.questions.iter().all(|asked| asked.answer.is_some());
                game.is_over = run.ending == Ending::Finished || is_next_game;
                break;
            };
            game.is_over = asked.role == Role::Again;
            let question = if game.is_over {
                &mut game.play_again
            } else {
                &mut game.first_prompt
            };
            question.get_or_insert_with(|| asked.question.clone());
            if asked.answer.is_none() {
                break;
            } else if game.is_over {
                games.push(std::mem::take(&mut game));
            }
        }
        games.push(game);
        games
    }

    pub fn guesses(&self) -> usize {
        self.said.len() - 1
    }

    /// What was said after guess `number`, or after the last if there were fewer.
    pub fn after(&self, number: usize) -> &Excerpt {
        &self.said[number.min(self.guesses())]
    }

    pub fn last(&self) -> &Excerpt {
        self.after(usize::MAX)
    }

    pub fn run(&self) -> &Rc<Transcript> {
        &self.said[0].run
    }

    /// The clauses that only the last guess gets.
    pub fn last_words(&self) -> Vec<String> {
        own_clauses(
            self.last(),
            &self.replies()[..self.guesses().saturating_sub(1)],
        )
    }

    /// What was said after each guess.
    pub fn replies(&self) -> Vec<&str> {
        self.said[1..].iter().map(|said| &**said).collect()
    }
}

impl GuessingGame<'_> {
    pub(super) fn run_with(
        &self,
        habits: &Habits,
        games: Vec<(Pick, Vec<i64>)>,
        style: Option<usize>,
    ) -> Rc<Transcript> {
        let rules = [self.bound.low, self.bound.high, self.limit as i64];
        self.examiner
            .probe(Player::new(habits.clone(), rules, games, style))
    }

    /// Without demanding that it ends well.
    pub(super) fn probe(&self, habits: &Habits, pick: Pick, guesses: &[i64]) -> Played {
        Played::all(&self.run_with(habits, vec![(pick, guesses.to_vec())], None)).remove(0)
    }

    /// A game with the usual secret.
    pub(super) fn play(&self, guesses: &[i64]) -> Fact<Played> {
        self.play_with(self.secret()?.pick, guesses)
    }

    pub(super) fn play_with(&self, pick: Pick, guesses: &[i64]) -> Fact<Played> {
        let game = self.probe(&self.secret()?.habits, pick, guesses);
        self.examiner.expect_good_ending(game.run());
        Ok(game)
    }

    /// A game that is won after so many misses.
    pub(super) fn won(&self, misses: usize) -> Fact<Played> {
        self.play(&[self.misses(misses)?, &[self.secret()?.value]].concat())
    }

    /// They are in the handout's range and in the program's own. They close in on the secret from both
    /// sides, and first avoid what could be taken for a count.
    pub(super) fn misses(&self, most: usize) -> Fact<&[i64]> {
        let find = || {
            let (secret, own) = (
                self.secret()?.value,
                self.own_range().unwrap_or(i64::MIN..=i64::MAX),
            );
            let (low, high) = (
                self.bound.low.max(*own.start()),
                self.bound.high.min(*own.end()),
            );
            let (above, below) = (
                (secret + 1..high).rev(),
                (low + 1).max(self.limit as i64 + 1)..secret,
            );
            let best = above.zip(below).flat_map(<[i64; 2]>::from);
            let others = (low..=high)
                .rev()
                .chain((self.bound.low..=self.bound.high).rev());
            let mut misses: Vec<i64> = Vec::new();
            for number in best
                .chain(others)
                .filter(|&number| number != secret && number != 0)
            {
                if misses.len() == MOST_GUESSES {
                    break;
                } else if !misses.contains(&number) {
                    misses.push(number);
                }
            }
            Ok(misses)
        };
        let misses = self
            .misses
            .get_or_init(find)
            .as_deref()
            .map_err(Clone::clone)?;
        Ok(&misses[..most.min(misses.len())])
    }

    /// A game of misses alone, for as long as the program takes them.
    pub(super) fn lost(&self) -> Fact<&Played> {
        let find = || {
            let secret = self.secret()?;
            let lost = self.probe(&secret.habits, secret.pick, self.misses(MOST_GUESSES)?);
            if lost.guesses() <= self.limit {
                self.examiner.expect_good_ending(lost.run());
            }
            Ok(lost)
        };
        self.lost.get_or_init(find).as_ref().map_err(Clone::clone)
    }

    /// The program's own number of guesses. If it has none, as many as the handout allows.
    pub(super) fn length(&self) -> Fact<usize> {
        let lost = self.lost()?;
        Ok(if lost.is_over {
            lost.guesses()
        } else {
            lost.guesses().min(self.limit)
        })
    }

    pub(super) fn loop_of(&self, question: Option<&Question>) -> Spot {
        let place =
            question.and_then(|question| loop_around(&question.stack, self.examiner.source));
        place.map_or(Spot::Main, Spot::Line)
    }
}
