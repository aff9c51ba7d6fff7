//! Every documented item, used as an outside program would. If this stops compiling, a promise is
//! broken: add to it, and never change it.

use std::cmp::Ordering;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::panic::UnwindSafe;

use oddsbox::chance::{JavaRandom, Seed};
use oddsbox::distribution::{Distribution, Entry, Measure};
use oddsbox::games::guess::GuessError;
use oddsbox::games::random::{Move, Points, Position};
use oddsbox::games::{Outcome, RuleError, dice, guess, random};
use oddsbox::odds::{self, Fraction, Odds, TooLarge};
use oddsbox::simulate::{Kernel, KernelUnavailable, Simulation, Tally};

use crate::support::repeat_while;

macro_rules! implement {
    ($($types:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: Debug + Send + Sync + Unpin + 'static + $($bounds)+>() {}
            $(check::<$types>();)+
        };
    };
}

implement!(dice::Rules, guess::Rules, random::Rules => Copy + Eq + Hash + Default + UnwindSafe);
implement!(guess::Strategy, random::Strategy => Copy + Eq + Hash + Default);
implement!(Outcome => Copy + Eq + Hash);
implement!(Seed, Measure, Kernel, GuessError, Move, Points, Position, dice::Round => Copy + Eq);
implement!(dice::Game, guess::Game, random::Game => Clone + UnwindSafe);
implement!(RuleError, GuessError, TooLarge, KernelUnavailable => Error + Clone + Eq);
implement!(JavaRandom, Tally => Clone + Eq);
implement!(Odds, Distribution => Clone + PartialEq);
implement!(Entry => Copy + PartialEq);
implement!(Fraction => Clone + Eq + Display);
implement!(Simulation => Sized);

#[test]
fn chance() {
    let mut chance: JavaRandom = Seed::Java(500_i64).generator();
    assert_eq!(chance, JavaRandom::new(500_i64));
    assert_eq!(chance.next_int(20_000_u32), 13_695_u32);
    match Seed::Java(500).next(&chance) {
        Seed::Java(seed) => assert_eq!(JavaRandom::new(seed).next_int(20_000), 11_394),
        Seed::Split(seed) => panic!("{seed} is of the other kind"),
    }
}

#[test]
fn the_dice_game() -> Result<(), RuleError> {
    let rules = dice::Rules::new(25_u32, 12_u32)?;
    assert_eq!((rules.rounds(), rules.sides()), (25_u32, 12_u32));
    let (mut game, mut chance) = (dice::Game::new(rules), JavaRandom::new(2061));
    let round: dice::Round = game.play_round(&mut chance).unwrap();
    assert_eq!(
        [round.computer, round.player, round.difference()],
        [6_u32, 10, 4]
    );
    assert_eq!((round.outcome(), game.outcome()), (Outcome::Player, None));
    repeat_while(|| game.play_round(&mut chance).is_some());
    let counts = Outcome::ALL.map(|outcome| match outcome {
        Outcome::Player | Outcome::Computer | Outcome::Tie => game.count(outcome),
    });
    assert_eq!(counts, [13_u32, 11, 1]);
    assert_eq!(
        (game.rules(), game.rounds_played(), game.margin()),
        (rules, 25_u32, 2_i32)
    );
    Ok(())
}

#[test]
fn the_guessing_game() -> Result<(), RuleError> {
    let rules = guess::Rules::new(0..=15_u32, 5_u32)?;
    assert_eq!((rules.max(), rules.guesses()), (15_u32, 5_u32));
    let from_one: guess::Rules = guess::Rules::new(1..=15, 5)?;
    assert_eq!(
        (rules.min(), from_one.min(), from_one.secrets()),
        (0_u32, 1_u32, 15_u32)
    );
    assert!(guess::Rules::new(15..=15, 5).is_err());
    let mut game = guess::Game::new(rules, &mut JavaRandom::new(12_416));
    assert_eq!(guess::Strategy::CountUp.next_guess(&game), 0_u32);
    assert_eq!(
        game.guess(guess::Strategy::Best.next_guess(&game)),
        Ok(Ordering::Less)
    );
    assert_eq!((game.possible(), game.guesses_left()), (0..=6_u32, 4_u32));
    let refused = [game.guess(7), game.guess(16)];
    assert_eq!(
        refused,
        [GuessError::Repeated, GuessError::OutOfRange].map(Err)
    );
    assert_eq!(
        [game.guess(6), game.guess(1)],
        [Ok(Ordering::Equal), Err(GuessError::GameOver)]
    );
    assert_eq!((game.rules(), game.guessed()), (rules, &[7_u32, 6][..]));
    assert_eq!(
        (game.secret(), game.outcome()),
        (Some(6_u32), Some(Outcome::Player))
    );
    Ok(())
}

#[test]
fn the_random_game() -> Result<(), RuleError> {
    let rules = random::Rules::new(10_u32, 100_u32, 15_u32)?;
    let numbers = [
        rules.turns(),
        rules.max_points(),
        rules.bonus_percent(),
        rules.max_total(),
    ];
    assert_eq!(
        (numbers, rules.bonus(100_u32)),
        ([10_u32, 100, 15, 1000], 15_u32)
    );
    let mut game = random::Game::new(rules);
    let (player, computer) = (34_u32, 100_u32);
    assert_eq!(
        game.play_turn(&mut JavaRandom::new(130)),
        Some(Points { player, computer })
    );
    let position = Position {
        turn: 2_u32,
        player,
        computer,
    };
    assert_eq!(game.position(), Some(position));
    assert_eq!(rules.outcome_of_ending(position), Outcome::Computer);
    let lead = random::Strategy::Lead(NonZeroU32::MIN);
    for strategy in [random::Strategy::Best, random::Strategy::Never, lead] {
        match strategy.choose(rules, position) {
            Move::KeepPlaying => {}
            Move::End => panic!("{strategy:?} ends while behind"),
        }
    }
    assert_eq!((game.end(), game.totals().computer), (Some(15_u32), 115));
    assert_eq!((game.rules(), game.turns_played()), (rules, 1_u32));
    assert_eq!(game.outcome(), Some(Outcome::Computer));
    Ok(())
}

#[test]
fn exact_odds() -> Result<(), Box<dyn Error>> {
    let dice: Odds = odds::dice(dice::Rules::new(1, 2)?);
    let tie: &Fraction = dice.fraction(Outcome::Tie).unwrap();
    assert_eq!((tie.to_string().as_str(), tie.to_f64()), ("1/2", 0.5_f64));
    let margins: &Distribution = dice.distribution();
    assert_eq!((margins.mean(), margins.sd()), (0.0, 0.5_f64.sqrt()));
    let Entry {
        value,
        probability,
        at_least,
        ..
    } = margins.entries()[1];
    assert_eq!((value, probability, at_least), (0_i32, 0.5_f64, 0.75_f64));

    let guess: Odds = odds::guess(guess::Rules::default(), guess::Strategy::CountUp);
    assert_eq!(guess.probability(Outcome::Player), 5.0_f64 / 16.0);
    let rules = random::Rules::new(1, 1, 0)?;
    // A strategy need be neither `Send` nor `'static`.
    let choice = std::cell::Cell::new(Move::KeepPlaying);
    let own: Result<Odds, TooLarge> = odds::random_with(rules, |_: Position| choice.get());
    let never = odds::random(rules, random::Strategy::Never)?;
    assert_eq!(
        [&own?, &never].map(|odds| odds.probability(Outcome::Tie)),
        [0.5; 2]
    );

    let measures = [dice, guess, never].map(|odds| odds.distribution().measure());
    assert_eq!(
        measures,
        [Measure::Margin, Measure::Guesses, Measure::Turns]
    );
    assert_eq!(measures.map(Measure::name), ["margin", "guesses", "turns"]);
    Ok(())
}

#[test]
fn simulations() -> Result<(), KernelUnavailable> {
    let named = [Kernel::Scalar, Kernel::Avx2, Kernel::Avx512];
    assert_eq!(named.map(Kernel::name), ["scalar", "avx2", "avx512"]);
    let all: &[Kernel] = Kernel::ALL;
    assert!(named.iter().all(|kernel| all.contains(kernel)));

    let mut dice =
        Simulation::dice(dice::Rules::default(), 42_i64).with_kernel(Kernel::fastest())?;
    let tally: &Tally = dice.play(100_000_u64);
    assert_eq!(
        (tally.games(), tally.count(Outcome::Tie)),
        (100_000_u64, 8272_u64)
    );
    assert_eq!(
        (tally.share(Outcome::Tie), tally.value_counts()[25]),
        (0.08272_f64, 8272_u64)
    );
    let interval: RangeInclusive<f64> = tally.interval(Outcome::Tie);
    let shares: Distribution = dice.tally().distribution();
    assert!(interval.contains(&shares.entries()[25].probability));

    let rules = random::Rules::default();
    for (mut simulation, outcome, count) in [
        (
            Simulation::guess(guess::Rules::default(), guess::Strategy::Best, 1),
            Outcome::Player,
            100_000,
        ),
        (
            Simulation::random(rules, random::Strategy::Best, 42),
            Outcome::Tie,
            80,
        ),
        (
            Simulation::random_with(rules, |_: Position| Move::End, 1),
            Outcome::Tie,
            100_000,
        ),
    ] {
        assert_eq!(simulation.play(100_000).count(outcome), count);
    }
    Ok(())
}
