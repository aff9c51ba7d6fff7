//! Whole outputs, byte for byte. `SNAPSHOTS=overwrite cargo test` stores them anew.

use std::path::Path;

use snapbox::data::DataFormat;
use snapbox::{Data, assert_data_eq};

use crate::history::VERSION_1;
use crate::support::Home;

#[track_caller]
fn assert_stored(name: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/snapshots");
    let stored = Data::read_from(&path.join(name), Some(DataFormat::Text));
    assert_data_eq!(text, stored.raw());
}

fn assert_formats_stored(home: &Home, name: &str, arguments: &str) {
    for (format, ending) in [("text", "txt"), ("json", "json"), ("csv", "csv")] {
        let run = home.run(&format!("{arguments} --format {format}"), "");
        assert_stored(&format!("{name}.{ending}"), &run.says(&[]).stdout);
    }
}

#[test]
fn transcripts() {
    let all_turns = format!("Ada y {} n", ["y"; 10].join(" "));
    for (name, arguments, answers) in [
        ("dice-won", "dice --java-seed 2061", ""),
        ("dice-lost", "dice --rounds 3 --sides 6 --seed 1", ""),
        ("dice-tied", "dice --java-seed 17", ""),
        (
            "guess-won",
            "guess --java-seed 12416",
            "? 7 7 x 16 hint 6 0",
        ),
        ("guess-lost", "guess --java-seed 12416", "0 1 2 ? 3 4 x 1 q"),
        (
            "random-won",
            "random --java-seed 2601146",
            "Ada n y ? y ? n y x q",
        ),
        ("random-lost", "random --seed 42", "Zoë李 y y y ? y n n"),
        ("random-tied", "random --java-seed 733", &all_turns),
        (
            "menu",
            "--java-seed 12416",
            "4 geuss 3 6 0 1 Ada y n n 1 y q",
        ),
    ] {
        let run = Home::new().run(&format!("play {arguments}"), answers.replace(' ', "\n"));
        assert_stored(&format!("play-{name}.txt"), &run.says(&[]).stdout);
    }
}

#[test]
fn reports_and_their_plots() {
    let home = Home::new();
    for (name, arguments) in [
        ("odds-dice", "odds dice"),
        ("odds-guess", "odds guess --strategy count-up"),
        ("odds-random", "odds random"),
        ("odds-random-lead", "odds random --strategy lead:50"),
        ("compare-lead", "compare random --vary lead=10..50:10"),
        (
            "advise",
            "advise random --turn 2 --max-points 5 --player 4 --computer 2",
        ),
        ("simulate-dice", "simulate dice --seed 42 --games 1e4"),
        (
            "simulate-guess",
            "simulate guess --seed 1 --games 50 --max 99",
        ),
        ("simulate-random", "simulate random --seed 42 --games 1e5"),
        (
            "simulate-large",
            "simulate random --seed 1 --games 999 --turns 11",
        ),
    ] {
        assert_formats_stored(&home, name, &format!("{arguments} --plot chart.svg"));
        assert_stored(&format!("{name}.svg"), &home.read("chart.svg"));
    }
}

#[test]
fn history_statistics_and_replays() {
    let home = Home::new();
    home.write("history.jsonl", VERSION_1);
    assert_formats_stored(&home, "history", "history");
    assert_formats_stored(&home, "stats", "stats");
    for id in 3..=6 {
        let run = home.run(&format!("replay {id}"), "");
        assert_stored(&format!("replay-{id}.txt"), &run.says(&[]).stdout);
    }
}
