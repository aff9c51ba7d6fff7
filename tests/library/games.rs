//! The plain engine's guards. The assignments' requirements are in `tests/program`.

use oddsbox::chance::JavaRandom;
use oddsbox::games::{dice, guess, random};

#[test]
fn rules_take_both_ends_of_each_range_and_nothing_beyond() {
    assert!(dice::Rules::new(1, 2).is_ok() && dice::Rules::new(10_000, 1000).is_ok());
    assert!(
        guess::Rules::new(0..=1, 1).is_ok() && guess::Rules::new(0..=1_000_000_000, 100).is_ok()
    );
    assert!(random::Rules::new(1, 1, 0).is_ok() && random::Rules::new(100, 1000, 100).is_ok());
    for (rounds, sides) in [(0, 2), (10_001, 2), (1, 1), (1, 1001)] {
        assert!(dice::Rules::new(rounds, sides).is_err());
    }
    for (max, guesses) in [(0, 1), (1_000_000_001, 1), (1, 0), (1, 101)] {
        assert!(guess::Rules::new(0..=max, guesses).is_err());
    }
    for (turns, points, bonus) in [(0, 1, 0), (101, 1, 0), (1, 0, 0), (1, 1001, 0), (1, 1, 101)] {
        assert!(random::Rules::new(turns, points, bonus).is_err());
    }
    let error = dice::Rules::new(25, 1).unwrap_err();
    assert_eq!(error.to_string(), "sides must be from 2 to 1000, not 1");
}

#[test]
fn a_finished_game_takes_no_more_moves_and_draws_nothing() {
    let mut chance = JavaRandom::new(12416);
    let mut guess = guess::Game::new(guess::Rules::default(), &mut chance);
    assert_eq!(guess.secret(), None);
    guess.guess(6).unwrap();
    assert_eq!(guess.guess(5), Err(guess::GuessError::GameOver));

    let mut dice = dice::Game::new(dice::Rules::new(1, 6).unwrap());
    dice.play_round(&mut chance).unwrap();
    let mut random = random::Game::new(random::Rules::default());
    random.end().unwrap();

    let before = chance.clone();
    assert_eq!(dice.play_round(&mut chance), None);
    assert_eq!((random.play_turn(&mut chance), random.end()), (None, None));
    assert_eq!(chance, before);
}

#[test]
fn a_wasted_guess_does_not_widen_what_is_possible() {
    let mut game = guess::Game::new(guess::Rules::default(), &mut JavaRandom::new(12416));
    for number in [8, 3, 12, 1] {
        game.guess(number).unwrap();
    }
    assert_eq!(game.possible(), 4..=7);
}
