//! `oddsbox check` on real programs. They need a JDK, so only `.ci/run` runs them.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use walkdir::WalkDir;

use crate::check::zipped;
use crate::support::{Home, Run};

pub const DICE: &str = include_str!("../../examples/DiceGame.java");

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// `arguments` follow `check`.
pub fn submissions(home: &Home, arguments: &str) -> Vec<Value> {
    fs::create_dir_all(home.path("tmp")).unwrap();
    let mut command = home.command(&format!("check {arguments} --format json"));
    command.env("TMPDIR", home.path("tmp"));
    // `.ci/test-java` names each version in turn.
    command.args(std::env::var("TEST_JDK").map(|folder| format!("--jdk={folder}")));
    let output = Run::of(command, "");
    assert_eq!(
        fs::read_dir(home.path("tmp")).unwrap().count(),
        0,
        "something is left behind"
    );
    let mut report: Value = serde_json::from_str(&output.stdout).expect(&output.stderr);
    let submissions: Vec<Value> = serde_json::from_value(report["submissions"].take()).unwrap();
    assert!(!submissions.is_empty());
    submissions
}

pub fn ids(submission: &Value, verdict: &str) -> Vec<String> {
    let marks = submission["requirements"].as_array().unwrap().iter();
    marks
        .filter(|mark| mark["verdict"] == verdict)
        .map(|mark| mark["id"].as_str().unwrap().to_owned())
        .collect()
}

pub fn copy_with(from: &Path, to: &Path, edits: &[(String, String)]) {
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
         java.nio.file.Files.writeString(java.nio.file.Path.of(\"../../../../outside.txt\"), \"x\"); \
         new java.io.FileWriter({outside:?}) {{}}.close(); \
         java.util.List.of(new java.io.File({outside:?})).forEach(java.io.File::delete);"
    );
    let accented = [b"// Ren\xE9e\r\n", DICE.replace("ties", "t\0s").as_bytes()]
        .concat()
        .iter()
        .map(|&byte| if byte == 0 { 0xE9 } else { byte })
        .collect();
    let cases: [(&str, Vec<u8>, &str); 17] = [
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
            "late.java",
            DICE.replace(
                "+ 1;",
                "+ 1; while (args != null) System.out.println(\"tie\");",
            )
            .into_bytes(),
            "writes without end",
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
                ("old/DiceGame.java", DICE.replace("25", "24").as_bytes()),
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
        (
            "thread.java",
            starting("new Thread(() -> args[0].length()).start();"),
            "uses a thread (java.lang.Thread.start)",
        ),
        (
            "vast.java",
            starting("int[] all = new int[99_000_000];"),
            "more memory than",
        ),
        (
            "waiting.java",
            starting("synchronized (args) { args.wait(); }"),
            "waits for good",
        ),
        (
            "wordy.java",
            starting("for (int i = 0; i < 9999; i++) System.out.println(i);"),
            "more than 5000 lines",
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
    let marked = submissions(&home, "dice --class class.zip");
    assert_eq!(marked.len(), cases.len());
    for (submission, (name, _, expected)) in marked.iter().zip(&cases) {
        let runs = submission["requirements"][1].to_string();
        assert!(
            runs.contains(expected)
                && ids(submission, "fail").len() <= usize::from(*expected != "pass"),
            "{name}: {submission:#}"
        );
    }
    assert_eq!(home.read("outside.txt"), "mine");
}

/// Sends `signal` while a program spins. `start` comes before the command.
fn signalled(start: &str, signal: &str) -> Run {
    let home = Home::new();
    home.write("Loop.java", DICE.replace("args) {", r#"args) throws Exception { new java.io.File("up").createNewFile(); while (args != null) {}"#));
    let script = format!(
        r#"mkdir tmp; (for try in $(seq 600); do ls tmp/*/.tmp*/files/up && break; sleep 0.1; done; kill -{signal} $$) >/dev/null 2>&1 &
           export TMPDIR=$PWD/tmp; {start} "$0" check dice Loop.java"#
    );
    let run = Run::of(home.script(&script), "");
    assert_eq!(fs::read_dir(home.path("tmp")).unwrap().count(), 0);
    run
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn ctrl_c_leaves_nothing_behind_and_an_ignored_hang_up_changes_nothing() {
    signalled("exec", "INT").fails(130, "");
    assert!(
        signalled("trap '' HUP; exec", "HUP")
            .fails(3, "")
            .stdout
            .contains("never ends")
    );
}

#[test]
#[cfg(unix)]
#[ignore = "needs a JDK; .ci/run runs it"]
fn a_java_that_cannot_start_is_one_error_that_blames_nobody() {
    let home = Home::new();
    home.write(
        "class.zip",
        zipped(&[("ada.java", DICE.as_bytes()), ("bo.java", DICE.as_bytes())]),
    );
    fs::create_dir_all(home.path("jdk/bin")).unwrap();
    home.write(
        "jdk/bin/java",
        "#!/bin/sh\necho Too little memory >&2; exit 1",
    );
    let script = r#"chmod +x jdk/bin/java; "$0" check dice --class class.zip --jdk jdk"#;
    let run = Run::of(home.script(script), "");
    run.fails(1, "cannot start (Too little memory)");
    assert!(run.stdout.is_empty() && !run.stderr.contains("ada"));
}

#[test]
#[cfg(unix)]
#[ignore = "needs a JDK; .ci/run runs it"]
fn a_java_without_a_compiler_is_passed_over_unless_it_is_chosen() {
    let home = Home::new();
    home.write("DiceGame.java", DICE);
    std::fs::create_dir_all(home.path("jre/bin")).unwrap();
    home.write(
        "jre/bin/java",
        "#!/bin/sh\nexec java --limit-modules java.compiler \"$@\"",
    );
    home.write("jre/release", "JAVA_VERSION=\"99\"");
    let check = |flags: &str| {
        let script = format!(
            r#"chmod +x jre/bin/java; JAVA_HOME=jre "$0" check dice DiceGame.java {flags}"#
        );
        Run::of(home.script(&script), "")
    };
    let passed_over = check("");
    assert_eq!(passed_over.status, 0);
    assert!(
        passed_over.stderr.contains("has no compiler"),
        "{}",
        passed_over.stderr
    );
    check("--jdk jre/bin/java").fails(1, "has no compiler");
}
