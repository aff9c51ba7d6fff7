//! The judges and the score of `oddsbox check`, on real programs. They need a JDK, so only `.ci/run` runs them.

use std::collections::BTreeMap;
use std::fs;

use serde::Deserialize;
use serde_json::Value;

use crate::check_with_java::{copy_with, ids, project, submissions};
use crate::support::Home;

pub const GAMES: [&str; 3] = ["dice", "guess", "random"];
pub const SETS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

#[derive(Deserialize)]
struct Fault {
    game: String,
    base: String,
    id: String,
    /// What it may keep from being judged. One that does not compile or run may block anything.
    #[serde(default)]
    blocks: Vec<String>,
    edits: Vec<(String, String)>,
}

pub fn by_name(home: &Home, arguments: &str) -> BTreeMap<String, Value> {
    let named = |submission: Value| (submission["name"].as_str().unwrap().to_owned(), submission);
    submissions(home, arguments)
        .into_iter()
        .map(named)
        .collect()
}

fn faults_of(set: &str, game: &str) -> Vec<Fault> {
    let all: Vec<Fault> = serde_json::from_slice(
        &fs::read(project(&format!("tests/java/{set}/faults.json"))).unwrap(),
    )
    .unwrap();
    all.into_iter().filter(|fault| fault.game == game).collect()
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn each_planted_fault_fails_only_its_requirement() {
    for (set, game) in ["first", "second", "third"]
        .into_iter()
        .flat_map(|set| GAMES.map(|game| (set, game)))
    {
        let (home, solutions, faults) = (
            Home::new(),
            project(&format!("tests/java/{set}/{game}")),
            faults_of(set, game),
        );
        for (number, fault) in faults.iter().enumerate() {
            copy_with(
                &solutions.join(&fault.base),
                &home.path(&format!("class/{number}")),
                &fault.edits,
            );
        }
        let marked = by_name(&home, &format!("{game} --class class"));
        assert_eq!(marked.len(), faults.len(), "{set} {game}");
        for (name, submission) in marked {
            let fault = &faults[name.parse::<usize>().unwrap()];
            let may_block = |id: &String| {
                fault.blocks.contains(id) || ["compiles", "runs"].contains(&&*fault.id)
            };
            assert!(
                ids(&submission, "fail") == [&*fault.id]
                    && submission["unsure"] == 0
                    && ids(&submission, "blocked").iter().all(may_block),
                "{set} {game} {name}: {submission:#}"
            );
            let mut marks = submission["requirements"].as_array().unwrap().iter();
            assert!(marks.all(|mark| mark["verdict"] != "fail" || mark["place"]["line"].is_u64()));
        }
    }
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn every_correct_sample_earns_full_marks() {
    for game in GAMES {
        let home = Home::new();
        for set in SETS {
            for solution in fs::read_dir(project(&format!("tests/java/{set}/{game}")))
                .unwrap()
                .flatten()
            {
                copy_with(
                    &solution.path(),
                    &home.path(&format!("class/{set}-{}", solution.file_name().display())),
                    &[],
                );
            }
        }
        for submission in submissions(&home, &format!("{game} --class class")) {
            assert_eq!(
                submission["score"], submission["max_score"],
                "{submission:#}"
            );
        }
    }
}

/// Each has the verdicts that are no pass, and the line of the first.
#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn each_kind_of_slip_gets_its_verdict_and_its_line() {
    let home = Home::new();
    copy_with(&project("tests/java/cases"), &home.path(""), &[]);
    for (case, has_file, expected) in [
        ("dice/win-by-one", false, "grand-winner fail at 15"),
        (
            "dice/round-by-one",
            false,
            "round-winner fail at 11, totals blocked",
        ),
        ("dice/swapped-counters", false, "totals fail at 14"),
        ("dice/ties-count-down", false, "totals fail at 14"),
        ("dice/while-rounds", false, "for-loop fail at 10"),
        ("dice/rolls-once", false, "die-range fail at 7"),
        ("dice/toast", false, "grand-winner unsure at 16"),
        ("dice/german", true, ""),
        (
            "dice/german",
            false,
            "round-winner unsure, totals unsure, grand-winner unsure",
        ),
        ("dice/german-swapped", true, "grand-winner fail"),
        (
            "dice/german-swapped",
            false,
            "round-winner unsure, totals unsure, grand-winner unsure",
        ),
        ("guess/starts-at-zero", false, "win fail"),
        ("guess/zero-is-refused", false, "win fail"),
        ("guess/prints-the-secret", false, "secret-kept fail at 13"),
        ("guess/hint-off-by-one", false, "hints fail at 25"),
        ("guess/no-directions", false, "directions fail"),
        ("guess/zero-in-the-list", false, "guess-list fail at 17"),
        ("guess/asks-for-a-level", true, ""),
        ("guess/asks-for-a-level", false, "secret-range unsure"),
        ("guess/counts-guesses", true, "guess-count fail at 21"),
        ("random/swapped-columns", false, "file-table fail"),
        ("random/bonus-in-the-wrong-column", false, "bonus-row fail"),
        ("random/lost-at-a-tie", false, "winner fail at 46"),
        ("random/no-rules", false, "rules-shown fail"),
    ] {
        let file = if has_file {
            format!("--assignment {case}/lab.toml")
        } else {
            String::new()
        };
        let marked = &submissions(
            &home,
            &format!("{} {case} {file}", case.split('/').next().unwrap()),
        )[0];
        let told = |mark: &Value| {
            let verdict = format!(
                "{} {}",
                mark["id"].as_str().unwrap(),
                mark["verdict"].as_str().unwrap()
            );
            match expected.contains(&format!("{verdict} at")) {
                true => format!("{verdict} at {}", mark["place"]["line"]),
                false => verdict,
            }
        };
        let others = marked["requirements"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|mark| mark["verdict"] != "pass");
        assert_eq!(
            Vec::from_iter(others.map(told)).join(", "),
            expected,
            "{case}: {marked:#}"
        );
    }
    for (arguments, line) in [
        (
            "dice dice/toast",
            "add `loses = [\"toast\"]` under `[words]`",
        ),
        (
            "guess guess/asks-for-a-level",
            "add `\"Level\" = \"…\"` under `[answers]`",
        ),
    ] {
        let words = Vec::from_iter(
            home.run(&format!("check {arguments}"), "")
                .stdout
                .split_whitespace()
                .map(str::to_owned),
        );
        assert!(words.join(" ").contains(line), "{words:?}");
    }
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn a_fail_ends_with_the_command_that_shows_its_run() {
    let home = Home::new();
    copy_with(
        &project("tests/java/cases/guess/hint-off-by-one"),
        &home.path(""),
        &[],
    );
    let command = "check guess Hunt.java --guesses 5 --show hints";
    let report = home.run("check guess Hunt.java --guesses 5", "");
    assert!(
        report.stdout.contains(&format!("oddsbox {command}\n")),
        "{}",
        report.stdout
    );
    let run = home.run(command, "");
    for line in ["«nextInt(16) gives 1»", "Your guess: «typed: 0»\nToo high."] {
        assert!(run.fails(3, "").stdout.contains(line), "{}", run.stdout);
    }
    home.run("check guess Hunt.java --show hint", "")
        .fails(1, "Did you mean 'hints'?");
}

/// Each rule's flag, and the text that holds its number in the third set and in the examples.
const RULES: [(&str, &[(&str, &str)]); 8] = [
    (
        "rounds",
        &[("ROUNDS = 25", "ROUNDS = #"), ("<= 25", "<= #")],
    ),
    (
        "sides",
        &[("SIDES = 12", "SIDES = #"), ("nextInt(12)", "nextInt(#)")],
    ),
    (
        "min",
        &[
            ("MIN = 0", "MIN = #"),
            ("nextInt(16)", "nextInt(<max> + 1 - (#)) + (#)"),
        ],
    ),
    ("max", &[("MAX = 15", "MAX = #"), ("<max>", "#")]),
    ("guesses", &[("GUESSES = 5", "GUESSES = #")]),
    (
        "turns",
        &[("TURNS = 10", "TURNS = #"), ("turn <= 10", "turn <= #")],
    ),
    (
        "max-points",
        &[
            ("MAX_POINTS = 100", "MAX_POINTS = #"),
            ("nextInt(101)", "nextInt(# + 1)"),
        ],
    ),
    (
        "bonus",
        &[
            ("BONUS_PERCENT = 15", "BONUS_PERCENT = #"),
            ("* 15 /", "* # /"),
        ],
    ),
];

/// Each game with its rules' place in [`RULES`], and the numbers to try: the corners, and some that collide.
const RULE_SETS: [(&str, usize, &[&[i64]]); 3] = [
    (
        "dice",
        0,
        &[&[5, 4], &[6, 6], &[10, 6], &[12, 12], &[100, 4], &[8, 100]],
    ),
    (
        "guess",
        2,
        &[
            &[1, 100, 7],
            &[0, 4, 2],
            &[1, 10, 8],
            &[-64, 64, 7],
            &[-20, -5, 5],
            &[1, 1_000_000, 20],
        ],
    ),
    (
        "random",
        5,
        &[
            &[3, 10, 1],
            &[3, 10, 100],
            &[5, 50, 10],
            &[10, 100, 29],
            &[30, 10, 15],
            &[30, 1000, 100],
        ],
    ),
];

fn flags(first: usize, numbers: &[i64]) -> String {
    RULES[first..]
        .iter()
        .zip(numbers)
        .map(|((flag, _), number)| format!(" --{flag}={number}"))
        .collect()
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn correct_solutions_earn_full_marks_at_many_rule_sets() {
    for ((game, first, sets), class) in RULE_SETS.into_iter().zip(["Dice", "Guessing", "Random"]) {
        for numbers in sets {
            let texts = RULES[first..]
                .iter()
                .zip(*numbers)
                .flat_map(|((_, texts), number)| {
                    texts.iter().map(move |(old, new)| {
                        (old.to_string(), new.replace('#', &number.to_string()))
                    })
                });
            let (home, edits) = (Home::new(), Vec::from_iter(texts));
            copy_with(
                &project(&format!("tests/java/third/{game}")),
                &home.path("class"),
                &edits,
            );
            copy_with(&project("examples"), &home.path("examples"), &edits);
            home.write(
                "class/example.java",
                home.read(&format!("examples/{class}Game.java")),
            );
            for submission in submissions(
                &home,
                &format!("{game} --class class{}", flags(first, numbers)),
            ) {
                assert_eq!(
                    submission["score"], submission["max_score"],
                    "{numbers:?} {submission:#}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn at_other_rules_than_its_own_a_solution_fails_only_for_its_numbers() {
    for (game, first, numbers, expected) in [
        ("dice", 0, &[10, 6][..], &["rounds", "die-range"][..]),
        ("guess", 2, &[1, 100, 7], &["secret-range", "guess-limit"]),
        (
            "random",
            5,
            &[5, 50, 30],
            &["turn-limit", "points-range", "bonus"],
        ),
    ] {
        for set in ["first", "second"] {
            let home = Home::new();
            copy_with(
                &project(&format!("tests/java/{set}/{game}")),
                &home.path("class"),
                &[],
            );
            for submission in submissions(
                &home,
                &format!("{game} --class class{}", flags(first, numbers)),
            ) {
                assert!(
                    ids(&submission, "fail") == expected && submission["unsure"] == 0,
                    "{submission:#}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn each_small_case_gets_its_fails_and_the_first_its_line() {
    let home = Home::new();
    copy_with(&project("tests/java/cases/programs"), &home.path(""), &[]);
    for (arguments, fails, line, words) in [
        (
            "dice negative-remainder",
            "die-range",
            12,
            "goes from -10 to 12",
        ),
        ("dice shuffle", "", 0, ""),
        ("dice big-array", "", 0, ""),
        ("dice type-1-to-play", "", 0, ""),
        (
            "dice rolls-hidden",
            "rolls-shown difference grand-winner",
            9,
            "that is not shown",
        ),
        (
            "dice two-dice-faults",
            "totals grand-winner",
            14,
            "the count of ties",
        ),
        ("guess console-guard", "", 0, ""),
        ("guess try-again", "directions", 0, ""),
        ("guess from-one --min 1 --max 20", "directions", 0, ""),
        (
            "guess two-guess-faults",
            "directions secret-range repeat-is-free",
            0,
            "from 0 to 14",
        ),
        (
            "guess no-play-again",
            "directions play-again",
            0,
            "never asks",
        ),
        (
            "guess loop-on-repeat",
            "runs guess-list secret-revealed play-again",
            24,
            "how Java prints an array",
        ),
        (
            "random no-file",
            "rules-shown name ready turn-limit turn-shown",
            0,
            "still goes on after 10 turns",
        ),
        (
            "random no-final-totals",
            "",
            0,
            "Only its author's computer has this path",
        ),
    ] {
        let marked = &submissions(&home, arguments)[0];
        assert_eq!(ids(marked, "fail").join(" "), fails, "{arguments}");
        assert!(
            marked["open"] == 0 && marked.to_string().contains(words),
            "{marked:#}"
        );
        let first = marked["requirements"]
            .as_array()
            .unwrap()
            .iter()
            .find(|mark| mark["verdict"] == "fail");
        assert!(
            line == 0 || first.unwrap()["place"]["line"] == line,
            "{marked:#}"
        );
    }
    home.run("check guess loop-on-repeat", "").fails(3, "");
    let text = home.run("check guess loop-on-repeat", "").stdout;
    assert!(text.contains("Mend this first: runs\n    GuessingGame.java:24: while (i < guesses.length) {\n    After the answer "));
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn a_classic_slip_is_named_at_its_line() {
    let again = "KEYBOARD.nextInt() == 1";
    for (class, edits, line, words) in [
        (
            "Guessing",
            &[(again, "KEYBOARD.next() == \"1\"")][..],
            44,
            "Use `equals`",
        ),
        (
            "Guessing",
            &[(again, "KEYBOARD.nextLine().equals(\"1\")")],
            44,
            "`nextInt` leaves the end of its line",
        ),
        (
            "Guessing",
            &[("new Random()", "new Random(42)")],
            7,
            "A fixed seed",
        ),
        (
            "Guessing",
            &[("list());", "guessed);")],
            28,
            "how Java prints an array",
        ),
        (
            "Random",
            &[(
                "try (PrintWriter table = new PrintWriter(FILE))",
                "PrintWriter table = new PrintWriter(FILE);",
            )],
            29,
            "never closed",
        ),
    ] {
        let (home, edits) = (
            Home::new(),
            Vec::from_iter(edits.iter().map(|&(old, new)| (old.into(), new.into()))),
        );
        copy_with(&project("examples"), &home.path(""), &edits);
        let text = home
            .run(&format!("check {class}Game {class}Game.java"), "")
            .stdout;
        let first = text.split("\n\n").nth(1).unwrap().replace("\n    ", " ");
        assert!(
            first.contains(&format!("Game.java:{line}:")) && first.contains(words),
            "{text}"
        );
    }
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn idle_work_earns_nothing_for_playing_in_any_format() {
    let home = Home::new();
    home.write(
        "Empty.java",
        "class Empty { public static void main(String[] args) {} }",
    );
    home.write("Prose.java", "Sorry, I ran out of time.");
    home.write("essay.txt", "");
    for (game, most) in GAMES.into_iter().zip([10, 15, 16]) {
        // Only `compiles` can pass, and the Dice Game's must-pass holds that back too.
        for (file, score) in [
            ("Empty.java", u8::from(game != "dice")),
            ("Prose.java", 0),
            ("essay.txt", 0),
        ] {
            let output = |format| home.run(&format!("check {game} {file} --format {format}"), "");
            assert_eq!(
                output("gradescope").stdout.parse::<Value>().unwrap()["score"],
                score,
                "{game} {file}"
            );
            if file == "essay.txt" {
                output("text").fails(1, "no Java file");
                continue;
            }
            assert!(
                output("text")
                    .fails(3, "")
                    .stdout
                    .contains(&format!("Score: {score} of {most} points"))
            );
            assert!(
                output("csv")
                    .stdout
                    .contains(&format!(",{score},{most},0,,false"))
            );
            assert_eq!(
                output("json").stdout.parse::<Value>().unwrap()["submissions"][0]["score"],
                score
            );
        }
    }
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn a_program_that_says_too_much_before_it_draws_again_is_marked() {
    let home = Home::new();
    home.write(
        "Wordy.java",
        r#"class Wordy { public static void main(String[] words) { for (int turn = 0; turn < 10; turn++) {
    System.out.println((int) (Math.random() * 101) + " " + (int) (Math.random() * 101));
    for (int line = 0; line < 6000; line++) System.out.println("x"); } } }"#,
    );
    for game in GAMES {
        let marked = &submissions(&home, &format!("{game} Wordy.java"))[0];
        assert_eq!(ids(marked, "pass")[0], "compiles", "{marked:#}");
    }
}
