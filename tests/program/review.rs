//! `oddsbox replay --review`.

use crate::support::Home;

#[test]
fn a_lost_game_names_the_better_guess_and_tells_play_from_luck() {
    let home = Home::new();
    // The secret is 6.
    home.run("play guess --guesses 3 --java-seed 12416", "1\n8\n4\n0\n");
    let review = home.run("replay 1 --review --format json", "").json();
    assert_eq!(
        [&review["moves"][0]["chance"], &review["moves"][0]["best"]],
        [5.0 / 16.0, 7.0 / 16.0]
    );
    let code = home.run("history --format json", "").json()[0]["code"]
        .as_str()
        .unwrap()
        .to_owned();
    home.run(&format!("replay {code} --review --plot line.svg"), "").says(&[
        "Start",
        "Guess 1: guessing 1 left you a chance of 31.2%, and guessing 7 would have left\n43.8%.",
        "Best play wins 43.8% of such games. You made 1 move that lowered your chance.",
    ]);
    assert!(home.svg_text("line.svg").contains("Cost of a mistake"));
    home.run("replay --review --format csv", "")
        .says(&["step,line,move,best_move,chance,best\n0,0.4375,,,,\n"]);
}

#[test]
fn past_the_solvers_limit_it_says_so() {
    let home = Home::new();
    home.run("play random --turns 100", "Ada\ny\nn\nn\n");
    home.run("replay --review", "").fails(1, "at most 2,500");
    home.run("replay --format json", "").fails(2, "--review");
}
