//! Histories that other tools have joined, sorted or reformatted.

use serde_json::{Value, json};

use crate::history::{VERSION_1, home_with, ids};

fn games() -> Vec<Value> {
    VERSION_1
        .lines()
        .map(|line| line.parse().unwrap())
        .collect()
}

#[test]
fn a_joined_history_is_warned_about_and_gives_out_no_id_again() {
    let first = VERSION_1.lines().next().unwrap();
    let home = home_with(format!("{VERSION_1}\u{FEFF}{first}\n"));
    home.run("play dice", "").says(&[]);
    assert_eq!(ids(&home), json!([1, 2, 3, 4, 5, 6, 1, 7]));
    assert!(
        home.run("stats", "")
            .says(&[])
            .stderr
            .contains("the id 1 is repeated")
    );
    let is_ambiguous = |id| {
        home.run(&format!("replay {id}"), "")
            .says(&[])
            .stderr
            .contains("ambiguous")
    };
    assert!(is_ambiguous(1) && !is_ambiguous(2));
}

#[test]
fn a_sorted_history_goes_on_from_its_highest_id() {
    let home = home_with(VERSION_1.lines().rev().collect::<Vec<_>>().join("\n"));
    home.run("play", "2\n2\n").says(&[]);
    assert_eq!(ids(&home), json!([6, 5, 4, 3, 2, 1, 7, 8]));
}

#[test]
fn a_reformatted_history_reads_the_same() {
    for content in [
        VERSION_1.replace("\":", "\" : "),
        VERSION_1.replace('\n', ""),
        games().iter().map(|game| format!("{game:#}\n")).collect(),
        format!("{:#}", Value::from(games())),
        Value::from(games()).to_string(),
    ] {
        let home = home_with(&content);
        home.run("play dice", "").says(&[]);
        assert_eq!(ids(&home), json!([1, 2, 3, 4, 5, 6, 7]), "{content}");
        assert_eq!(home.run("history", "").stderr, "");
    }
}

#[test]
fn a_game_that_was_joined_to_a_torn_line_is_kept() {
    let home = home_with(format!("{}{VERSION_1}", &VERSION_1[..40]));
    assert_eq!(ids(&home), json!([1, 2, 3, 4, 5, 6]));
}

#[test]
fn much_damage_is_summed_up() {
    let warnings = home_with("x\n".repeat(5000)).run("history", "").stderr;
    assert!(warnings.lines().count() == 11 && warnings.contains("5,000 damaged lines"));
}

#[test]
fn a_name_with_endless_accents_is_damage() {
    for accent in ["\u{301}", "\u{903}"] {
        let home = home_with(VERSION_1.replace("Zoë 李", &format!("e{}", accent.repeat(70_000))));
        home.run("replay 6", "").fails(1, "the name is unfit");
    }
}
