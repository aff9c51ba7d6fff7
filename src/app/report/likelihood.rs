//! How likely a finished game was.

use std::cmp::Ordering;

use crate::distribution::Measure;
use crate::games::Outcome;
use crate::odds::Odds;
use crate::wording::{count, percent};

/// One sentence on a game with this `outcome` and `value`, given the `odds` of best play.
pub fn how_likely(odds: &Odds, outcome: Outcome, value: i32) -> String {
    let chance_of = |is_counted: &dyn Fn(i32) -> bool| {
        let entries = odds
            .distribution()
            .entries()
            .iter()
            .filter(|entry| is_counted(entry.value));
        // Not `sum`, which starts from -0.
        entries.fold(0.0, |sum, entry| sum + entry.probability)
    };
    let (win, size) = (odds.probability(Outcome::Player), value.unsigned_abs());
    match odds.distribution().measure() {
        Measure::Margin => {
            let tail = chance_of(&|margin| margin >= value.abs());
            match value.cmp(&0) {
                Ordering::Greater => format!("A margin of {size} or more: {}", percent(tail, 1)),
                Ordering::Less => format!("Losing by {size} or more: {}", percent(tail, 1)),
                Ordering::Equal => format!("A tie: {}", percent(odds.probability(Outcome::Tie), 1)),
            }
        }
        Measure::Guesses if outcome == Outcome::Player => {
            let chance = percent(chance_of(&|guesses| guesses <= value).min(win), 1);
            format!(
                "Winning within {}, with best play: {chance}",
                count(size, "guess")
            )
        }
        Measure::Guesses => format!(
            "Losing, with best play: {}",
            percent(odds.probability(Outcome::Computer), 1)
        ),
        Measure::Turns => format!(
            "Best play wins {} of games, and is over after {} in {}",
            percent(win, 1),
            count(size, "turn"),
            percent(chance_of(&|turns| turns == value), 1)
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::catalog::GameKind;

    #[test]
    fn each_measure_has_its_sentence() {
        for (game, outcome, value, expected) in [
            (
                GameKind::Dice,
                Outcome::Player,
                10,
                "A margin of 10 or more: 2.3%",
            ),
            (
                GameKind::Dice,
                Outcome::Computer,
                -1,
                "Losing by 1 or more: 45.9%",
            ),
            (GameKind::Dice, Outcome::Tie, 0, "A tie: 8.2%"),
            (
                GameKind::Guess,
                Outcome::Player,
                3,
                "Winning within 3 guesses, with best play: 43.8%",
            ),
            (
                GameKind::Guess,
                Outcome::Computer,
                5,
                "Losing, with best play: 0%",
            ),
            (
                GameKind::Random,
                Outcome::Tie,
                0,
                "Best play wins 75.0% of games, and is over after 0 turns in 0%",
            ),
        ] {
            let odds = game.default_rules().with_best_play().odds().unwrap();
            assert_eq!(how_likely(&odds, outcome, value), expected);
        }
    }
}
