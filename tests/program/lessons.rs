//! `oddsbox compare`, `advise` and `pool`.

use serde_json::{Value, json};

use crate::history::{VERSION_1, home_with};
use crate::support::{Home, run};

/// Those of the games in `history-v1.jsonl`. Never edit this file: every release must read it.
const CODES: &str = include_str!("../fixtures/codes-v1.txt");

fn code(id: usize) -> &'static str {
    CODES.lines().nth(id - 1).unwrap()
}

#[test]
fn each_row_of_a_comparison_has_the_odds_of_its_rules_and_strategy() {
    for (arguments, rows) in [
        ("random --turns 3 --vary bonus=0..100:50", 6),
        ("random --turns 3 --vary lead=1..3 --strategy never", 4),
        ("guess --strategy count-up --strategy best", 2),
        ("dice --vary rounds=1..4", 4),
    ] {
        let mut compared = run(&format!("compare {arguments} --format json"), "").json();
        let all: Vec<Value> = serde_json::from_value(compared["rows"].take()).unwrap();
        assert_eq!(all.len(), rows);
        for row in all {
            let flags = row["rules"]
                .as_object()
                .unwrap()
                .iter()
                .map(|(key, value)| format!(" --{} {value}", key.replace('_', "-")));
            let flags: String = flags
                .chain(
                    row["strategy"]
                        .as_str()
                        .map(|name| format!(" --strategy {name}")),
                )
                .collect();
            let odds = run(
                &format!(
                    "odds {}{flags} --format json",
                    compared["game"].as_str().unwrap()
                ),
                "",
            )
            .json();
            for outcome in ["player", "computer", "tie"] {
                assert_eq!(row[outcome], odds["outcomes"][outcome]["probability"]);
            }
        }
    }
}

#[test]
fn a_comparison_names_its_best_row_and_is_one_csv_table() {
    run("compare random --strategy lead:50 --strategy lead:20", "")
        .says(&["61.8%", "The most wins: 65.3%, with “End when ahead by 20”"]);
    assert!(
        run("compare dice --vary rounds=1..1000", "")
            .says(&["“Rounds” at 1,000", "Tie"])
            .times("\n")
            < 30
    );
    let csv = run("compare dice --sides 2 --vary rounds=1..1 --format csv", "").stdout;
    assert_eq!(
        csv,
        "strategy,rounds,sides,player,computer,tie\n,1,2,0.25,0.25,0.5\n"
    );
}

#[test]
fn a_shortened_table_keeps_the_zigzag_of_odd_and_even_rounds() {
    // Four rounds without a tied one end level in 6 of 16 ways.
    run("compare dice --sides 1000 --vary rounds=1..30", "").says(&["37.4%", " 0.2%"]);
}

#[test]
fn what_cannot_be_compared_or_reached_is_refused_with_the_fix() {
    for (arguments, fix) in [
        ("compare random --vary bonus=9..1", "Go from 1 to 9"),
        ("compare random --vary bonus=..", "from 0 to 100"),
        ("compare random --vary bonus=0..9:0", "a step of 1 or more"),
        ("compare random --vary bonus", "NAME=FROM..TO"),
        ("compare dice --vary lead=1..9", "Choose rounds or sides"),
        ("compare random --vary lead=1..4e9", "4,000,000,000 rows"),
        ("compare guess --vary max=1..501", "1,002 rows"),
        ("advise random --turn 11", "from 1 to 10"),
        (
            "advise random --turn 2 --player 101 --computer 0",
            "totals from 0 to 100",
        ),
        ("advise random --turn 2 --player 1", "--computer"),
        ("stats --plot mine.svg", "GAME"),
    ] {
        run(arguments, "").fails(2, fix);
    }
    run("compare random --vary turns=1..26", "").fails(1, "at most 2,500");
    run("advise random --turns 26 --turn 2", "").fails(1, "at most 2,500");
}

#[test]
fn advice_has_the_known_chances() {
    for (position, chance, choice) in [
        (
            "3 --player 65 --computer 127",
            0.355_310_522_970_889_55,
            "keep-playing",
        ),
        (
            "6 --player 300 --computer 280",
            0.659_942_587_703_552_1,
            "keep-playing",
        ),
        (
            "10 --player 507 --computer 482",
            0.713_165_375_943_534_9,
            "keep-playing",
        ),
        (
            "2 --player 90 --computer 40",
            0.918_466_762_072_877_5,
            "end",
        ),
    ] {
        let advice = run(
            &format!("advise random --turn {position} --format json"),
            "",
        )
        .json();
        assert!(
            (advice["playing_on"].as_f64().unwrap() - chance).abs() < 1e-12
                && advice["move"] == choice
        );
    }
    let advice = run(
        "advise random --turn 6 --player 300 --computer 280 --format json",
        "",
    )
    .json();
    assert_eq!(
        advice["ending"],
        json!({"player": 300, "computer": 322, "outcome": "computer"})
    );
}

#[test]
fn a_map_is_a_small_file() {
    let home = Home::new();
    home.run("advise random --turn 10 --plot map.svg", "")
        .says(&["You 900", "end"]);
    assert!(
        home.svg_text("map.svg").contains("Ending wins") && home.read("map.svg").len() < 1_000_000
    );
}

#[test]
fn version_1_codes_are_replayed_as_their_games() {
    let home = home_with(VERSION_1);
    let listed = home.run("history --format json", "").json();
    for id in 1..=6 {
        let written = listed[id - 1]["code"].as_str().unwrap();
        let [old, new] = [code(id), written].map(|code| run(&format!("replay {code}"), "").stdout);
        assert_eq!(old, new);
        let [stored, coded] = [id.to_string(), code(id).to_lowercase()]
            .map(|game| home.run(&format!("replay {game}"), ""));
        assert_eq!(
            coded.says(&[]).stdout.lines().count(),
            stored.stdout.lines().count()
        );
        // A code has no name, which only game 6 shows.
        assert!(id == 6 || coded.stdout == stored.stdout, "{id}");
        assert_eq!(coded.deals(), stored.deals());
    }
    run("replay dice", "").fails(2, "number from `oddsbox history dice`");
    run(&format!("replay {}", &code(1)[..20]), "").fails(2, "cut short or mistyped");
}

#[test]
fn a_game_counts_once_and_a_bad_result_costs_only_itself() {
    let home = home_with(VERSION_1.replace("\"secret\":6", "\"secret\":9"));
    let chat = format!(
        "[10:02] Ada: {}!\nBo: {}, {} {}",
        code(1),
        &code(3)[..22],
        code(3),
        code(1)
    );
    let pooled = home.run("pool - history.jsonl --format json --plot class.svg", chat);
    let dice = &pooled.json()[0];
    assert_eq!(
        [
            &dice["games"],
            &dice["outcomes"]["tie"]["count"],
            &dice["aided"]
        ],
        [2, 1, 0]
    );
    assert!(dice.get("seed").is_none() && pooled.json().as_array().unwrap().len() == 3);
    assert!(
        pooled.stderr.contains("1 result left out: cut short")
            && pooled.stderr.contains("do not replay")
    );
    assert!(
        home.svg_text("class.svg")
            .contains("Dice Game: 2 games played")
    );

    home.run("pool history.jsonl", "")
        .says(&["1 win where 0.9 are expected", "1 game had a hint or"]);
    home.run("pool -", "no codes here")
        .fails(1, "holds no game");
    home.run("stats dice --plot mine.svg", "")
        .says(&["3 games"]);
    assert!(home.svg_text("mine.svg").contains("Exact odds: 45.9% won"));
}

#[test]
fn codes_are_found_as_chats_and_spreadsheets_save_them() {
    let (first, second) = (code(1), code(3));
    let both = format!("{first}\n{second}");
    assert_eq!(
        run("pool - --format json", both.clone()).json()[0]["games"],
        2
    );
    let clean = run("pool - --format csv", both).stdout;
    for saved in [
        format!(
            "\u{FEFF}Name;Code\r\n\"Ada\";\"{first}\"\r\nBo;{}\r\n",
            second.to_lowercase()
        )
        .into_bytes(),
        format!("\u{FEFF}{first}\t{second}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        [
            b"Ren\xE9e,",
            first.as_bytes(),
            b"\rZo\xEB",
            second.as_bytes(),
        ]
        .concat(),
        format!(
            "*{}*- and {first}{second}",
            first.replace('-', "\u{2011}\u{200B}")
        )
        .into_bytes(),
        json!({"text": format!("mine:\n{first}\n{second}")})
            .to_string()
            .into_bytes(),
    ] {
        let pooled = run("pool - --format csv", saved);
        assert!(
            pooled.stdout == clean && !pooled.stderr.contains("warning"),
            "{}",
            pooled.stderr
        );
    }
}
