//! The files are laid out as Canvas's `gradebook_exporter.rb` and Moodle's `gradingtable.php` write
//! them. Their importers need the headings, the row of points, every id and each row's length
//! unchanged, so each test compares all the bytes. `{Ada}` and the like mark the cells to fill.

use oddsbox::app::catalog::GameKind;
use oddsbox::course::gradebook::{Filled, Gradebook};
use oddsbox::course::report::Report;
use oddsbox::course::submission::Submission;

use super::{ours, submission};

const CANVAS: &str =
    "\u{FEFF}Student,ID,SIS User ID,SIS Login ID,Section,Lab 6 (501),Dice Game (502),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,10.00,25.00,(read only)
\"King, Ada\",7,007,=ada,CS 101,9.50,{Ada},95.00
\"Li, Bo\",12,008,bo,\"CS 101, late\",EX,{Bo},
\"Ng, Cy\",13,009,cy,CS 101,,,
\"Student, Test\",99,,test,CS 101,,3.00,
";
const MOODLE: &str = "\u{FEFF}Identifier,\"Full name\",Status,Grade,\"Maximum grade\",\"Grade can be changed\",\"Last modified (grade)\",\"Feedback comments\"
\"Participant 7\",\"Ada King\",Submitted,{Ada},25.00,Yes,-,\"Two
lines, \"\"quoted\"\"\"
\"Participant 12\",\"Bo Li\",Submitted,{Bo},25.00,Yes,-,
\"Participant 13\",\"Cy Ng\",Submitted,,25.00,Yes,-,
";

fn with_cells(template: &str, ada: &str, bo: &str) -> String {
    template.replace("{Ada}", ada).replace("{Bo}", bo)
}

/// Ada has 10 of 10 and Bo 9. Cy's points are open, and Di is in no gradebook.
fn fill(bytes: &[u8], column: Option<&str>) -> Result<Filled, String> {
    let assignment = ours(GameKind::Dice);
    let cy = Submission {
        marks: Submission::unchecked(&assignment, "no Java file").marks,
        ..submission("ngcy", "13", &[])
    };
    let (ada, bo) = (
        submission("kingada", "007", &[]),
        submission("libo", "12", &["totals"]),
    );
    let submissions = vec![ada, bo, cy, submission("parkdi", "14", &[])];
    let report = Report {
        walls: None,
        assignment,
        submissions,
    };
    let class = Vec::from_iter(report.submissions.iter().map(|it| &it.owner));
    Ok(Gradebook::read(bytes, "Dice Game", column, &class)?.fill(&report))
}

#[track_caller]
fn assert_fills(template: &str, column: Option<&str>, ada: &str, bo: &str) {
    let filled = fill(with_cells(template, "", "").as_bytes(), column).unwrap();
    assert_eq!(
        String::from_utf8(filled.bytes).unwrap(),
        with_cells(template, ada, bo)
    );
}

#[test]
fn only_the_scores_change_however_the_file_was_saved() {
    for site in [CANVAS, MOODLE] {
        for template in [
            site.to_owned(),
            site.replace('\u{FEFF}', "").replace('\n', "\r\n"),
            site.replace('\u{FEFF}', "Autumn term\n\n") + ",,,,\n\n",
            site.replace(',', "\t"),
            site.replace("25.00", "25").trim_end().to_owned(),
            site.replace("Student,ID", "STUDENT, id")
                .replace("Dice Game", "DICE GAME")
                .replace(",Grade,", ",grade,"),
        ] {
            assert_fills(&template, None, "25.00", "22.50");
        }
        let german = site.replace(',', ";").replace('.', ",");
        assert_fills(&german, None, "25,00", "22,50");
        assert_fills(
            &german.replace("25,00", "1.000,00"),
            None,
            "1000,00",
            "900,00",
        );
    }
    let comma_in_quotes = MOODLE.replace("25.00", "\"25,00\"");
    assert_fills(&comma_in_quotes, None, "\"25,00\"", "\"22,50\"");
    assert_fills(&MOODLE.replace("25.00", "3.33"), None, "3.33", "3.00");
}

#[test]
fn other_layouts_of_the_two_sites_are_read() {
    let split = "LastName,FirstName,ID,Section,Lab (5)\nPoints Possible,,,,10\nKing,Ada,7,A,{Ada}\nLi,Bo,12,A{Bo}";
    assert_fills(split, Some("lab"), "10.00", ",9.00");
    let german = "ID;Vollständiger Name;Bewertung;Bestwertung\nTeilnehmer/in7;Ada King;{Ada};100\nTeilnehmer/in12;Bo Li;{Bo};100\n";
    assert_fills(german, Some("Bewertung"), "100,00", "90,00");
}

#[test]
fn letters_of_an_unknown_encoding_stay_as_they_are() {
    let file = |score: &[u8]| {
        [
            b"Student,ID,Section,Lab (5)\nPoints Possible,,,10\nAd\xE9,7,A,",
            score,
        ]
        .concat()
    };
    assert_eq!(
        fill(&file(b"\"\""), Some("Lab")).unwrap().bytes,
        file(b"\"10.00\"")
    );
}

#[test]
fn whoever_gets_no_score_is_listed_with_the_reason() {
    let export = with_cells(CANVAS, "1.00", "ex");
    let filled = fill(export.as_bytes(), None).unwrap();
    assert_eq!(filled.bytes, with_cells(CANVAS, "25.00", "ex").as_bytes());
    assert_eq!(
        filled.left,
        [
            "No score for 1 student, as the gradebook has no row for them: parkdi",
            "No score for 1 student, as they are excused: Li, Bo (keeps ex)",
            "No score for 1 student, as they have no work in the download: Student, Test (keeps 3.00)",
            "No score for 1 student, as they have open points: Ng, Cy",
        ]
    );
    let locked = with_cells(MOODLE, "", "").replace("Yes", "No");
    let filled = fill(locked.as_bytes(), None).unwrap();
    assert!(
        filled.bytes == locked.as_bytes()
            && filled.left[1].contains("locked their grades: Ada King")
    );
}

#[test]
fn a_wrong_gradebook_is_refused_with_the_row_and_the_fix() {
    let strangers = MOODLE
        .replace("Ada King", "Eve")
        .replace("Bo Li", "Fay")
        .replace("Cy Ng", "Gus");
    for (template, column, message) in [
        (
            CANVAS.to_owned(),
            Some("Current Score"),
            "row 1: no assignment's column is called 'Current Score'. Name it with --column: \"Lab 6 (501)\" or \"Dice Game (502)\"",
        ),
        (
            CANVAS.replace("Lab 6", "Dice Game"),
            None,
            "row 1: both 'Dice Game (501)' and 'Dice Game (502)' fit",
        ),
        (
            CANVAS.replace("25.00", "0.00"),
            None,
            "row 3: 'Dice Game (502)' has 0 points possible",
        ),
        (
            CANVAS.replace("Points Possible", ""),
            None,
            "it has no row Points Possible",
        ),
        (
            CANVAS.replace(",13,", ",12,"),
            None,
            "row 6: row 5 has the id 12 too",
        ),
        (
            CANVAS.replace("\",1", "\",5"),
            None,
            "it has rows for 1 of the download's 4 students, and its first id is '7'",
        ),
        (
            CANVAS.replace("Student,ID", "ID,Student"),
            None,
            "row 1: the site reads it only with 'Student' as its first column",
        ),
        (
            strangers,
            None,
            "row 2: the id 7 is Eve here but kingada in the download",
        ),
        (
            MOODLE.to_owned(),
            Some("Mark"),
            "row 1: no column is called 'Mark'",
        ),
        (
            MOODLE.to_owned(),
            Some("Maximum grade"),
            "row 2: 'Maximum grade' is not followed by the maximum",
        ),
        (
            MOODLE.replace("25.00", "\"Poor\nGood\""),
            None,
            "row 2: 'Grade' is not followed by the maximum",
        ),
        (
            "name,passed,failed\nAda,1,2".to_owned(),
            None,
            "it is neither Canvas's",
        ),
        (String::new(), None, "it is neither Canvas's"),
    ] {
        let refusal = fill(with_cells(&template, "", "").as_bytes(), column)
            .err()
            .unwrap();
        assert!(refusal.starts_with(message), "{refusal}");
    }
}
