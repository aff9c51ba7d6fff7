//! `--min`, in every command and in what is stored.

use serde_json::{Value, json};

use crate::history::{VERSION_1, home_with, ids};
use crate::support::{Home, run};

/// Never edit these files: every later release must read them.
const VERSION_2: &str = include_str!("../fixtures/history-v2.jsonl");
const CODES: &str = include_str!("../fixtures/codes-v2.txt");
const ONE_TO_100: &str = "guess --min 1 --max 100 --guesses 7";

#[test]
fn the_secret_is_the_one_that_java_draws() {
    // `new Random(seed).nextInt(max - min + 1) + min`, as a JDK printed it.
    for (min, max, secrets) in [
        (1, 100, [31, 63, 43]),
        (1, 2, [2, 1, 1]),
        (1000, 1015, [1011, 1004, 1006]),
        (7, 1_000_000_000, [562_431_143, 577_934_669, 806_399_549]),
    ] {
        for (seed, secret) in [42, -7, 12_416].into_iter().zip(secrets) {
            let command = format!("play guess --min {min} --max {max} --java-seed {seed}");
            run(&command, format!("{secret}\n")).says(&["It took you 1 guess."]);
        }
    }
}

#[test]
fn every_sentence_follows_it_and_a_lower_guess_costs_nothing() {
    let command = format!("play {ONE_TO_100} --java-seed 42");
    let game = run(&command, "0\nten\n?\n31\n");
    game.says(&[
        "between 1 and 100 (inclusive",
        "That's out of range. Please guess a number between 1 and 100.",
        "That's not a whole number. Please guess a number between 1 and 100.",
        "Hint: 1 to 100 are still possible.\nThe best guess is 50.",
        "It took you 1 guess.",
    ]);
    assert!(game.stderr.contains(&format!("oddsbox {command}\n")));
    run(&format!("odds {ONE_TO_100} --strategy count-up"), "")
        .says(&["from 1 to 100", "guesses 1, then 2, then 3"]);
}

#[test]
fn it_must_be_below_the_highest() {
    for command in [
        "play guess --min 15",
        "odds guess --min 9 --max 3",
        "compare guess --vary min=0..15",
        "compare guess --min 5 --vary max=5..9",
    ] {
        run(command, "").fails(2, "Lower min, or raise max");
    }
    run("play guess --min -1", "").fails(2, "from 0 to 999,999,999");
}

#[test]
fn odds_and_simulations_count_only_its_numbers() {
    let rules = "guess --min 1 --max 100 --format json";
    let odds = run(&format!("odds {rules}"), "").json();
    assert_eq!(odds["rules"], json!({"min": 1, "max": 100, "guesses": 5}));
    assert_eq!(odds["outcomes"]["player"]["fraction"], "31/100");
    let sample = run(&format!("simulate {rules} --games 100"), "").json();
    assert_eq!(sample["outcomes"]["player"]["exact"], 0.31);
}

#[test]
fn its_column_stands_with_the_other_rules() {
    let compare = "compare guess --max 3 --guesses 1 --strategy best --format csv";
    run(&format!("{compare} --vary min=0..2:2"), "").says(&[
        "strategy,min,max,guesses,player,computer,tie\n\
         best,0,3,1,0.25,0.75,0.0\n\
         best,2,3,1,0.5,0.5,0.0\n",
    ]);
}

#[test]
fn every_game_is_stored_as_version_2() {
    let home = Home::new();
    home.run(&format!("play {ONE_TO_100} --java-seed 42"), "50\n25\n31\n");
    home.run("play guess --java-seed 12416", "6\n");
    home.run("play dice", "");
    let stored = home.read("history.jsonl");
    assert_eq!(stored.matches("{\"version\":2,").count(), 3);
    assert!(stored.contains(r#""rules":{"guesses":5,"max":15,"min":0}"#));
    let games = home.run("history --format json", "").json();
    assert_eq!(games[0]["code"], CODES.lines().next().unwrap());
    assert!(games[2]["code"].as_str().unwrap().starts_with("ODDS2-"));
}

#[test]
fn version_2_opens_beside_version_1_and_every_game_replays() {
    let home = home_with(format!("{VERSION_1}{VERSION_2}"));
    assert_eq!(ids(&home), json!([1, 2, 3, 4, 5, 6, 7, 8, 9]));
    let games = home.run("history --format json", "").json();
    for (line, code) in VERSION_2.lines().zip(CODES.lines()) {
        let mut stored: Value = line.parse().unwrap();
        stored["code"] = code.into();
        assert!(games.as_array().unwrap().contains(&stored), "{stored}");
        let by_id = home.run(&format!("replay {}", stored["id"]), "");
        run(&format!("replay {code}"), "").says(&[&by_id.says(&[]).stdout]);
    }
    home.run("stats", "")
        .says(&["from 0 to 15", "from 1 to 100"]);
}

#[test]
fn a_version_2_line_without_it_is_damaged() {
    let home = home_with(VERSION_2.replace(",\"min\":1}", "}"));
    assert_eq!(ids(&home), json!([8, 9]));
    assert!(
        home.run("history", "")
            .stderr
            .contains("the rule min is missing")
    );
}

#[test]
fn codes_of_both_versions_pool_together_and_count_once() {
    let home = home_with(VERSION_2);
    let glued = format!("{CODES}ODDS1-AEAQADIIAAAAAAAAAAACFKKUAM{CODES}").replace('\n', "");
    home.write("chat.txt", glued.to_lowercase());
    let pooled = home.run("pool chat.txt history.jsonl --format json", "");
    assert_eq!(pooled.stderr, "");
    let groups = pooled.json();
    let games = groups
        .as_array()
        .unwrap()
        .iter()
        .map(|group| &group["games"]);
    assert_eq!(games.collect::<Vec<_>>(), [1, 1, 1, 1]);
    assert_eq!(groups[0]["rules"]["min"], 1);
}

#[test]
fn a_code_is_not_read_under_another_version() {
    let code = CODES.lines().next().unwrap();
    for (prefix, cause) in [("ODDS1-", "mistyped"), ("ODDS3-", "newer")] {
        run(&format!("replay {}", code.replace("ODDS2-", prefix)), "").fails(2, cause);
    }
}
