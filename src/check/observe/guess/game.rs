//! One Guessing Game, cut into what was said after each guess.

use std::rc::Rc;

use crate::check::observe::Said;
use crate::check::run::{Asked, Transcript};

#[derive(Clone, Debug)]
pub struct Game {
    pub secret: i64,
    /// The guesses that the program took, which may be fewer than were planned.
    pub guesses: Vec<i64>,
    /// What was said before the first guess, and then after each guess.
    pub said: Vec<Said>,
    /// The questions for a guess, as indices into the run's `questions`.
    pub prompts: Vec<usize>,
    /// The index of the question whether to play again.
    pub play_again: Option<usize>,
    pub is_over: bool,
    /// Whether the game ended after exactly the planned guesses.
    pub is_as_planned: bool,
    /// Whether a secret was drawn since the game before.
    pub has_own_draw: bool,
}

/// One guess, and what was then said.
#[derive(Clone, Copy)]
pub struct Reply<'a> {
    pub game: &'a Game,
    /// Which guess of the game this is, counted from 1 and including repeats.
    pub number: usize,
}

impl Game {
    pub fn run(&self) -> &Rc<Transcript> {
        &self.said[0].excerpt.run
    }

    pub fn last(&self) -> &Said {
        &self.said[self.guesses.len()]
    }

    pub fn first_prompt(&self) -> Option<&Asked> {
        Some(&self.run().questions[*self.prompts.first()?])
    }

    /// Whether another game came before this one in the same run.
    pub fn is_later(&self) -> bool {
        self.said[0].excerpt.range.start > 0
    }

    pub fn is_hit(&self) -> bool {
        self.guesses.last() == Some(&self.secret)
    }

    pub fn has_a_repeat(&self) -> bool {
        self.replies().any(|reply| reply.is_repeat())
    }

    pub fn ends_with_a_miss(&self) -> bool {
        !self.guesses.is_empty() && !self.is_hit()
    }

    pub fn replies(&self) -> impl DoubleEndedIterator<Item = Reply<'_>> {
        (1..=self.guesses.len()).map(|number| Reply { game: self, number })
    }

    /// The first new guess that gets the `reminder`, and so is wrongly called a repeat.
    pub fn miscalled(&self, reminder: &[String]) -> Option<Reply<'_>> {
        let is_reminded = |reply: &Reply| {
            !reminder.is_empty() && reminder.iter().all(|clause| reply.said().says(clause))
        };
        self.replies()
            .find(|reply| !reply.is_repeat() && is_reminded(reply))
    }
}

impl<'a> Reply<'a> {
    pub fn said(&self) -> &'a Said {
        &self.game.said[self.number]
    }

    pub fn guess(&self) -> i64 {
        self.game.guesses[self.number - 1]
    }

    pub fn is_hit(&self) -> bool {
        self.guess() == self.game.secret
    }

    pub fn is_last(&self) -> bool {
        self.number == self.game.guesses.len()
    }

    pub fn is_repeat(&self) -> bool {
        self.game.guesses[..self.number - 1].contains(&self.guess())
    }

    /// Whether it is a new, wrong guess, and the program then asks for another.
    pub fn is_plain_miss(&self) -> bool {
        !self.is_hit() && !self.is_repeat() && self.number < self.game.prompts.len()
    }

    /// The different guesses so far, with this one.
    pub fn guessed(&self) -> Vec<i64> {
        let replies = self.game.replies().take(self.number);
        replies
            .filter(|reply| !reply.is_repeat())
            .map(|reply| reply.guess())
            .collect()
    }
}
