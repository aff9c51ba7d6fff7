//! `oddsbox odds`. The numbers themselves are tested in `tests/library`.

use std::fs;

use serde_json::json;

use crate::support::{Home, run};

#[test]
fn the_random_game_sets_best_beside_never_unless_a_strategy_is_named() {
    run("odds random", "").says(&["At least", "Strategy best ends", "never", "75.0%  49.8%"]);
    assert_eq!(
        run("odds random --strategy lead:50", "")
            .says(&["61.8%"])
            .times("never"),
        0
    );
}

#[test]
fn text_has_the_fractions_and_a_long_distribution_fits_80_columns() {
    run("odds guess --strategy count-up", "").says(&["mean 4.375", "5/16", "11/16"]);
    for arguments in [
        "odds dice",
        "odds dice --rounds 5000",
        "odds guess --max 1e9 --guesses 100",
    ] {
        let text = run(arguments, "").says(&["█"]).stdout.clone();
        assert!(text.lines().count() < 55, "{text}");
        assert!(
            text.lines().all(|line| line.chars().count() <= 80),
            "{text}"
        );
    }
}

#[test]
fn json_has_the_promised_keys() {
    let entry = |value, probability, at_least| json!({"value": value, "probability": probability, "at_least": at_least});
    let expected = json!({
        "game": "dice", "rules": {"rounds": 1, "sides": 2}, "strategy": null,
        "outcomes": {
            "player": {"probability": 0.25, "fraction": "1/4"},
            "computer": {"probability": 0.25, "fraction": "1/4"},
            "tie": {"probability": 0.5, "fraction": "1/2"},
        },
        "distribution": {
            "of": "margin", "mean": 0.0, "sd": 0.5_f64.sqrt(),
            "values": [entry(-1, 0.25, 1.0), entry(0, 0.5, 0.75), entry(1, 0.25, 0.25)],
        },
    });
    assert_eq!(
        run("odds dice --rounds 1 --sides 2 --format json", "").json(),
        expected
    );

    let random = run("odds random --format json", "").json();
    assert_eq!(
        random["rules"],
        json!({"turns": 10, "max_points": 100, "bonus": 15})
    );
    assert_eq!(
        [&random["strategy"], &random["distribution"]["of"]],
        ["best", "turns"]
    );
    assert!(random["outcomes"]["tie"]["fraction"].is_null());
}

#[test]
fn csv_is_one_table_without_fractions() {
    assert_eq!(
        run("odds dice --rounds 1 --sides 2 --format csv", "").stdout,
        "measure,value,probability,at_least\n\
         outcome,player,0.25,\noutcome,computer,0.25,\noutcome,tie,0.5,\n\
         margin,-1,0.25,1.0\nmargin,0,0.5,0.75\nmargin,1,0.25,0.25\n"
    );
}

#[test]
fn a_plot_has_a_title_and_labelled_axes() {
    let home = Home::new();
    home.write("chart.svg", "an older chart");
    home.run("odds guess --max 1e9 --plot chart.svg", "")
        .says(&["You win"]);
    let text = home.svg_text("chart.svg");
    for part in [
        "Guessing Game: the exact odds",
        "Guesses used",
        "Chance",
        "<0.1%",
    ] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn a_plot_that_cannot_be_written_leaves_nothing_behind() {
    let home = Home::new();
    fs::create_dir(home.path("folder.svg")).unwrap();
    home.run("odds dice --plot folder.svg", "")
        .fails(1, "it is a folder");
    home.run("odds dice --plot no/chart.svg", "")
        .fails(1, "does not exist");
    home.run("simulate dice --games 1e12 --plot no/chart.svg", "")
        .fails(1, "does not exist");
    home.run("odds dice --plot notes.txt", "").fails(2, ".svg");
    home.run("odds random --turns 26 --plot chart.svg", "")
        .fails(1, "2,500");
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 1);
}

#[test]
fn an_unknown_strategy_lists_the_ones_there_are() {
    run("odds guess --strategy never", "").fails(2, "best, count-up");
    for strategy in ["bold", "lead", "lead:0", "lead:-1", "lead:N"] {
        run(&format!("odds random --strategy {strategy}"), "").fails(2, "best, never, lead:N");
    }
    run("odds dice --strategy best", "").fails(2, "no choices");
    run("odds", "").fails(2, "random");
}

#[test]
fn rules_past_the_limit_are_pointed_to_simulate() {
    run(
        "odds random --turns 100 --max-points 1000 --strategy never",
        "",
    )
    .fails(
        1,
        "`oddsbox simulate random --turns 100 --max-points 1000 --strategy never`",
    );
}

#[test]
fn what_is_only_nearly_certain_does_not_show_as_100_percent() {
    // A lead of 900 after nine turns has a chance of 1 in 101^18.
    let odds = run("odds random --strategy lead:900", "");
    odds.says(&[
        " 8      0%      100%",
        " 9   <0.1%      100%",
        "10  >99.9%    >99.9%",
    ]);
    let json = run("odds random --strategy lead:900 --format json", "").json();
    let chance = json["distribution"]["values"][9]["probability"]
        .as_f64()
        .unwrap();
    assert!((chance * 101_f64.powi(18) - 1.0).abs() < 1e-12);
}

#[test]
#[cfg(unix)]
fn a_plot_keeps_its_files_mode_and_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let home = Home::new();
    home.write("private.svg", "long".repeat(50_000));
    fs::set_permissions(home.path("private.svg"), PermissionsExt::from_mode(0o600)).unwrap();
    fs::hard_link(home.path("private.svg"), home.path("twin.svg")).unwrap();
    symlink("not-yet.svg", home.path("link.svg")).unwrap();
    for name in ["private", "link"] {
        home.run(&format!("odds dice --plot {name}.svg"), "")
            .says(&[]);
    }
    assert_eq!(
        home.path("private.svg")
            .metadata()
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o600
    );
    assert!(home.path("link.svg").is_symlink());
    assert_eq!(home.svg_text("twin.svg"), home.svg_text("not-yet.svg"));
}
