use oddsbox::app::catalog::GameKind;
use oddsbox::course::decisions::Decisions;
use oddsbox::course::fingerprint::{of_files, shape, version_1 as fingerprint};
use oddsbox::course::score::Score;
use oddsbox::course::submission::Submission;

use super::{ours, submission};

const VERSION_1: &str = include_str!("../../fixtures/decisions-v1.csv");

fn read(text: &str) -> Result<Decisions, String> {
    let (decisions, class) = (
        Decisions::read(text)?,
        ["Ada", "=Bo"].map(|name| submission(name, name, &[]).owner),
    );
    decisions
        .ensure_known(&ours(GameKind::Dice), &class.each_ref())
        .map(|()| decisions)
}

fn apply(mut decisions: Decisions, class: &mut [Submission]) -> Vec<String> {
    decisions.align(class);
    decisions.apply_to(&ours(GameKind::Dice), class)
}

/// Ada's score and the warnings, after these `rows`.
fn decided(faults: &[&str], rows: &str) -> (String, Vec<String>) {
    let mut class = [submission("Ada", "1", faults)];
    let decisions = read(&format!(
        "name,requirement,verdict,comment,fingerprint,points\n{rows}"
    ));
    let warnings = apply(decisions.unwrap(), &mut class);
    (score(&class[0]), warnings)
}

fn score(submission: &Submission) -> String {
    let adjustment = submission.adjustment.points.unwrap_or(0.0);
    Score::of(&ours(GameKind::Dice), &submission.marks, adjustment).to_string()
}

#[test]
fn points_count_from_none_to_full_and_an_adjustment_stays_within_the_score() {
    for (fault, rows, expected) in [
        ("totals", "Ada,totals,,,,0.5", "9.5 of 10 points"),
        ("", "Ada,totals,pass,,,\"0,25\"", "9.25 of 10 points"),
        ("for-loop", "Ada,for-loop,,,,0.5", "9.5 of 10 points"),
        ("", "Ada,adjustment,,Late,,-2", "8 of 10 points"),
        ("totals", "Ada,adjustment,,,,3", "10 of 10 points"),
    ] {
        assert_eq!(decided(&[fault], rows).0, expected);
    }
    let refusal = read("name,requirement,verdict,points\nAda,totals,,2").unwrap_err();
    assert_eq!(refusal, "row 2: totals takes from 0 to 1 points, not 2");
}

#[test]
fn a_late_namesake_gets_none_of_the_first_ones_decisions() {
    let mut class = [
        submission("Ada (1)", "1", &["totals"]),
        submission("Ada (2)", "2", &["totals"]),
    ];
    let decisions =
        Decisions::read("name,requirement,verdict,fingerprint\nAda,totals,pass,v1-2").unwrap();
    assert!(apply(decisions, &mut class).is_empty());
    assert_eq!(
        class.each_ref().map(score),
        ["9 of 10 points", "10 of 10 points"]
    );
}

#[test]
fn a_new_name_changes_the_fingerprint_and_a_comment_does_not_change_the_shape() {
    let of = |name, text: &str| of_files([(name, text.into())].into_iter());
    assert_ne!(of("A.txt", "class A {}"), of("A.java", "class A {}"));
    assert_eq!(of("A.java", "class A {}\r\n"), of("A.java", "class A {}\n"));
    let shape = |text: &str| {
        shape(&[oddsbox::check::work::JavaFile {
            text: text.into(),
            ..Default::default()
        }])
    };
    assert_eq!(shape("int a=1; // mine"), shape("/* hers */ int\ta = 1;"));
    assert_ne!(shape("f(\"// a\");"), shape("f(\"// b\");"));
}

#[test]
fn version_1_reads_the_same_however_a_spreadsheet_saved_it() {
    let with_separator = |separator| {
        VERSION_1
            .replace(',', separator)
            .replace(&format!("h{separator} "), "h, ")
    };
    for text in [
        VERSION_1.to_owned(),
        format!("\u{FEFF}{VERSION_1}"),
        format!(
            "Lab 7,,,,\n\n{},,,,\n",
            VERSION_1.replace("\r\n", "\r\n\r\n")
        ),
        VERSION_1.replace("\r\n", "\r").trim_end().to_owned(),
        VERSION_1
            .replace("'=Bo", " =BO ")
            .replace("pass", "Pass")
            .replace("name", "Name"),
        with_separator(";"),
        with_separator("\t"),
    ] {
        let decisions = read(&text).unwrap();
        let mut class = [
            submission("Ada", "1", &["difference"]),
            submission("=Bo", "2", &[]),
        ];
        assert!(apply(decisions, &mut class).is_empty());
        assert_eq!(
            class.each_ref().map(score),
            ["10 of 10 points", "9 of 10 points"],
            "{text}"
        );
        assert_eq!(class[0].marks[5].decision.comment, "Near enough, this time");
        assert_eq!(class[1].marks[7].decision.comment, "Two\nlines");
    }
}

#[test]
fn a_decision_about_other_work_is_set_aside_aloud() {
    let (score, warnings) = decided(&["difference"], "Ada,difference,pass,,v1-old");
    assert_eq!(score, "9 of 10 points");
    assert!(warnings[0].starts_with("row 2 ") && warnings[0].contains("Ada has changed"));

    let old_and_new = "Ada,totals,pass,,v1-old\nAda,totals,fail,,V1-1";
    assert_eq!(decided(&[], old_and_new).0, "9 of 10 points");
}

#[test]
fn what_an_overruled_fault_had_blocked_is_open_and_not_passed() {
    let (score, _) = decided(&["compiles"], "Ada,compiles,pass,,\nAda,for-loop,pass,,");
    assert_eq!(score, "2 of 10 points; 8 open until a person has looked");
    assert_eq!(
        decided(&["for-loop"], "Ada,for-loop,pass,,").0,
        "10 of 10 points"
    );
}

#[test]
fn a_wrong_row_is_refused_with_its_number_and_the_fix() {
    for (row, message) in [
        (
            "Adda,totals,pass,,",
            "row 7: nobody is called 'Adda'. Did you mean 'Ada'?",
        ),
        (
            "Ada,total,pass,,",
            "row 7: there is no requirement 'total'. Did you mean 'totals'?",
        ),
        (
            "Ada,totals,ok,,",
            "row 7: 'ok' is no verdict. Write pass, fail",
        ),
        (
            "Ada,difference,fail,,",
            "row 7: row 2 decides difference for Ada too",
        ),
        (
            "Ada,totals,pass,Good, but late,v1-1",
            "row 7: 'but late' is no fingerprint",
        ),
    ] {
        let refusal = read(&format!("{VERSION_1}\r\n,,,,\r\n{row}")).unwrap_err();
        assert!(refusal.starts_with(message), "{refusal}");
    }
    let mistyped = read(&VERSION_1.replace("fingerprint", "fingerprnt"));
    assert!(
        mistyped
            .unwrap_err()
            .ends_with("Did you mean 'fingerprint'?")
    );
    assert!(read("").unwrap_err().contains("must be name,requirement"));
}

/// The value is Python's `zlib.crc32` of the two texts' sorted, big-endian CRCs.
#[test]
fn a_fingerprint_is_of_the_texts_in_any_order() {
    assert_eq!(fingerprint(["class A {}", "class B {}"]), "v1-915bb53b");
    assert_eq!(fingerprint(["class B {}", "class A {}"]), "v1-915bb53b");
}
