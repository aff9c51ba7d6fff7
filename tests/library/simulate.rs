//! Each kernel that this CPU has, against the plain engine.

use std::collections::BTreeMap;
use std::io::Write;
use std::num::NonZeroU32;

use oddsbox::app::catalog::{GameKind, Rules};
use oddsbox::chance::{JavaRandom, Seed};
use oddsbox::games::random::Move;
use oddsbox::games::{Outcome, dice, guess, random};
use oddsbox::odds;
use oddsbox::simulate::{Kernel, Simulation, Tally};
use proptest::prelude::*;

use crate::support::{any_rules, play_guess, repeat_while, seeded};

/// `way` picks the strategy: 0 is `best`, 1 the naive one, and more is a lead to end at.
fn strategies(way: u32) -> (guess::Strategy, random::Strategy) {
    match way {
        0 => (guess::Strategy::Best, random::Strategy::Best),
        1 => (guess::Strategy::CountUp, random::Strategy::Never),
        _ => (
            guess::Strategy::Best,
            random::Strategy::Lead(NonZeroU32::new(way - 1).unwrap()),
        ),
    }
}

fn simulation(rules: Rules, way: u32, seed: i64) -> Simulation {
    match rules {
        Rules::Dice(rules) => Simulation::dice(rules, seed),
        Rules::Guess(rules) => Simulation::guess(rules, strategies(way).0, seed),
        Rules::Random(rules) => Simulation::random(rules, strategies(way).1, seed),
    }
}

fn play_plainly(rules: Rules, way: u32, chance: &mut JavaRandom) -> (Outcome, i32) {
    match rules {
        Rules::Guess(rules) => play_guess(rules, strategies(way).0, chance),
        Rules::Dice(rules) => {
            let mut game = dice::Game::new(rules);
            repeat_while(|| game.play_round(chance).is_some());
            (game.outcome().unwrap(), game.margin())
        }
        Rules::Random(rules) => {
            let mut game = random::Game::new(rules);
            repeat_while(|| {
                let position = game.position().unwrap();
                match strategies(way).1.choose(rules, position) {
                    Move::KeepPlaying => _ = game.play_turn(chance),
                    Move::End => _ = game.end(),
                }
                game.position().is_some()
            });
            (game.outcome().unwrap(), game.turns_played() as i32)
        }
    }
}

fn cpu_has(kernel: Kernel) -> bool {
    match kernel {
        #[cfg(target_arch = "x86_64")]
        Kernel::Sse42 => is_x86_feature_detected!("sse4.2"),
        #[cfg(target_arch = "x86_64")]
        Kernel::Avx2 => is_x86_feature_detected!("avx2"),
        #[cfg(target_arch = "x86_64")]
        Kernel::Avx512 => is_x86_feature_detected!("avx512vbmi2"),
        other => other == Kernel::Scalar,
    }
}

#[test]
fn only_a_kernel_that_the_cpu_lacks_goes_untested_and_it_is_named() {
    for &kernel in Kernel::ALL {
        let simulation = simulation(GameKind::Dice.default_rules(), 0, 1).with_kernel(kernel);
        assert_eq!(simulation.is_ok(), cpu_has(kernel), "{kernel:?}");
        if let Err(why) = simulation {
            // Unlike `eprintln!`, this is not captured.
            writeln!(std::io::stderr(), "NOT TESTED: {why}").unwrap();
        }
    }
}

fn counts(tally: &Tally) -> [u64; 3] {
    Outcome::ALL.map(|outcome| tally.count(outcome))
}

#[track_caller]
fn assert_kernels_agree(rules: Rules, way: u32, seed: i64, games: u64) {
    let (mut outcomes, mut values) = ([0; 3], BTreeMap::new());
    let mut next = Seed::Split(seed);
    for _ in 0..games {
        let mut chance = next.generator();
        let (outcome, value) = play_plainly(rules, way, &mut chance);
        outcomes[outcome as usize] += 1;
        *values.entry(value).or_insert(0) += 1;
        next = next.next(&chance);
    }
    for &kernel in Kernel::ALL.iter().filter(|&&kernel| cpu_has(kernel)) {
        let mut simulation = simulation(rules, way, seed).with_kernel(kernel).unwrap();
        let tally = simulation.play(games);
        let distribution = tally.distribution();
        let counted = distribution.entries().iter().zip(tally.value_counts());
        let counted = counted
            .filter(|pair| *pair.1 > 0)
            .map(|(entry, &count)| (entry.value, count));
        assert_eq!(
            (counts(tally), &counted.collect()),
            (outcomes, &values),
            "{kernel:?}, {rules}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_rules_and_any_number_of_games(
        rules in any_rules(u32::MAX),
        way in prop_oneof![0..2_u32, 2..500_u32, Just(u32::MAX)],
        seed: i64,
        games in 0..150_u64,
    ) {
        assert_kernels_agree(rules, way, seed, games);
    }
}

#[test]
fn every_corner_of_the_rules() {
    for (game, corner) in GameKind::ALL
        .into_iter()
        .flat_map(|game| (0..8).map(move |n| (game, n)))
    {
        let rules = game.rules(|setting| {
            let place = game
                .settings()
                .iter()
                .position(|other| *other == setting)
                .unwrap();
            [setting.min, setting.max][corner >> place & 1]
        });
        // The highest min does not go with the lowest max.
        let Ok(rules) = rules else { continue };
        (0..3).for_each(|way| assert_kernels_agree(rules, way, 1, 70));
    }
}

#[test]
fn guessing_from_a_lowest_number() {
    for (min, max) in [
        (1, 2),
        (1, 16),
        (1, 100),
        (6, 37),
        (7, 1_000_000_000),
        (999_999_900, 1_000_000_000),
    ] {
        for (guesses, way) in [(4, 0), (4, 1), (30, 0), (30, 1)] {
            let rules = guess::Rules::new(min..=max, guesses);
            assert_kernels_agree(Rules::Guess(rules.unwrap()), way, 1, 150);
        }
    }
}

#[test]
fn runs_of_several_batches_and_blocks() {
    for game in GameKind::ALL {
        for way in [0, 1, 10] {
            assert_kernels_agree(game.default_rules(), way, 7, 45_001);
        }
    }
}

/// The split seed whose game `index` draws from `new Random(java_seed)`: SplitMix64 backwards.
fn seed_that_deals(java_seed: i64, index: u64) -> i64 {
    let unshift = |x: u64, shift: u32| x ^ x >> shift ^ x >> (2 * shift);
    let mixed = unshift(java_seed as u64, 31).wrapping_mul(0x3196_42B2_D24D_8EC3);
    let counter = unshift(unshift(mixed, 27).wrapping_mul(0x96DE_1B17_3F11_9089), 30);
    counter.wrapping_sub((index + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15)) as i64
}

#[test]
fn a_rejected_draw_in_each_lane() {
    // Java rejects the 41st `nextInt(12)` of the first seed, and the 10th `nextInt(101)` of the second.
    for (game, java_seed) in [(GameKind::Dice, 1_194_041), (GameKind::Random, 2_601_146)] {
        let first = Seed::Split(seed_that_deals(java_seed, 0));
        assert_eq!(first.generator(), JavaRandom::new(java_seed));
        for index in 0..70 {
            for way in [1, 150] {
                assert_kernels_agree(
                    game.default_rules(),
                    way,
                    seed_that_deals(java_seed, index),
                    70,
                );
            }
        }
    }
}

#[test]
fn a_bound_whose_draws_are_often_rejected() {
    let rules = Rules::Guess(guess::Rules::new(0..=1_000_000_000, 29).unwrap());
    assert_kernels_agree(rules, 0, 42, 20_000);
}

#[test]
fn javas_counts_for_seed_42() {
    for (game, games, expected) in [
        (GameKind::Dice, 100_000, [46060, 45668, 8272]),
        (
            GameKind::Dice,
            32_000_000,
            [14_690_503, 14_691_716, 2_617_781],
        ),
        (GameKind::Random, 100_000, [75276, 24644, 80]),
    ] {
        assert_eq!(
            counts(simulation(game.default_rules(), 0, 42).play(games)),
            expected
        );
    }
}

#[test]
fn an_own_strategy_played_in_parts_gives_javas_counts_too() {
    let best = |at: random::Position| match at.player > at.computer + at.computer * 15 / 100 {
        true => Move::End,
        false => Move::KeepPlaying,
    };
    let mut simulation = Simulation::random_with(random::Rules::default(), best, 42);
    for games in [1, 0, 30_000, 69_999] {
        simulation.play(games);
    }
    assert_eq!(counts(simulation.tally()), [75276, 24644, 80]);
}

#[test]
fn shares_are_within_sampling_error_of_the_exact_odds() {
    const GAMES: f64 = 1e6;
    let (guess, random) = (
        guess::Rules::new(0..=100, 6).unwrap(),
        random::Rules::default(),
    );
    for (rules, way, exact) in [
        (
            GameKind::Dice.default_rules(),
            0,
            odds::dice(dice::Rules::default()),
        ),
        (
            Rules::Guess(guess),
            0,
            odds::guess(guess, guess::Strategy::Best),
        ),
        (
            Rules::Random(random),
            21,
            odds::random(random, strategies(21).1).unwrap(),
        ),
    ] {
        let tally = simulation(rules, way, 3).play(GAMES as u64).clone();
        let shares = tally.distribution();
        let values = shares.entries().iter().zip(exact.distribution().entries());
        let outcomes =
            Outcome::ALL.map(|outcome| (tally.share(outcome), exact.probability(outcome)));
        for (share, p) in values
            .map(|(a, b)| (a.probability, b.probability))
            .chain(outcomes)
        {
            let error = (p * (1.0 - p) / GAMES).sqrt();
            assert!(
                (share - p).abs() <= 4.5 * error + 1.0 / GAMES,
                "{rules}: {share} against {p}"
            );
        }
    }
}

#[test]
fn the_wilson_interval_of_10_wins_in_10() {
    let tally = simulation(GameKind::Guess.default_rules(), 0, 1)
        .play(10)
        .clone();
    let (wins, ties) = (
        tally.interval(Outcome::Player),
        tally.interval(Outcome::Tie),
    );
    // n / (n + z²) and z² / (n + z²)
    assert!((wins.start() - 0.722_467).abs() < 1e-6 && *wins.end() == 1.0);
    assert!(*ties.start() == 0.0 && (ties.end() - 0.277_533).abs() < 1e-6);
}
