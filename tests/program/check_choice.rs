//! `oddsbox check` takes the right student's right file. These need a JDK, so only `.ci/run` runs them.

use std::fs;

use serde_json::{Value, json};

use crate::check_with_java::{DICE, copy_with, ids, project, submissions};
use crate::support::Home;

/// The name, and the ids that fail. `?` stands for any `unsure`.
fn row(submission: &Value) -> String {
    let doubt = (submission["unsure"] != 0).then(|| "?".to_owned());
    let name = submission["name"].as_str().unwrap().to_owned();
    [vec![name], ids(submission, "fail"), Vec::from_iter(doubt)]
        .concat()
        .join(" ")
}

fn class(name: &str, flags: &str) -> Vec<Value> {
    let home = Home::new();
    copy_with(&project("tests/java/cases/classes"), &home.path(""), &[]);
    submissions(&home, &format!("dice --class {name} {flags}"))
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn each_download_gives_the_right_rows() {
    for (name, expected) in [
        ("blackboard-underscores.zip", "a_smith|j_smith die-range"),
        ("zipped-folder.zip", "ada|bo die-range"),
        ("canvas-anonymous.zip", "anon_Ab3xZ|anon_q9RtK"),
        ("brightspace.zip", "Ada King"),
        ("backups", "ann|bo|cy die-range"),
        ("two-mains", "ann|bo|cy|di"),
        (
            "encodings",
            "ansi-short-name ?|cp1251-names ?|gbk-char ?|sjis ?",
        ),
    ] {
        assert_eq!(
            Vec::from_iter(class(name, "").iter().map(row)).join("|"),
            expected
        );
    }
    let late = &class("canvas-anonymous.zip", "")[1];
    assert_eq!(
        [&late["id"], &late["late"]],
        [&json!("q9RtK"), &json!(true)]
    );
    let bo = &class("backups", "")[1];
    assert_eq!(
        [&bo["main"], &bo["files"], &bo["left_out"]],
        [
            &json!("DiceGame"),
            &json!(["src/DiceGame.java"]),
            &json!(["backup/DiceGame.java"])
        ]
    );
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn a_source_in_another_encoding_passes_once_that_is_named() {
    for (place, encoding) in ["Cp1252", "Cp1251", "GBK", "Shift_JIS"]
        .into_iter()
        .enumerate()
    {
        assert_eq!(
            class("encodings", &format!("--encoding {encoding}"))[place]["passed"],
            10
        );
    }
    for submission in class("encodings", "") {
        assert!(
            submission["requirements"][0]
                .to_string()
                .contains("--encoding")
        );
    }
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn the_work_is_marked_and_an_open_choice_is_unsure_only_where_it_matters() {
    let (faulty, broken) = (
        DICE.replace("Math.abs", ""),
        DICE.replace("int ties", "int"),
    );
    let with_die = DICE.replace("rand.nextInt(12) + 1", "Die.roll(rand)");
    let die = |sides| {
        format!(
            "class Die {{ static int roll(java.util.Random r) {{ return r.nextInt({sides}) + 1; }} }}"
        )
    };
    let driver = |class, calls: usize| {
        format!(
            "class {class} {{ public static void main(String[] a) {{ {} }} }}",
            "DiceGame.main(a);".repeat(calls)
        )
    };
    let cases: [(&str, &[(&str, &str)]); 8] = [
        (
            "a",
            &[
                ("DiceGame.java", DICE),
                ("Notes.java", "class Notes { oops"),
                ("Lab1.java", &broken.replace("DiceGame", "Lab1")),
            ],
        ),
        (
            "b compiles",
            &[
                ("DiceGame.java", &broken),
                ("old/DiceGame.java", DICE),
                ("Main.java", &driver("Main", 0)),
            ],
        ),
        (
            "c ?",
            &[("v1/DiceGame.java", &faulty), ("v2/DiceGame.java", DICE)],
        ),
        (
            "d",
            &[
                ("src/DiceGame.java", &with_die),
                ("src/Die.java", &die(12)),
                ("Die.java", &die(6)),
                ("src/Die - Copy.java", &die(8)),
            ],
        ),
        (
            "e",
            &[
                ("DiceGame.java", DICE),
                ("DiceGameTest.java", &driver("DiceGameTest", 2)),
            ],
        ),
        (
            "f",
            &[
                ("Game_Program.java", &driver("Game_Program", 1)),
                ("DiceGame.java", DICE),
            ],
        ),
        ("g", &[("DiceGame.java", DICE), ("all.tar.gz", "")]),
        (
            "h difference",
            &[
                ("DiceGame.java", &faulty),
                ("DiceGameOld.java", &DICE.replace("DiceGame", "DiceGameOld")),
            ],
        ),
    ];
    let home = Home::new();
    for (expected, files) in cases {
        for (name, text) in files {
            let path = home.path(&format!("class/{}/{name}", &expected[..1]));
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
    }
    let marked = submissions(&home, "dice --class class");
    assert_eq!(
        Vec::from_iter(marked.iter().map(row)),
        cases.map(|case| case.0)
    );
    assert_eq!(ids(&marked[2], "unsure"), ["difference"]);
    assert_eq!(
        marked[5]["files"],
        json!(["Game_Program.java", "DiceGame.java"])
    );
    assert!(
        home.run("check dice --class class", "")
            .stdout
            .contains("all.tar.gz (not read")
    );
}
