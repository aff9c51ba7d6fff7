//! `check --out`, with decisions and a gradebook.

use std::fs;

use crate::check::zipped;
use crate::check_with_java::DICE;
use crate::support::Home;

const MARK: &str = "check dice --class class.zip --out marks";
const EXPORT: &str = "Student,ID,Section,Dice Game (5)\nPoints Possible,,,20.00\n\"Lee, Sam\",7,A,\n\"Lee, Sam\",8,A,\n";

/// Two namesakes, of whom one hands in no Java.
fn download(home: &Home, source: &str) {
    let files = [
        ("leesam_7_101_DiceGame.java", source.as_bytes()),
        ("leesam_LATE_8_102_essay.pdf", b""),
    ];
    home.write("class.zip", zipped(&files));
}

#[test]
fn what_is_wrong_is_refused_before_java_is_even_looked_for() {
    let home = Home::new();
    download(&home, DICE);
    home.write("export.csv", EXPORT);
    home.write(
        "decisions.csv",
        "name,requirement,verdict\nleesam,runs,pass\n",
    );
    home.write(
        "ansi.csv",
        b"name,requirement,verdict,comment\nleesam (7),runs,pass,Ol\xE9\n",
    );
    for (flags, cause) in [
        (
            "--decisions decisions.csv",
            "decisions.csv: row 2: nobody is called 'leesam'",
        ),
        ("--decisions ansi.csv", "Save it as \"CSV UTF-8\""),
        ("--decisions none.csv", "cannot read none.csv"),
        (
            "--gradebook export.csv --column Lab",
            "export.csv: row 1: no assignment's column",
        ),
        ("--gradebook class.zip", "class.zip: it is not text"),
    ] {
        home.run(&format!("{MARK} --jdk nothing {flags}"), "")
            .fails(1, cause);
    }
    assert!(!home.path("marks").exists());

    home.run(&MARK.replace("marks", "export.csv"), "")
        .fails(1, "cannot write to export.csv");
    home.run("check dice --class class.zip --gradebook export.csv", "")
        .fails(2, "--out");
    fs::create_dir(home.path("marks")).unwrap();
    home.run("check dice --class marks --out ./marks", "")
        .fails(1, "--out needs a folder of its own");
    home.write("marks/gradebook.csv", EXPORT);
    home.run(&format!("{MARK} --gradebook marks/gradebook.csv"), "")
        .fails(1, "was not written by oddsbox");
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn decisions_reach_the_gradebook_until_the_work_changes() {
    let home = Home::new();
    let faulty = DICE.replace("(12) + 1", "(12)");
    download(&home, &faulty);
    let utf16 = |text: &str| {
        Vec::from_iter(
            format!("\u{FEFF}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes),
        )
    };
    home.write("export.csv", utf16(EXPORT));
    let assert_scores = |flags: &str, first: &str, second: &str| {
        let run = home.run(
            &format!("{MARK} --gradebook export.csv --format json {flags}"),
            "",
        );
        let rows = [("7", first), ("8", second)]
            .into_iter()
            .filter(|row| !row.1.is_empty());
        let rows: String = rows
            .map(|(id, score)| format!("\"Lee, Sam\",{id},A,{score}\n"))
            .collect();
        let top = "Student,ID,Section,Dice Game (5)\n    Points Possible,,,20.00\n";
        assert_eq!(
            home.read("marks/gradebook.csv"),
            format!("{top}{rows}"),
            "{}",
            run.stderr
        );
        run
    };
    let first = assert_scores("", "18.00", "");
    first.fails(3, "as they have open points: Lee, Sam");
    let json: serde_json::Value = first.stdout.parse().unwrap();
    let fingerprint = &json["submissions"][0]["fingerprint"];
    home.write(
        "decisions.csv",
        format!("name,requirement,verdict,comment,fingerprint\nleesam (7),die-range,pass,<b>Fine,{fingerprint}\nleesam (8),for-loop,fail,,\n"),
    );

    download(&home, &faulty.replace('\n', "\r\n"));
    assert_scores("--decisions decisions.csv", "20.00", "0.00");
    assert!(
        home.read("marks/feedback/leesam-7.html")
            .contains("&lt;b&gt;Fine")
    );
    assert!(!home.read("marks/feedback/leesam-8.html").contains("Fine"));
    assert!(
        home.read("marks/marks.csv")
            .contains(",10,10,0,7,false,0\n")
    );

    download(&home, &(faulty + "// new"));
    let set_aside = "row 2 of the decisions is set aside";
    assert_scores("--report apart.html", "18.00", "0.00").fails(3, set_aside);
    assert!(home.read("apart.html").contains(set_aside));
    let feedback = zip::ZipArchive::new(fs::File::open(home.path("marks/feedback.zip")).unwrap());
    assert!(
        feedback
            .unwrap()
            .by_name("leesam_8_102_feedback.html")
            .is_ok()
    );

    home.write(
        "other.zip",
        zipped(&[("ngcy_9_103_DiceGame.java", DICE.as_bytes())]),
    );
    home.run(&MARK.replace("class.zip", "other.zip"), "")
        .fails(1, "another class");
    home.run(&MARK.replace("dice", "guess"), "")
        .fails(1, "another assignment");
}

#[cfg(unix)]
#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn a_full_disk_leaves_the_last_folder_whole() {
    let home = Home::new();
    let files = || {
        let entries = walkdir::WalkDir::new(home.path("marks"))
            .sort_by_file_name()
            .into_iter();
        Vec::from_iter(
            entries
                .flatten()
                .map(|it| (fs::read(it.path()).ok(), it.into_path())),
        )
    };
    download(&home, DICE);
    home.run(MARK, "").says(&["10 of 10"]);
    let before = files();
    // Escaped in a page, this comment is far past the limit.
    download(&home, &format!("{DICE}// {}", "<".repeat(400_000)));
    let limited = home.script(&format!("ulimit -f 1000; \"$0\" {MARK}"));
    crate::support::Run::of(limited, "").fails(1, "cannot write to marks");
    assert!(files() == before && before.len() == 11);
}
