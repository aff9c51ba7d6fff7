//! The Random Game's assignment, requirement by requirement. Its dialogs have tests of their own,
//! beside the window's code.

use crate::support::{Home, Run, run};

pub const EXAMPLE: &str = include_str!("../fixtures/scoreboard-seed-42.txt");
pub const EXAMPLE_ANSWERS: &str = "Ada\ny\ny\ny\ny\nn\nn\n";

fn example() -> Run {
    run("play random --seed 42", EXAMPLE_ANSWERS)
}

fn all_ten_turns(seed: i64) -> Run {
    let answers = format!("Ada\ny\n{}n\n", "y\n".repeat(10));
    run(&format!("play random --java-seed {seed}"), answers)
}

fn ended_after_one_turn(seed: i64) -> Run {
    run(
        &format!("play random --java-seed {seed}"),
        "Ada\ny\ny\nn\nn\n",
    )
}

#[test]
fn the_rules_come_first_and_follow_the_flags() {
    assert!(example().stdout.starts_with("Rules of the Random Game"));
    example().says(&["10 turns", "0 to 100 points", "15% bonus", "name?"]);
    run(
        "play random --turns 3 --max-points 7 --bonus 50",
        "Ada\nq\n",
    )
    .says(&["3 turns", "0 to 7 points", "50% bonus"]);
}

#[test]
fn the_name_is_asked_once_and_kept() {
    let run = run("play random", "Ada Lovelace\ny\nn\ny\nn\nn\n");
    assert_eq!(
        (run.times("name?"), run.times("Turn    Ada Lovelace")),
        (1, 2)
    );
}

#[test]
fn ready_is_asked_until_the_answer_is_yes() {
    let run = run("play random", "Ada\nn\nno\n0\ny\nq\n");
    assert_eq!((run.times("Ready?"), run.times("Turn 1 ")), (4, 1));
}

#[test]
fn the_scores_are_in_a_file_as_a_table_with_a_heading_and_a_line() {
    let home = Home::new();
    home.run("play random --seed 42", EXAMPLE_ANSWERS).says(&[]);
    assert_eq!(home.scoreboards(), [EXAMPLE]);
}

#[test]
fn there_are_at_most_ten_turns_and_playing_them_all_earns_no_bonus() {
    let run = all_ten_turns(733);
    run.says(&[
        "Turn 10 of 10",
        "It's a tie, 494 to 494",
        "Total    494        494",
    ]);
    assert_eq!((run.times("Keep playing?"), run.times("Bonus")), (10, 0));
}

#[test]
fn each_turn_shows_its_number_then_both_totals_then_the_question() {
    example().says(&["Turn 3 of 10\nTotals: Ada 65, Computer 127\nKeep playing?"]);
}

#[test]
fn both_sides_get_javas_points_from_0_to_100() {
    all_ten_turns(2_601_146).says(&["1         86         53\n", "3          0          6\n"]);
    ended_after_one_turn(130).says(&["1         34        100\n"]);
}

#[test]
fn each_turn_shows_the_round_scores() {
    example().says(&["Ada scores 15 this turn, and the computer scores 39.\n\nTurn 3"]);
}

#[test]
fn ending_gives_the_computer_15_percent_in_whole_numbers() {
    ended_after_one_turn(130).says(&["bonus: 15 points", "The computer wins, 115 to 34"]);
    ended_after_one_turn(92).says(&["bonus: 10 points", "It's a tie, 82 to 82"]);
}

#[test]
fn the_bonus_is_in_the_file_with_0_for_the_player() {
    ended_after_one_turn(130).says(&["\nBonus      0         15\n"]);
}

#[test]
fn ending_at_the_first_or_the_last_question_earns_the_bonus() {
    run("play random", "Ada\ny\nn\nn\n").says(&["It's a tie, 0 to 0", "Bonus      0          0"]);
    run("play random --turns 2 --java-seed 130", "Ada\ny\ny\nn\nn\n").says(&["115 to 34"]);
}

#[test]
fn the_highest_final_score_wins() {
    ended_after_one_turn(2_601_146).says(&["Ada wins, 86 to 60"]);
}

#[test]
fn the_winner_is_declared_with_the_contents_of_the_file() {
    example().says(&[&format!("The computer wins, 192 to 107.\n\n{EXAMPLE}")]);
}

#[test]
fn the_last_message_asks_to_play_again() {
    assert!(example().stdout.ends_with("play again? (y/n) n\n"));
}

#[test]
fn playing_again_starts_at_turn_1_with_new_totals() {
    let run = run("play random --java-seed 2601146", "Ada\ny\ny\nn\ny\ny\nq\n");
    run.says(&[
        "again?",
        "Turn 1 of 10\nTotals: Ada 0, Computer 0",
        "Ada 55, Computer 75",
    ]);
    assert_eq!((run.times("Rules of"), run.times("Ready?")), (1, 1));
}
