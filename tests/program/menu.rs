//! The menu, and the seeds of a run of several games.

use crate::support::run;

#[test]
fn the_menu_takes_numbers_and_names_and_returns_after_each_game() {
    let run = run(
        "play --java-seed 12416",
        "3\n6\n0\n2\nDiceGame\n1\nAda\ny\nn\nn\nq\n",
    );
    run.says(&[
        "You've won!",
        "Total Number",
        "Total Number of C",
        "It's a tie",
    ]);
    assert_eq!(run.times("Which game?"), 5);
}

#[test]
fn a_slip_gets_a_suggestion_and_the_end_of_input_leaves() {
    run("", "4\ngeuss\n").says(&["1, 2 or 3", "Did you mean 'guess'?"]);
}

#[test]
fn q_in_a_game_leaves_the_program() {
    assert_eq!(run("", "3\nq\n2\n").says(&[]).times("Which game?"), 1);
}

#[test]
fn each_game_of_a_run_can_be_dealt_again() {
    for seed in ["", "--seed -7", "--java-seed -7"] {
        let three_games = run(&format!("play {seed}"), "2\n2\n2\n");
        let games: Vec<String> = three_games
            .deals()
            .iter()
            .map(|deal| run(deal, "").stdout)
            .collect();
        assert!(games[0] != games[1] && games[1] != games[2]);
        three_games.says(&[&games[0], &games[1], &games[2]]);
    }
}

#[test]
fn the_command_that_deals_again_has_the_rules() {
    let run = run("play dice --sides 6 --seed 3", "");
    assert_eq!(run.deals(), ["play dice --sides 6 --seed 3"]);
}

#[test]
fn without_a_seed_each_run_is_different() {
    assert_ne!(run("play dice", "").stdout, run("play dice", "").stdout);
}

#[test]
fn r_plays_the_dice_game_roll_by_roll() {
    let run = run("", "r\n\n\nq\n");
    assert_eq!(run.says(&["Roll by roll"]).times("The difference"), 2);
}
