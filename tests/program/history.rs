//! `oddsbox history`, `stats` and `replay`, and the file behind them.

use std::fs;

use serde_json::{Value, json};

use crate::random_game::{EXAMPLE, EXAMPLE_ANSWERS};
use crate::support::Home;

/// Never edit this file: every release must read it.
pub const VERSION_1: &str = include_str!("../fixtures/history-v1.jsonl");
const FILE: &str = "history.jsonl";

pub fn home_with(content: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    home.write(FILE, content);
    home
}

fn column(home: &Home, arguments: &str, key: &str) -> Value {
    let rows = home.run(&format!("{arguments} --format json"), "").json();
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| row[key].clone())
        .collect()
}

pub fn ids(home: &Home) -> Value {
    column(home, "history", "id")
}

fn as_version_2(line: &str) -> Value {
    let mut game: Value = line.parse().unwrap();
    game["version"] = 2.into();
    if game["game"] == "guess" {
        game["rules"]["min"] = 0.into();
    }
    game
}

#[test]
fn a_version_1_file_opens_whole_and_every_game_replays() {
    let home = home_with(VERSION_1);
    let stored: Value = VERSION_1.lines().map(as_version_2).collect();
    let mut listed = home.run("history --format json", "").json();
    listed
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|game| _ = game.as_object_mut().unwrap().remove("code"));
    assert_eq!(listed, stored);
    for id in 1..=6 {
        home.run(&format!("replay {id}"), "").says(&[]);
    }
}

#[test]
fn a_finished_game_is_recorded_with_all_it_takes_to_replay_it() {
    let home = Home::new();
    home.run("play guess --java-seed 12416", "7\n7\n?\n5\nfive\n6\n0\n");
    let mut line: Value = home.read(FILE).parse().unwrap();
    let mut expected = as_version_2(VERSION_1.lines().nth(3).unwrap());
    assert!(line["time"].take().as_str().unwrap().ends_with('Z'));
    (expected["time"], expected["id"]) = (Value::Null, json!(1));
    assert_eq!(line, expected);

    home.run("play dice", "");
    assert_eq!(
        column(&home, "history", "chosen_seed"),
        json!([true, false])
    );
}

#[test]
fn unfinished_games_and_no_history_leave_no_line() {
    let home = Home::new();
    home.run("play guess --java-seed 12416", "7\nq\n")
        .says(&["less than 7"]);
    home.run("play random", "Ada\ny\ny\n")
        .fails(1, "input ended");
    home.run("play dice --no-history", "")
        .says(&["Total Number"]);
    assert!(!home.path(FILE).exists());
}

#[test]
fn an_empty_history_says_how_to_start() {
    let home = Home::new();
    for command in ["history", "stats"] {
        home.run(command, "").says(&["oddsbox play"]);
        let listed = home.run(&format!("{command} --format json"), "");
        assert!(listed.json() == json!([]) && listed.stderr.contains("oddsbox play"));
        assert_eq!(
            home.run(&format!("{command} --format csv"), "").times("\n"),
            1
        );
    }
    home.run("replay", "").fails(1, "oddsbox play");
}

#[test]
fn history_lists_one_game_or_the_last_few() {
    let home = home_with(VERSION_1);
    assert_eq!(
        column(&home, "history dicegame --last 2", "id"),
        json!([2, 3])
    );
    home.run("history --last 99", "").says(&[
        "won 13 to 11",
        "guess --max 19999 --guesses 1",
        "lost 107 to 192",
        "Zoë 李",
    ]);
    home.run("history --last 0", "").fails(2, "1 or more");
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let home = Home::new();
    for name in ["=1+1", "+1", "-1", "@A1", "＝1", "＠A1", "a;b", "a,\"b\""] {
        home.run("play random", format!("{name}\ny\nn\nn\n"));
    }
    home.run("history --format csv", "").says(&[
        ",'=1+1,",
        ",'+1,",
        ",'-1,",
        ",'@A1,",
        ",'＝1,",
        ",'＠A1,",
        ",\"a;b\",",
        ",\"a,\"\"b\"\"\",",
    ]);
}

#[test]
fn stats_count_outcomes_streaks_and_the_best_beside_the_odds() {
    let home = home_with(VERSION_1);
    let mut dice = home.run("stats dice --format json", "").json()[0].take();
    let expected_wins = dice["expected_wins"].take().as_f64().unwrap();
    assert!((expected_wins - 3.0 * 0.459_122_519_631).abs() < 1e-9);
    let expected = json!({
        "game": "dice", "rules": {"rounds": 25, "sides": 12}, "hint": false, "chosen_seed": false,
        "games": 3, "wins": 2, "losses": 0, "ties": 1, "expected_wins": null,
        "streak_outcome": "tie", "streak": 1, "longest_win_streak": 2, "longest_loss_streak": 0,
        "best_id": 1, "best": {"player": 13, "computer": 11},
    });
    assert_eq!(dice, expected);
    home.run("stats", "").says(&[
        "3 games: won 2, lost 0, tied 1. The odds expect 1.4 wins",
        "Best: won 13 to 11 (game 1)",
        "0 to 15\n  With a hint or a chosen seed, 1 game: won 1",
    ]);
    home.run("stats dice --format csv", "")
        .says(&["12-sided dice,false,false,3,2,0,1,1.377"]);
}

#[test]
fn stats_count_apart_the_games_with_a_hint_or_a_chosen_seed() {
    let home = home_with(VERSION_1);
    home.run("play dice --seed 1", "");
    assert_eq!(column(&home, "stats dice", "games"), json!([3, 1]));
    home.run("play guess --java-seed 12416", "6\n0\n");
    assert_eq!(
        column(&home, "stats guess", "hint"),
        json!([false, true, false])
    );
}

#[test]
fn replay_shows_the_latest_game_as_it_was_played_and_writes_nothing() {
    let home = home_with(VERSION_1);
    let played = home.run("play random --seed 42", EXAMPLE_ANSWERS);
    let before = home.read(FILE);
    let replayed = home.run("replay", "");
    assert!(played.stdout.starts_with(&replayed.says(&[EXAMPLE]).stdout));
    assert_eq!((home.read(FILE), home.scoreboards().len()), (before, 1));
    home.run("replay 99", "").fails(1, "The latest is 7");
}

#[test]
fn replay_says_so_if_the_result_differs() {
    for (old, new) in [
        ("\"secret\":6", "\"secret\":9"),
        (
            "\"player\",\"score\":{\"guesses",
            "\"tie\",\"score\":{\"guesses",
        ),
        (",\"6\"]", "]"),
        ("\"6\"]", "\"6\",\"1\"]"),
        ("\"5\",", "\"\\u001b\","),
    ] {
        let run = home_with(VERSION_1.replace(old, new)).run("replay 4", "");
        assert!(!run.fails(1, "differs").stdout.contains('\x1b'));
    }
}

#[test]
fn games_that_finish_at_the_same_moment_all_get_their_own_id() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..16 {
            scope.spawn(|| home.run("play", "2\n".repeat(5)).says(&[]).status);
        }
    });
    assert_eq!(ids(&home), (1..=80).collect::<Value>());
}

#[test]
fn a_damaged_line_costs_only_itself() {
    let second = VERSION_1.lines().nth(1).unwrap();
    let long = "x".repeat(50_000);
    let unfit = second.replace("25,", "0,");
    for damage in [
        "{\"version\":1,\"id\":2,\"ti",
        "\0\0\0",
        "[1, 2]",
        "{}",
        &long,
        &unfit,
    ] {
        let home = home_with(VERSION_1.replace(second, damage));
        assert_eq!(ids(&home), json!([1, 3, 4, 5, 6]));
        assert!(home.run("stats", "").says(&[]).stderr.contains("line 2 of"));
    }
}

#[test]
fn the_game_after_a_torn_line_is_recorded_and_the_torn_line_stays() {
    let torn = &VERSION_1.as_bytes()[..VERSION_1.find('李').unwrap() + 1];
    let garbage = format!("{VERSION_1}\"id\":{}{}", u64::MAX, "x".repeat(50_000));
    for (content, expected) in [
        (torn, json!([1, 2, 3, 4, 5, 7])),
        (garbage.as_bytes(), json!([1, 2, 3, 4, 5, 6, 7])),
    ] {
        let home = home_with(content);
        home.run("play dice", "").says(&[]);
        assert_eq!(ids(&home), expected);
        assert!(fs::read(home.path(FILE)).unwrap().starts_with(content));
    }
}

#[test]
fn lines_of_a_newer_version_are_left_alone_with_a_message() {
    let content = VERSION_1.to_owned() + "{\"version\": 3, \"id\": 7, \"game\": {\"new\": true}}\n";
    let home = home_with(&content);
    home.run("play dice", "");
    assert_eq!(ids(&home), json!([1, 2, 3, 4, 5, 6, 8]));
    assert!(home.run("history", "").stderr.contains("newer format"));
    assert!(home.read(FILE).starts_with(&content));
}

#[test]
fn a_file_that_an_editor_saved_again_reads_the_same() {
    let expected = home_with(VERSION_1).run("history", "").stdout;
    for content in [
        VERSION_1.replace('\n', "\r\n"),
        VERSION_1.replace('\n', "\r"),
        format!("\u{FEFF}{VERSION_1}"),
        VERSION_1.replace('\n', " \n\n"),
        VERSION_1.trim_end().to_owned(),
    ] {
        let home = home_with(content);
        let listed = home.run("history", "");
        assert_eq!((&listed.stdout, listed.stderr.as_str()), (&expected, ""));
        home.run("play dice", "");
        assert_eq!(ids(&home), json!([1, 2, 3, 4, 5, 6, 7]));
    }
}

#[test]
fn a_file_saved_as_utf_16_is_read_but_not_added_to() {
    let text = format!("\u{FEFF}{VERSION_1}");
    let content: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let home = home_with(&content);
    assert_eq!(ids(&home), json!([1, 2, 3, 4, 5, 6]));
    home.run("play dice", "").fails(1, "UTF-16");
    assert_eq!(fs::read(home.path(FILE)).unwrap(), content);
}

#[test]
fn an_unwritable_data_folder_never_stops_a_game() {
    let home = home_with("");
    let mut command = home.command("play guess --java-seed 12416");
    command.env("ODDSBOX_HOME", home.path(FILE).join("inside a file"));
    let run = crate::support::Run::of(command, "6\n0\n");
    assert_eq!(
        run.fails(1, "was not saved")
            .fails(1, "ODDSBOX_HOME")
            .times("nice day"),
        1
    );
}

#[test]
fn a_csv_has_a_byte_order_mark_only_beyond_ascii() {
    let home = home_with(VERSION_1);
    let csv = |game| home.run(&format!("history {game} --format csv"), "").stdout;
    assert!(csv("random").starts_with("\u{FEFF}id,") && csv("dice").starts_with("id,"));
}

#[test]
#[cfg(target_os = "linux")]
fn without_oddsbox_home_games_go_to_the_platforms_data_folder() {
    let home = Home::new();
    for (data_home, folder) in [("".into(), ".local/share"), (home.path("xdg"), "xdg")] {
        let mut command = home.command("play dice");
        command
            .env_remove("ODDSBOX_HOME")
            .env("HOME", home.path(""))
            .env("XDG_DATA_HOME", data_home);
        crate::support::Run::of(command, "").says(&[]);
        assert_eq!(
            home.read(&format!("{folder}/oddsbox/{FILE}"))
                .lines()
                .count(),
            1
        );
    }
}

#[test]
fn a_data_folder_that_the_shell_did_not_expand_is_refused() {
    let home = Home::new();
    for (folder, arguments) in [("~/games", "play dice"), ("$HOME/games", "history")] {
        let mut command = home.command(arguments);
        command.env("ODDSBOX_HOME", folder);
        crate::support::Run::of(command, "").fails(1, "has not expanded");
    }
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
}
