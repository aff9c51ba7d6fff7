//! The Dice Game's assignment, requirement by requirement.

use crate::support::{Run, run};

fn example() -> Run {
    run("play dice --java-seed 2061", "")
}

fn numbers_after(run: &Run, prefix: &str) -> Vec<u32> {
    let values = run
        .stdout
        .lines()
        .filter_map(|line| line.strip_prefix(prefix));
    values
        .map(|value| value.trim_end_matches('.').parse().unwrap())
        .collect()
}

#[test]
fn the_example_round_comes_out_line_for_line() {
    assert!(example().stdout.starts_with(
        "Computer Turn Round #1\n- - - - - - - - - - - - - - - -\nRoll: 6\n\
         User Turn Round #1\n- - - - - - - - - - - - - - - -\nRoll: 10\n\
         The difference between the rolls is 4.\nThe user wins this round!\n\n\
         Computer Turn Round #2\n"
    ));
}

#[test]
fn three_counters_and_the_grand_winner_close_the_game() {
    assert!(example().stdout.ends_with(
        "!\n\nTotal Number of Computer Wins: 11\nTotal Number of User Wins: 13\n\
         Total Number of Tie Games: 1\n\nThe User wins the game!\n"
    ));
}

#[test]
fn there_are_25_rounds_and_stdout_holds_nothing_else() {
    let run = example();
    assert_eq!(run.says(&["Round #25"]).times("User Turn"), 25);
    assert_eq!(run.stdout.lines().count(), 25 * 9 + 5);
}

#[test]
fn a_die_shows_1_to_12_without_bias() {
    let rolls = numbers_after(&run("play dice --rounds 6000 --seed 1", ""), "Roll: ");
    let counts = (1..=12).map(|face| rolls.iter().filter(|&&roll| roll == face).count());
    assert_eq!(counts.clone().sum::<usize>(), 12_000);
    // Four standard deviations either side of 1000.
    assert!(counts.into_iter().all(|count| count.abs_diff(1000) < 122));
}

#[test]
fn the_computer_rolls_first_and_each_roll_is_javas_next_int_plus_1() {
    let rolls = numbers_after(&run("play dice --java-seed 1194041", ""), "Roll: ");
    assert_eq!(rolls[40..], [8, 4, 11, 2, 4, 6, 8, 1, 10, 6]);
}

#[test]
fn the_difference_is_never_negative() {
    let run = run("play dice --java-seed 1194041", "");
    let differences = numbers_after(&run, "The difference between the rolls is ");
    assert_eq!(differences[20..], [4, 9, 2, 7, 4]);
}

#[test]
fn the_highest_roll_wins_the_round() {
    let run = example();
    let results = run.stdout.lines().filter(|line| line.contains("his round"));
    let rolls = numbers_after(&run, "Roll: ");
    assert_eq!((rolls.len(), results.clone().count()), (50, 25));
    for (rolls, result) in rolls.chunks(2).zip(results) {
        let expected = match rolls[0].cmp(&rolls[1]) {
            std::cmp::Ordering::Greater => "The computer wins this round!",
            std::cmp::Ordering::Less => "The user wins this round!",
            std::cmp::Ordering::Equal => "This round is a tie!",
        };
        assert_eq!(result, expected);
    }
    assert_eq!(run.times("This round is a tie!"), 1);
}

#[test]
fn the_computer_can_be_the_grand_winner() {
    // Java's first two rolls are 87 and 54.
    run("play dice --java-seed 2601146 --rounds 1 --sides 101", "").says(&[
        "Roll: 87",
        "Roll: 54",
        "\nThe Computer wins the game!\n",
    ]);
}

#[test]
fn equal_wins_are_a_tie_game() {
    run("play dice --java-seed 17", "").says(&["Wins: 11", "Wins: 11", "Games: 3\n\nTie game!\n"]);
}

#[test]
fn step_waits_for_a_line_before_each_of_the_users_rolls() {
    let stepped = run("play dice --java-seed 2061 --step", "\n".repeat(25));
    assert_eq!(stepped.says(&[]).stdout, example().stdout);
    assert_eq!(stepped.stderr.matches("Press Enter").count(), 25);

    let cut_short = run("play dice --java-seed 2061 --step", "\n");
    assert_eq!(cut_short.fails(1, "input ended").times("Roll: "), 3);
    assert_eq!(run("play dice --step", "q\n").says(&[]).times("Roll: "), 1);
}
