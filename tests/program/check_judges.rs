//! The judges and the score of `oddsbox check`, on real programs. They need a JDK, so only `.ci/run` runs them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;
use walkdir::WalkDir;

use crate::check_with_java::{copy_with, ids, project, submissions};
use crate::support::Home;

const GAMES: [&str; 3] = ["dice", "guess", "random"];

#[derive(Deserialize)]
struct Fault {
    game: String,
    base: String,
    id: String,
    /// What cannot be judged because of it. One that does not compile blocks everything.
    #[serde(default)]
    blocks: Vec<String>,
    edits: Vec<(String, String)>,
}

impl Fault {
    /// Whether both can be planted in one solution: they can if their order makes no difference.
    fn goes_with(&self, other: &Self, solutions: &Path) -> bool {
        let files = WalkDir::new(solutions.join(&self.base))
            .into_iter()
            .flatten();
        let bytes: Vec<u8> = files
            .flat_map(|file| fs::read(file.path()).unwrap_or_default())
            .collect();
        let plant = |faults: [&Self; 2]| {
            let edits = faults.into_iter().flat_map(|fault| &fault.edits);
            edits.fold(
                String::from_utf8_lossy(&bytes).into_owned(),
                |text, (old, new)| text.replace(old, new),
            )
        };
        self.base == other.base
            && self.id != other.id
            && plant([self, other]) == plant([other, self])
    }
}

fn by_name(home: &Home, arguments: &str) -> BTreeMap<String, Value> {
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
fn each_planted_fault_fails_only_its_requirement_and_a_second_never_raises_the_score() {
    for (set, game) in ["first", "second", "third"]
        .into_iter()
        .flat_map(|set| GAMES.map(|game| (set, game)))
    {
        let (home, solutions, faults) = (
            Home::new(),
            project(&format!("tests/java/{set}/{game}")),
            faults_of(set, game),
        );
        let plant = |name: String, planted: &[&Fault]| {
            let edits: Vec<_> = planted
                .iter()
                .flat_map(|fault| fault.edits.clone())
                .collect();
            copy_with(
                &solutions.join(&planted[0].base),
                &home.path(&format!("class/{name}")),
                &edits,
            );
        };
        copy_with(&solutions, &home.path("class"), &[]);
        let mut pairs = Vec::new();
        for (number, fault) in faults.iter().enumerate() {
            plant(number.to_string(), &[fault]);
            for other in (0..number).filter(|&other| fault.goes_with(&faults[other], &solutions)) {
                plant(format!("{other}+{number}"), &[&faults[other], fault]);
                pairs.push([other, number]);
            }
        }
        let marked = by_name(&home, &format!("{game} --class class"));
        for (name, submission) in marked.iter().filter(|(name, _)| !name.contains('+')) {
            let (fails, blocks) = match name.parse::<usize>().map(|number| &faults[number]) {
                Ok(fault) if fault.id == "compiles" => {
                    (vec![fault.id.clone()], ids(submission, "blocked"))
                }
                Ok(fault) => (vec![fault.id.clone()], fault.blocks.clone()),
                Err(_) => (Vec::new(), Vec::new()),
            };
            assert_eq!(
                (ids(submission, "fail"), ids(submission, "blocked")),
                (fails, blocks),
                "{set} {game} {name}"
            );
            let mut marks = submission["requirements"].as_array().unwrap().iter();
            assert!(marks.all(|mark| mark["verdict"] == "pass"
                || mark["place"]["line"].is_u64()
                || mark["blocked_by"].is_string()));
            assert_eq!(submission["open"], 0, "{set} {game} {name}");
        }
        let score = |name: String| marked[&name]["score"].as_u64().unwrap();
        for [one, other] in pairs {
            let alone = score(one.to_string()).min(score(other.to_string()));
            assert!(
                score(format!("{one}+{other}")) <= alone,
                "{set} {game} {one}+{other}"
            );
        }
    }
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
            "rolls-shown grand-winner",
            8,
            "is called a tie",
        ),
        (
            "dice two-dice-faults",
            "totals grand-winner",
            14,
            "the counter of ties",
        ),
        ("guess console-guard", "", 0, ""),
        ("guess try-again", "", 0, ""),
        ("guess from-one --min 1 --max 20", "", 0, ""),
        (
            "guess two-guess-faults",
            "secret-range repeat-is-free",
            11,
            "from 0 to 14",
        ),
        ("guess no-play-again", "play-again", 0, "never asks"),
        (
            "guess loop-on-repeat",
            "runs guess-list secret-revealed play-again",
            24,
            "how Java prints an array",
        ),
        (
            "random no-file",
            "name ready turn-limit turn-shown",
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
    assert!(text.contains("Mend this first: runs\n    GuessingGame.java:24: while (i < guesses.length) {\n    After the answer \"14\""));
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
    for (game, most) in GAMES.into_iter().zip([10, 13, 15]) {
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
