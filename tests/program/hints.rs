//! `?` at a guess or a turn.

use crate::random_game::EXAMPLE;
use crate::support::run;

#[test]
fn at_a_guess_it_gives_what_is_possible_the_best_guess_and_the_chance() {
    // With 3 guesses left, 7 of the 14 numbers can be found.
    run(
        "play guess --java-seed 12416",
        "0\n15\nhint\n7\n5\n?\n6\n0\n",
    )
    .says(&[
        "1 to 14 are still possible",
        "best guess is 7",
        "50.0%.\nYour next guess?",
        "only 6 is still possible",
        "100%",
        "It took you 5 guesses",
    ]);
}

#[test]
fn at_a_turn_it_sets_ending_against_playing_on() {
    // The first turn is 86 to 53, so the last is lost or tied by 68 * 69 / 2 of 101² pairs.
    run(
        "play random --turns 2 --java-seed 2601146",
        "Ada\ny\ny\n?\nq\n",
    )
    .says(&[
        "end the game. Ending now would win, 86 to 60",
        "77.0%.\nKeep playing?",
    ]);
    run("play random", "Ada\ny\n?\nq\n").says(&["play on. Ending now would tie", "75.0%"]);
}

#[test]
fn it_spends_nothing_and_draws_nothing() {
    run(
        "play random --seed 42",
        "Ada\ny\n?\ny\n?\n?\ny\ny\n?\nn\nn\n",
    )
    .says(&[EXAMPLE]);
}

#[test]
fn rules_too_large_to_solve_get_the_advice_alone() {
    let run = run(
        "play random --turns 100 --max-points 1000",
        "Ada\ny\n?\nq\n",
    );
    assert_eq!(run.says(&["Hint: play on."]).times("chance"), 0);
}
