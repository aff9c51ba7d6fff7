//! The solvers against known answers, and against every game that small rules allow.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use oddsbox::app::catalog::Rules;
use oddsbox::chance::{JavaRandom, Seed};
use oddsbox::games::random::{Move, Position};
use oddsbox::games::{Outcome, dice, guess, random};
use oddsbox::odds::{self, Odds};
use proptest::prelude::*;

use crate::support::{MOST_STEPS, any_rules, play_guess, seeded};

fn lead(points: u32) -> random::Strategy {
    random::Strategy::Lead(NonZeroU32::new(points).unwrap())
}

fn fractions(odds: &Odds) -> [String; 3] {
    Outcome::ALL.map(|outcome| odds.fraction(outcome).unwrap().to_string())
}

#[track_caller]
fn assert_close(actual: f64, expected: f64) {
    assert!(
        (actual - expected).abs() < 1e-12,
        "{actual} is not {expected}"
    );
}

#[test]
fn dice_known_answer() {
    let odds = odds::dice(dice::Rules::default());
    let win = "408232086926392392133346039663401/889157184566856082966054315229184";
    let tie = "36346505357035649349681117951191/444578592283428041483027157614592";
    assert_eq!(fractions(&odds), [win, win, tie]);
    assert_eq!(odds.probability(Outcome::Player), 0.459_122_519_631_057_7);
    assert_eq!(odds.distribution().mean(), 0.0);
}

#[test]
fn the_largest_dice_game_has_the_variance_of_its_rounds_added_up() {
    let odds = odds::dice(dice::Rules::new(10_000, 1000).unwrap());
    assert_close(odds.distribution().sd(), (10_000.0 * 0.999_f64).sqrt());
}

#[test]
fn guess_known_answers() {
    let best = odds::guess(guess::Rules::default(), guess::Strategy::Best);
    assert_eq!(fractions(&best), ["1/1", "0/1", "0/1"]);
    assert_eq!(best.distribution().mean(), 3.375);
    let count_up = odds::guess(guess::Rules::default(), guess::Strategy::CountUp);
    assert_eq!(fractions(&count_up), ["5/16", "11/16", "0/1"]);
}

#[test]
fn random_known_answers() {
    for (strategy, expected) in [
        (
            random::Strategy::Best,
            [
                0.7499571173140119,
                0.24919529790819986,
                0.0008475847777882365,
            ],
        ),
        (
            random::Strategy::Never,
            [
                0.49848164510702053,
                0.49848164510702053,
                0.003036709785958889,
            ],
        ),
        (
            lead(50),
            [
                0.6181762538598014,
                0.37899790034765485,
                0.0028258457925437602,
            ],
        ),
    ] {
        let odds = odds::random(random::Rules::default(), strategy).unwrap();
        for (outcome, expected) in Outcome::ALL.into_iter().zip(expected) {
            assert_close(odds.probability(outcome), expected);
        }
    }
}

#[test]
fn at_the_limit_random_is_right_to_1e_12_and_past_it_refused() {
    // Without the bonus, two sums of 100 fair coins tie with probability C(200, 100) / 2^200.
    let tie: f64 = (1..=100)
        .map(|k| f64::from(100 + k) / f64::from(4 * k))
        .product();
    let never = |turns, points| {
        odds::random(
            random::Rules::new(turns, points, 15).unwrap(),
            random::Strategy::Never,
        )
    };
    assert_close(never(100, 1).unwrap().probability(Outcome::Tie), tie);
    let largest = never(5, 500).unwrap();
    assert_close(
        largest.probability(Outcome::Player),
        largest.probability(Outcome::Computer),
    );
    assert!(never(41, 61).unwrap_err().to_string().contains("2,501"));
}

/// Every way that a game can end, with its probability.
type Endings = Vec<(Outcome, i32, f64)>;

/// One generator for each sequence of `length` draws below `bound`.
fn every_sequence(bound: u32, length: u32) -> Vec<JavaRandom> {
    let mut found = BTreeMap::new();
    let mut seeds = (0..MOST_STEPS as i64).map(|seed| Seed::Split(seed).generator());
    while found.len() < bound.pow(length) as usize {
        let chance = seeds.next().unwrap();
        let mut copy = chance.clone();
        found.insert(
            (0..length)
                .map(|_| copy.next_int(bound))
                .collect::<Vec<_>>(),
            chance,
        );
    }
    found.into_values().collect()
}

fn dice_endings(game: &dice::Game, rounds: &[JavaRandom], weight: f64) -> Endings {
    if let Some(outcome) = game.outcome() {
        return vec![(outcome, game.margin(), weight)];
    }
    let after = |chance: &JavaRandom| {
        let mut game = game.clone();
        game.play_round(&mut chance.clone());
        dice_endings(&game, rounds, weight / rounds.len() as f64)
    };
    rounds.iter().flat_map(after).collect()
}

fn random_endings(
    mut game: random::Game,
    strategy: &dyn Fn(Position) -> Move,
    turns: &[JavaRandom],
    weight: f64,
) -> Endings {
    if game.position().map(strategy) == Some(Move::End) {
        game.end();
    }
    if let Some(outcome) = game.outcome() {
        return vec![(outcome, game.turns_played() as i32, weight)];
    }
    let after = |chance: &JavaRandom| {
        let mut game = game.clone();
        game.play_turn(&mut chance.clone());
        random_endings(game, strategy, turns, weight / turns.len() as f64)
    };
    turns.iter().flat_map(after).collect()
}

#[track_caller]
fn assert_agree(odds: &Odds, endings: &Endings) {
    let total = |counts: &dyn Fn(Outcome, i32) -> bool| -> f64 {
        endings
            .iter()
            .filter(|end| counts(end.0, end.1))
            .map(|end| end.2)
            .sum()
    };
    for outcome in Outcome::ALL {
        assert_close(
            odds.probability(outcome),
            total(&|other, _| other == outcome),
        );
    }
    for entry in odds.distribution().entries() {
        assert_close(entry.probability, total(&|_, value| value == entry.value));
        assert_close(entry.at_least, total(&|_, value| value >= entry.value));
    }
}

#[test]
fn dice_agrees_with_every_small_game() {
    for (rounds, sides) in [(1, 2), (1, 12), (2, 6), (4, 3), (6, 2)] {
        let rules = dice::Rules::new(rounds, sides).unwrap();
        let endings = dice_endings(&dice::Game::new(rules), &every_sequence(sides, 2), 1.0);
        assert_agree(&odds::dice(rules), &endings);
    }
}

#[test]
fn guess_agrees_with_every_small_game() {
    let sizes = (2..=40).flat_map(|secrets| (1..8).map(move |guesses| (secrets, guesses)));
    for (min, (secrets, guesses)) in
        sizes.flat_map(|size| [0, 1, 6, 999_999_961].map(|min| (min, size)))
    {
        let rules = guess::Rules::new(min..=min + secrets - 1, guesses).unwrap();
        for strategy in [guess::Strategy::Best, guess::Strategy::CountUp] {
            let ending = |mut chance| {
                let (outcome, used) = play_guess(rules, strategy, &mut chance);
                (outcome, used, 1.0 / f64::from(secrets))
            };
            let endings = every_sequence(secrets, 1).into_iter().map(ending).collect();
            assert_agree(&odds::guess(rules, strategy), &endings);
        }
    }
}

#[test]
fn random_agrees_with_every_small_game() {
    for (turns, points, bonus) in [(1, 9, 15), (2, 8, 15), (3, 3, 50), (4, 2, 0), (6, 1, 100)] {
        let rules = random::Rules::new(turns, points, bonus).unwrap();
        let draws = every_sequence(points + 1, 2);
        let check = |strategy: &dyn Fn(Position) -> Move| {
            let endings = random_endings(random::Game::new(rules), strategy, &draws, 1.0);
            assert_agree(&odds::random_with(rules, strategy).unwrap(), &endings);
        };
        for strategy in [
            random::Strategy::Best,
            random::Strategy::Never,
            lead(1),
            lead(3),
        ] {
            check(&|at| strategy.choose(rules, at));
        }
        check(&|at| [Move::End, Move::KeepPlaying][(at.turn + at.computer) as usize % 2]);
    }
}

#[test]
fn no_strategy_at_all_beats_best_in_a_tiny_random_game() {
    let rules = random::Rules::new(3, 1, 100).unwrap();
    let wins = |choices: u32| {
        // One bit for each of the 1 + 4 + 9 positions.
        let strategy = |at: Position| {
            let bit = [0, 1, 5][at.turn as usize - 1] + at.player * at.turn + at.computer;
            [Move::End, Move::KeepPlaying][(choices >> bit & 1) as usize]
        };
        odds::random_with(rules, strategy)
            .unwrap()
            .probability(Outcome::Player)
    };
    let best = odds::random(rules, random::Strategy::Best).unwrap();
    assert_close(
        best.probability(Outcome::Player),
        (0..1 << 14).map(wins).fold(0.0, f64::max),
    );
}

#[test]
fn no_way_of_guessing_beats_best() {
    /// The most secrets among `size` that any guesses can find.
    fn most_found(size: u32, guesses: u32) -> u32 {
        let splits = (0..size).filter(|_| guesses > 0);
        let found =
            |below| 1 + most_found(below, guesses - 1) + most_found(size - 1 - below, guesses - 1);
        splits.map(found).max().unwrap_or(0)
    }
    for (max, guesses) in (1..18).flat_map(|max| (1..5).map(move |guesses| (max, guesses))) {
        let best = odds::guess(
            guess::Rules::new(0..=max, guesses).unwrap(),
            guess::Strategy::Best,
        );
        let expected = f64::from(most_found(max + 1, guesses)) / f64::from(max + 1);
        assert_close(best.probability(Outcome::Player), expected);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn probabilities_are_never_negative_and_sum_to_1(rules in any_rules(24), by in 1..40_u32) {
        let odds = match rules {
            Rules::Dice(rules) => odds::dice(rules),
            Rules::Guess(rules) => odds::guess(rules, guess::Strategy::Best),
            Rules::Random(rules) => odds::random(rules, lead(by)).unwrap(),
        };
        let values = odds.distribution().entries().iter().map(|entry| entry.probability).collect();
        for chances in [Outcome::ALL.map(|outcome| odds.probability(outcome)).to_vec(), values] {
            prop_assert!(chances.iter().all(|chance| (0.0..=1.0).contains(chance)));
            assert_close(chances.iter().sum(), 1.0);
        }
    }
}
