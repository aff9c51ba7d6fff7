//! The Guessing Game's assignment, requirement by requirement.

use crate::support::{Run, run};

pub const EXAMPLE: &str = include_str!("../fixtures/guess-java-seed-12416.txt");

/// The first secret is 6.
pub fn play(answers: impl Into<Vec<u8>>) -> Run {
    run("play guess --java-seed 12416", answers)
}

#[test]
fn the_example_comes_out_line_for_line() {
    assert_eq!(play("7\n7\n5\n6\n0\n").says(&[]).stdout, EXAMPLE);
}

#[test]
fn the_welcome_comes_once_and_the_directions_before_each_game() {
    let run = play("6\n1\nq\n");
    assert_eq!((run.times("Welcome"), run.times("Rules of")), (1, 2));
}

#[test]
fn there_are_only_five_guesses() {
    let run = play("0\n1\n2\n3\n4\n0\n");
    assert_eq!(run.says(&["Want to play again"]).times("next guess?"), 5);
}

#[test]
fn the_right_guess_wins_even_as_the_first_or_the_last() {
    play("6\n0\n").says(&["You've won! It took you 1 guess.\nWant to play again"]);
    let last = play("0\n1\n2\n3\n6\n0\n");
    assert_eq!(last.says(&["It took you 5 guesses."]).times("out of"), 0);
}

#[test]
fn a_miss_is_told_lower_or_higher() {
    play("15\n0\nq\n").says(&["is less than 15\n", "is greater than 0\n"]);
}

#[test]
fn all_guesses_are_listed_before_the_next() {
    play("9\n2\n4\nq\n").says(&["guessed:\n", "guessed: 9\n", ": 9 2\n", ": 9 2 4\n"]);
}

#[test]
fn a_repeat_costs_nothing_and_gets_a_polite_reminder() {
    play("9\n2\n9\nq\n")
        .says(&["You've already guessed 9, so far, you've guessed: 9 2\nYou have 3 guesses left"]);
}

#[test]
fn the_guesses_left_are_told_at_each_step() {
    let left = [
        "5 guesses",
        "4 guesses",
        "3 guesses",
        "2 guesses",
        "1 guess left",
    ];
    play("0\n1\n2\n3\nq\n").says(&left);
}

#[test]
fn running_out_tells_so_and_shows_the_secret() {
    play("0\n1\n2\n3\n4\n0\n")
        .says(&["greater than 4\nYou're out of guesses! My secret number was 6.\n"]);
}

#[test]
fn playing_again_draws_a_new_secret_and_starts_afresh() {
    // Java draws 13695 and then 11394.
    run(
        "play guess --max 19999 --java-seed 500",
        "13695\n1\n11394\n0\n",
    )
    .says(&[
        "You've won!",
        "guessed:\nYou have 5 guesses left",
        "It took you 1 guess.",
        "Have a nice day!\n",
    ]);
}

#[test]
fn the_secret_can_be_at_either_end_of_the_range() {
    let run = run(
        "play guess --max 1 --guesses 1 --seed 1",
        "0\ny\n".repeat(20) + "q\n",
    );
    assert!(run.times("You've won!") > 0 && run.times("My secret number was 1.") > 0);
}

#[test]
fn the_directions_follow_the_flags() {
    run("play guess --max 100 --guesses 1", "101\nq\n").says(&[
        "got 1 guess to",
        "between 0 and 100 (",
        "between 0 and 100.",
    ]);
}
