//! Finds a program's list of guesses. The list holds the earlier guesses too, while a hint only echoes the latest.

use std::collections::HashMap;

use super::game::Reply;
use crate::check::observe::Said;
use crate::check::read::Piece;

/// For each wording, whether it belongs to the list of guesses.
pub struct Lists<'a>(HashMap<&'a str, bool>);

impl<'a> Lists<'a> {
    pub fn in_replies(misses: &[Reply<'a>]) -> Self {
        let mut votes = HashMap::<&str, i64>::new();
        // A list of one guess looks like an echo, so replies to a first guess vote only on wordings that later replies
        // lack.
        for is_first in [false, true] {
            let known = votes.clone();
            for reply in misses
                .iter()
                .filter(|reply| (reply.guessed().len() == 1) == is_first)
            {
                let (pieces, guessed) = (&reply.said().pieces, reply.guessed());
                let earlier = &guessed[..(guessed.len() - 1).max(1)];
                for piece in pieces.iter().filter(|it| !known.contains_key(&*it.wording)) {
                    let alike = pieces.iter().filter(|other| other.wording == piece.wording);
                    let numbers = Vec::from_iter(alike.flat_map(|other| other.whole_numbers()));
                    let holds_all = earlier.iter().all(|guess| numbers.contains(guess));
                    *votes.entry(&piece.wording).or_default() += if holds_all { 1 } else { -1 };
                }
            }
        }
        Self(
            votes
                .into_iter()
                .map(|(wording, votes)| (wording, votes > 0))
                .collect(),
        )
    }

    /// The pieces of `said` that belong to the list, each with its index.
    pub fn pieces<'s>(&self, said: &'s Said) -> impl Iterator<Item = (usize, &'s Piece)> {
        let pieces = said.pieces.iter().enumerate();
        pieces.filter(|(_, piece)| self.0.get(&*piece.wording) == Some(&true))
    }

    /// The numbers that `said` lists. Each piece gives its groups of numbers that hold a `guessed` one, or else its
    /// last group.
    pub fn entries(&self, said: &Said, guessed: &[i64]) -> Vec<i64> {
        let of_piece = |(_, piece): (usize, &Piece)| {
            let has_guess = |list: &&[f64]| list.iter().any(|&it| guessed.contains(&(it as i64)));
            let mut lists = piece.lists();
            match lists.iter().any(has_guess) {
                true => lists.retain(has_guess),
                false => lists = Vec::from_iter(lists.pop()),
            }
            lists.concat()
        };
        self.pieces(said)
            .flat_map(of_piece)
            .map(|number| number as i64)
            .collect()
    }
}
