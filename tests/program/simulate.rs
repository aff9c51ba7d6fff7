//! `oddsbox simulate`. The kernels themselves are tested in `tests/library`.

use oddsbox::simulate::Kernel;
use serde_json::json;

use crate::support::{Home, run};

#[test]
fn json_has_javas_counts_with_their_intervals_and_the_exact_odds() {
    let report = run("simulate dice --seed 42 --games 100,000 --format json", "").json();
    assert_eq!(
        (&report["seed"], &report["games"]),
        (&json!("42"), &json!(100_000))
    );
    assert!(report.get("partial").is_none());
    let player = &report["outcomes"]["player"];
    let wilson = [("low", 0.457_512), ("high", 0.463_691)];
    for (key, value) in [("count", 46060.0), ("share", 0.4606), ("exact", 0.459_123)]
        .into_iter()
        .chain(wilson)
    {
        assert!(
            (player[key].as_f64().unwrap() - value).abs() < 1e-6,
            "{player}"
        );
    }
    let tie = &report["distribution"]["values"][25];
    assert_eq!(
        [&tie["value"], &tie["count"], &tie["share"]],
        [0.0, 8272.0, 0.08272]
    );
}

#[test]
fn csv_and_text_carry_the_same_counts() {
    let arguments = "simulate random --seed 42 --games 1e5";
    run(arguments, "").says(&[
        "100,000 simulated",
        "seed 42",
        "75,276  75.28%",
        " to ",
        "75.00%",
    ]);
    run(&format!("{arguments} --format csv"), "").says(&[
        "measure,value,count,share,low,high,exact\noutcome,player,75276,0.75276,",
        "\nturns,0,0,0.0,,,0.0\n",
    ]);
}

#[test]
fn stdout_depends_on_neither_threads_nor_kernel_and_the_speed_goes_to_stderr() {
    for game in ["dice", "guess", "random"] {
        let arguments = format!("simulate {game} --seed -1 --games 123457");
        let usual = run(&arguments, "");
        assert!(usual.stderr.contains("a second") && usual.stderr.lines().count() == 1);
        for (threads, kernel) in (1..).zip(Kernel::ALL) {
            let other = run(
                &format!("{arguments} --threads {threads} --kernel {}", kernel.name()),
                "",
            );
            if Kernel::ALL
                .iter()
                .skip_while(|other| *other != kernel)
                .any(|other| *other == Kernel::fastest())
            {
                assert_eq!(other.says(&[]).stdout, usual.stdout);
            } else {
                other.fails(1, &format!("the {} kernel needs", kernel.name()));
                other.fails(1, "--kernel auto");
            }
        }
    }
}

#[test]
fn it_plays_the_same_games_as_play() {
    let played = run("play --seed 5", "2\n".repeat(30));
    let report = run("simulate dice --seed 5 --games 30 --format json", "").json();
    assert_eq!(
        report["outcomes"]["player"]["count"],
        played.times("The User wins the game!")
    );
    assert_eq!(
        report["outcomes"]["tie"]["count"],
        played.times("Tie game!")
    );
}

#[test]
fn the_default_is_a_million_games_and_large_rules_have_no_exact_odds() {
    let report = run("simulate random --turns 11 --format json", "").json();
    assert_eq!(report["games"], 1_000_000);
    assert!(report["outcomes"]["player"]["exact"].is_null());
}

#[test]
fn the_plot_shows_the_share_settling_on_the_exact_value() {
    let home = Home::new();
    home.run("simulate dice --seed 42 --games 1e5 --plot run.svg", "")
        .says(&[]);
    let text = home.svg_text("run.svg");
    assert!(
        text.contains("Simulated: 46.06%") && text.contains("Exact: 45.91%"),
        "{text}"
    );

    let svg = home.read("run.svg");
    let document = roxmltree::Document::parse(&svg).unwrap();
    let lines = document
        .descendants()
        .filter(|node| node.has_tag_name("polyline"));
    let curve = lines
        .filter_map(|line| line.attribute("points"))
        .max_by_key(|points| points.len());
    let height = |point: &str| point.split_once(',').unwrap().1.parse::<i32>().unwrap();
    let heights: Vec<i32> = curve.unwrap().split_whitespace().map(height).collect();
    let swing = |part: &[i32]| part.iter().max().unwrap() - part.iter().min().unwrap();
    // A thousand times the games should swing about a thirtieth as much.
    assert!(swing(&heights[..30]) > 10 * swing(&heights[heights.len() - 30..]));
}

#[test]
fn a_plot_needs_neither_many_games_nor_exact_odds() {
    let home = Home::new();
    for (arguments, label) in [
        ("guess --games 1", "Exact: 100%"),
        ("random --turns 99 --games 2", "Final share"),
    ] {
        home.run(&format!("simulate {arguments} --plot run.svg"), "")
            .says(&[]);
        assert!(
            home.svg_text("run.svg").contains(label) && home.read("run.svg").contains("<circle")
        );
    }
}

#[test]
fn bad_numbers_are_refused() {
    for games in ["0", "1.5", "1e30", "-1", "1000000000001", "many"] {
        run(&format!("simulate dice --games {games}"), "").fails(2, "from 1 to 1,000,000,000,000");
    }
    run("simulate dice --threads 0", "").fails(2, "from 1 to");
    run("simulate dice --kernel gpu", "").fails(2, "auto, scalar, sse4.2, avx2, avx512");
}

#[test]
fn no_more_threads_are_started_than_there_are_cores() {
    let cores = std::thread::available_parallelism().unwrap();
    let run = run("simulate guess --threads 1024", "");
    assert!(
        run.says(&[]).stderr.contains(&format!(", {cores} thread")),
        "{}",
        run.stderr
    );
}
