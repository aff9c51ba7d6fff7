//! `oddsbox check` on real programs. They need a JDK, so only `.ci/run` runs them.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use walkdir::WalkDir;

use crate::check::zipped;
use crate::support::{Home, Run};

const DICE: &str = include_str!("../../examples/DiceGame.java");

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn submissions(home: &Home, game: &str, class: &str) -> Vec<Value> {
    fs::create_dir_all(home.path("tmp")).unwrap();
    let mut command = home.command(&format!("check {game} --class {class} --format json"));
    let output = command.env("TMPDIR", home.path("tmp")).output().unwrap();
    assert_eq!(
        fs::read_dir(home.path("tmp")).unwrap().count(),
        0,
        "something is left behind"
    );
    let mut report: Value = serde_json::from_slice(&output.stdout).unwrap();
    serde_json::from_value(report["submissions"].take()).unwrap()
}

fn ids(submission: &Value, verdict: &str) -> Vec<String> {
    let marks = submission["requirements"].as_array().unwrap().iter();
    marks
        .filter(|mark| mark["verdict"] == verdict)
        .map(|mark| mark["id"].as_str().unwrap().to_owned())
        .collect()
}

fn copy_with(from: &Path, to: &Path, edits: &[(String, String)]) {
    for file in WalkDir::new(from)
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.path().is_file())
    {
        // One byte to a letter keeps a source of any encoding as it is.
        let latin = |bytes: &[u8]| bytes.iter().copied().map(char::from).collect::<String>();
        let text = edits.iter().fold(
            latin(&fs::read(file.path()).unwrap()),
            |text, (old, new)| text.replace(&latin(old.as_bytes()), &latin(new.as_bytes())),
        );
        let copy = to.join(file.path().strip_prefix(from).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(
            copy,
            text.chars().map(|letter| letter as u8).collect::<Vec<u8>>(),
        )
        .unwrap();
    }
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn correct_solutions_pass_and_each_planted_fault_fails_only_its_requirement() {
    let mut surprises = Vec::new();
    for (set, game) in ["first", "second"]
        .into_iter()
        .flat_map(|set| ["dice", "guess", "random"].map(|game| (set, game)))
    {
        let (home, solutions) = (Home::new(), project(&format!("tests/java/{set}/{game}")));
        let faults: Vec<Value> =
            serde_json::from_slice(&fs::read(solutions.with_file_name("faults.json")).unwrap())
                .unwrap();
        copy_with(&solutions, &home.path("class"), &[]);
        for (number, fault) in faults
            .iter()
            .enumerate()
            .filter(|(_, fault)| fault["game"] == game)
        {
            let edits: Vec<_> = serde_json::from_value(fault["edits"].clone()).unwrap();
            copy_with(
                &solutions.join(fault["base"].as_str().unwrap()),
                &home.path(&format!("class/{number}")),
                &edits,
            );
        }
        let marked = submissions(&home, game, "class");
        assert!(marked.len() > 20);
        for submission in marked {
            let (name, failed) = (
                submission["name"].as_str().unwrap(),
                ids(&submission, "fail"),
            );
            let is_as_expected = match name.parse::<usize>() {
                Ok(number) => failed == [faults[number]["id"].as_str().unwrap()],
                Err(_) => failed.is_empty() && submission["unsure"] == 0,
            };
            if !is_as_expected {
                surprises.push(format!(
                    "{set} {game} {name}: fails {failed:?}, unsure {:?}",
                    ids(&submission, "unsure")
                ));
            }
        }
    }
    assert!(surprises.is_empty(), "{surprises:#?}");
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it on 11 and 25 too"]
fn the_examples_pass_and_a_slip_is_explained() {
    let home = Home::new();
    for (game, class) in [
        ("dice", "Dice"),
        ("guess", "Guessing"),
        ("random", "Random"),
    ] {
        let mut command = home.command(&format!("check {game}"));
        command.arg(project(&format!("examples/{class}Game.java")));
        Run::of(command, "").says(&[" 0 failed, 0 unsure"]);
    }
    home.write("Slip.java", DICE.replace("(12) + 1", "(12)"));
    let [first, second] = [(); 2].map(|()| home.run("check dice Slip.java --format json", ""));
    assert!(
        first.fails(3, "").stdout.contains("starts at 0, so add 1")
            && first.stdout == second.stdout
    );
    home.write("Six.java", DICE.replace("(12)", "(6)").replace("25", "10"));
    home.run("check dice Six.java --sides 6 --rounds 10", "")
        .says(&["10 passed"]);
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it on 11 and 25 too"]
fn a_program_that_goes_wrong_costs_only_itself() {
    let home = Home::new();
    let outside = home.path("outside.txt");
    home.write("outside.txt", "mine");
    let starting = |code: &str| {
        DICE.replace("args) {", &format!("args) throws Exception {{ {code}"))
            .into_bytes()
    };
    let escape = format!(
        "new java.io.FileWriter({outside:?}).close(); new java.io.File({outside:?}).delete(); \
         java.nio.file.Files.writeString(java.nio.file.Path.of(\"../../../../outside.txt\"), \"x\");"
    );
    let accented = [b"// Ren\xE9e\r\n", DICE.replace("ties", "t\0s").as_bytes()]
        .concat()
        .iter()
        .map(|&byte| if byte == 0 { 0xE9 } else { byte })
        .collect();
    let cases: [(&str, Vec<u8>, &str); 12] = [
        ("accented.java", accented, "pass"),
        ("cut.zip", b"PK\x03\x04".to_vec(), "cannot read"),
        (
            "disk.java",
            starting(
                "var f = new java.io.FileOutputStream(\"f\"); while (args != null) f.write(new byte[9999]);",
            ),
            "writes without end",
        ),
        ("escape.java", starting(&escape), "pass"),
        (
            "flood.java",
            starting("while (args != null) System.out.println(1);"),
            "writes without end",
        ),
        (
            "heap.java",
            starting(
                "var l = new java.util.ArrayList<>(); while (args != null) l.add(new int[9999]);",
            ),
            "out of memory",
        ),
        (
            "loop.java",
            starting("while (args != null) {}"),
            "never ends",
        ),
        ("notes.pdf", Vec::new(), "no Java file"),
        (
            "own.zip",
            zipped(&[
                (
                    "../../src/DiceGame.java",
                    format!("\u{FEFF}{DICE}").as_bytes(),
                ),
                ("old/DiceGame.java", DICE.as_bytes()),
            ]),
            "pass",
        ),
        (
            "process.java",
            starting("if (args == null) new ProcessBuilder();"),
            "other processes",
        ),
        (
            "reflection.java",
            starting("Class.forName(\"DiceGame\");"),
            "reflection",
        ),
        (
            "socket.java",
            starting("if (args == null) new java.net.Socket();"),
            "the network",
        ),
    ];
    home.write(
        "class.zip",
        zipped(
            &cases
                .each_ref()
                .map(|(name, content, _)| (*name, &content[..])),
        ),
    );
    let marked = submissions(&home, "dice", "class.zip");
    assert_eq!(marked.len(), cases.len());
    for (submission, (name, _, expected)) in marked.iter().zip(&cases) {
        let runs = submission["requirements"][1].to_string();
        assert!(
            runs.contains(expected) && ids(submission, "fail").len() <= 1,
            "{name}: {submission:#}"
        );
    }
    assert_eq!(home.read("outside.txt"), "mine");
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn ctrl_c_leaves_nothing_behind() {
    let home = Home::new();
    home.write(
        "Loop.java",
        DICE.replace("args) {", "args) { while (args != null) {}"),
    );
    let script = r#"mkdir tmp; (until ls tmp/*/.tmp*/sources; do sleep 0.1; done; sleep 1; kill -INT $$) >/dev/null 2>&1 &
                    TMPDIR=$PWD/tmp exec "$0" check dice Loop.java"#;
    Run::of(home.script(script), "").fails(130, "");
    assert_eq!(fs::read_dir(home.path("tmp")).unwrap().count(), 0);
}
