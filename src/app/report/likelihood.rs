//! How likely a finished game was, and a whole class's wins.

use std::cmp::Ordering;

use crate::app::catalog::Setup;
use crate::distribution::Measure;
use crate::games::Outcome;
use crate::odds::Odds;
use crate::simulate::Tally;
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
        Measure::Guesses => match odds.probability(Outcome::Computer) {
            0.0 => "This game could have been won: best play always finds the number in time."
                .to_owned(),
            loss => format!(
                "You lost, but even best play loses {} of these games.",
                percent(loss, 1)
            ),
        },
        Measure::Turns => {
            let length = match size {
                0 => "ended before its first turn".to_owned(),
                _ => format!("lasted {}", count(size, "turn")),
            };
            let how_often = match chance_of(&|turns| turns == value) {
                0.0 => "never happens".to_owned(),
                1.0 => "always happens".to_owned(),
                chance => format!("happens {} of the time", percent(chance, 1)),
            };
            format!(
                "This game {length}, which {how_often} with best play. Best play wins {} of games.",
                percent(win, 1)
            )
        }
    }
}

/// One sentence on how far the wins are from those that the `odds` expect.
pub fn against_chance(setup: Setup, tally: &Tally, odds: &Odds) -> String {
    let (games, wins, chance) = (
        tally.games(),
        tally.count(Outcome::Player),
        odds.probability(Outcome::Player),
    );
    let as_far = chance_of_gap(games, wins, chance);
    let player = expected_play(setup);
    format!(
        "{} where {:.1} are expected: {player} is at least that far off {} of the time.",
        count(wins, "win"),
        chance * games as f64,
        percent(as_far, 1)
    )
}

/// Whose odds people's games are held against.
pub fn expected_play(setup: Setup) -> &'static str {
    match setup.strategy() {
        Some(_) => "best play",
        None => "fair play",
    }
}

/// The binomial chance of being at least as far from the expected number as `wins` is.
fn chance_of_gap(games: u64, wins: u64, chance: f64) -> f64 {
    let gap = |wins: u64| (wins as f64 - chance * games as f64).abs();
    if chance == 0.0 || chance == 1.0 {
        return f64::from(gap(wins) == 0.0);
    }
    // In logarithms, since the first terms are too small for a floating-point number.
    let (mut log, mut far, mut near) = (games as f64 * (1.0 - chance).ln(), f64::MIN_POSITIVE, 0.0);
    for other in 0..=games {
        *if gap(other) >= gap(wins) - 1e-9 {
            &mut far
        } else {
            &mut near
        } += log.exp();
        log += ((games - other) as f64 / (other + 1) as f64 * chance / (1.0 - chance)).ln();
    }
    far / (far + near)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::catalog::GameKind;

    #[test]
    fn a_gap_has_its_binomial_chance() {
        // 0, 1, 9 or 10 heads in 10 tosses: 22 ways in 1,024.
        assert!((chance_of_gap(10, 9, 0.5) - 22.0 / 1024.0).abs() < 1e-12);
        assert_eq!(
            [
                chance_of_gap(10, 5, 0.5),
                chance_of_gap(3, 3, 1.0),
                chance_of_gap(3, 2, 1.0)
            ],
            [1.0, 1.0, 0.0]
        );
    }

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
                "This game could have been won: best play always finds the number in time.",
            ),
            (
                GameKind::Random,
                Outcome::Tie,
                0,
                "This game ended before its first turn, which never happens with best play. Best play wins 75.0% of games.",
            ),
        ] {
            let odds = game.default_rules().with_best_play().odds().unwrap();
            assert_eq!(how_likely(&odds, outcome, value), expected);
        }
    }
}
