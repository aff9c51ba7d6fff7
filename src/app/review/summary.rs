//! A game's moves beside best play, in a few sentences. Each says only what the chances show.

use super::{NOISE, Review};
use crate::wording::{count, grouped, listed, percent};

impl Review {
    pub fn verdict(&self) -> String {
        let start = percent(self.chances.line[0], 1);
        // That is the Dice Game, whose screen calls the player “User”.
        if self.chances.moves.is_empty() {
            return format!(
                "It was all luck: there are no choices, and the User wins {start} of such games."
            );
        }
        let best_play = match self.chances.line[0] > 1.0 - NOISE {
            true => "Best play always wins this game.".to_owned(),
            false => format!("Best play wins {start} of such games."),
        };
        let sentences = [
            Some(best_play),
            Some(self.moves()),
            self.wasted_guesses(),
            self.result(),
        ];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }

    fn moves(&self) -> String {
        match self.mistakes().count() {
            0 => "No move of yours lowered your chance.".to_owned(),
            mistakes => format!(
                "You made {} that lowered your chance.",
                count(mistakes as u64, "move")
            ),
        }
    }

    fn wasted_guesses(&self) -> Option<String> {
        let numbers = Vec::from_iter(
            self.chances
                .ruled_out
                .iter()
                .map(|number| &self.chances.moves[number - 1].made),
        );
        (!numbers.is_empty()).then(|| {
            format!(
                "The hints had already ruled out {}.",
                listed(numbers, "and")
            )
        })
    }

    fn result(&self) -> Option<String> {
        if self.chances.line.last() == Some(&1.0) {
            let possible = Some(self.chances.last_possible).filter(|&possible| possible > 1)?;
            return Some(format!(
                "Your last guess was a lucky hit: {} numbers were still possible.",
                grouped(possible)
            ));
        }
        match self
            .mistakes()
            .find(|(_, choice)| choice.best > 1.0 - NOISE)
        {
            Some((number, _)) => Some(format!(
                "At {} {number} you gave up a sure win, so luck is not to blame.",
                self.step_name().to_lowercase()
            )),
            None => self
                .mistakes()
                .next()
                .is_none()
                .then(|| "It was bad luck.".to_owned()),
        }
    }
}
