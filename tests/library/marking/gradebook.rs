//! The files are laid out as Canvas's `gradebook_exporter.rb` and Moodle's `gradingtable.php` write them, and
//! what is expected is what `gradebook_importer.rb` and `importgradeslib.php` need.

use oddsbox::app::catalog::GameKind;
use oddsbox::course::gradebook::{Filled, Gradebook};
use oddsbox::course::report::Report;
use oddsbox::course::submission::Submission;

use super::{ours, submission};

const CANVAS: &str =
    "\u{FEFF}Student,ID,SIS User ID,SIS Login ID,Section,Lab 6 (501),Dice Game (502),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,10.00,25.00,(read only)
\"King, Ada\",7,007,=ada,CS 101,9.50,,95.00
\"Li, Bo\",12,008,bo,\"CS 101, late\",EX,,
\"Ng, Cy\",13,009,cy,CS 101,,,
\"Student, Test\",99,,test,CS 101,,3.00,
";
const MOODLE: &str = "\u{FEFF}Identifier,\"Full name\",Status,Grade,\"Maximum grade\",\"Grade can be changed\",\"Last modified (grade)\",\"Feedback comments\"
\"Participant 7\",\"Ada King\",Submitted,,25.00,Yes,-,\"Two
lines, \"\"quoted\"\"\"
\"Participant 12\",\"Bo Li\",Submitted,,25.00,Yes,-,
\"Participant 13\",\"Cy Ng\",Submitted,,25.00,Yes,-,
";

const TO_CANVAS: &str = "Student,ID,SIS User ID,SIS Login ID,Section,Dice Game (502)
    Points Possible,,,,,25.00
\"King, Ada\",7,007,=ada,CS 101,25.00
\"Li, Bo\",12,008,bo,\"CS 101, late\",22.50
";
const TO_MOODLE: &str = "Identifier,Full name,Status,Grade,Maximum grade,Last modified (grade)
Participant 7,Ada King,Submitted,25.00,25.00,-
Participant 12,Bo Li,Submitted,22.50,25.00,-
";

/// Ada has 10 of 10 and Bo 9. Cy's points are open, and Di is in no gradebook.
fn fill(text: &str, column: Option<&str>) -> Result<Filled, String> {
    let assignment = ours(GameKind::Dice);
    let cy = Submission {
        marks: Submission::unchecked(&assignment, "no Java file").marks,
        ..submission("ngcy", "13", &[])
    };
    let (ada, bo) = (
        submission("kingada", "007", &[]),
        submission("libo", "12", &["totals"]),
    );
    fill_for(
        vec![ada, bo, cy, submission("parkdi", "14", &[])],
        text,
        column,
    )
}

fn fill_for(
    submissions: Vec<Submission>,
    text: &str,
    column: Option<&str>,
) -> Result<Filled, String> {
    let assignment = ours(GameKind::Dice);
    let report = Report {
        walls: None,
        assignment,
        submissions,
    };
    let class = Vec::from_iter(report.submissions.iter().map(|it| &it.owner));
    Ok(Gradebook::read(text, "Dice Game", column, &class)?.fill(&report))
}

fn text(export: &str) -> String {
    fill(export, None).unwrap().text
}

#[test]
fn only_these_scores_go_back_however_the_file_was_saved() {
    for (site, expected) in [(CANVAS, TO_CANVAS), (MOODLE, TO_MOODLE)] {
        for export in [
            site.to_owned(),
            site.replace('\u{FEFF}', "").replace('\n', "\r\n"),
            site.replace('\n', "\r"),
            site.replace('\u{FEFF}', "Autumn term\n\n") + ",,,,\n\n",
            site.replace(", ", "~")
                .replace(',', "\t")
                .replace('~', ", "),
            site.replace("Student,ID", "STUDENT, id"),
        ] {
            assert_eq!(text(&export), expected, "{export}");
        }
    }
    let german = |text: &str| text.replace(',', ";").replace('.', ",");
    assert_eq!(text(&german(CANVAS)), german(TO_CANVAS));
    // Moodle's form expects commas, and an English Moodle would read 22,50 as 22.
    assert!(text(&german(MOODLE)).contains("Bo Li,Submitted,22.50,"));
    assert!(text(&MOODLE.replace("25.00", "3.33")).contains("Ada King,Submitted,3.33,"));
    let split =
        "LastName,FirstName,ID,Final Grade lab (5)\nPoints Possible,,,10\nKing,Ada,7\nLi,Bo,12";
    assert_eq!(
        fill(split, Some("final grade lab")).unwrap().text,
        "LastName,FirstName,ID,Section,Assignment lab (5)\n    Points Possible,,,,10\nKing,Ada,7,,10.00\nLi,Bo,12,,9.00\n"
    );
}

#[test]
fn whoever_gets_no_score_is_listed_with_the_reason() {
    assert_eq!(
        fill(&CANVAS.replace("EX,,", "EX,ex,"), None).unwrap().left,
        [
            "No score for 1 student, as the gradebook has no row for them: parkdi",
            "No score for 1 student, as they are excused: Li, Bo (keeps ex)",
            "No score for 1 student, as they have no work in the download: Student, Test (keeps 3.00)",
            "No score for 1 student, as they have open points: Ng, Cy",
        ]
    );
    for site in [CANVAS, MOODLE] {
        let filled = fill(&site.replace("Ada", "Eve"), None).unwrap();
        assert!(!filled.text.contains("Eve") && filled.left.concat().contains("have other names"));
    }
}

/// The words are those of Moodle's German language pack.
#[test]
fn drafts_locks_and_late_work_are_seen_in_another_language() {
    let sheet = "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Bewertung)
Teilnehmer/in1,Zoë Müller,Zur Bewertung abgegeben - 2 Stunden zu spät,,\"10,00\",Ja,-
Teilnehmer/in2,Bo Li,Entwurf (nicht abgegeben),,\"10,00\",Ja,-
Teilnehmer/in3,Cy Ng,\"Zur Bewertung abgegeben - Verlängerung bis: 2. März 2026, 14:05\",,\"10,00\",Nein,\"Montag, 2. März 2026, 14:05\"";
    let class = || {
        Vec::from(
            [("Zoe Muller", "1"), ("Bo Li", "2"), ("Cy Ng", "3")]
                .map(|(name, id)| submission(name, id, &[])),
        )
    };
    let filled = fill_for(class(), sheet, None).unwrap();
    assert!(
        filled.text.ends_with("zu spät,\"10,00\",\"10,00\",-\n")
            && filled.text.lines().count() == 2
    );
    for said in [
        "locked their grades: Cy Ng",
        "only a draft: Bo Li",
        "tick the box",
    ] {
        assert!(filled.left.concat().contains(said), "{:?}", filled.left);
    }
    let class = class();
    let gradebook = Gradebook::read(
        sheet,
        "",
        None,
        &Vec::from_iter(class.iter().map(|it| &it.owner)),
    );
    assert_eq!(Vec::from_iter(gradebook.unwrap().late()), [0]);
}

#[test]
fn a_groups_mark_goes_to_its_members_and_not_to_whoever_has_its_number() {
    let teams = || {
        vec![
            submission("Team 1", "12", &[]),
            submission("Team 2", "7", &["totals"]),
        ]
    };
    let sheet = "Identifier,Full name,Status,Group,Grade,Maximum grade
Participant 7,Ada King,Submitted,Team_1,,10\nParticipant 8,Eve,Submitted,Team_1,,10
Participant 9,Fay,Submitted,Team 2,,10\nParticipant 12,Bo Li,No submission,Team 3,,10";
    let filled = fill_for(teams(), sheet, None).unwrap().text;
    let cells = filled
        .lines()
        .skip(1)
        .map(|line| Vec::from_iter(line.split(',')));
    assert_eq!(
        Vec::from_iter(cells.map(|it| [it[1], it[4]].join(" "))),
        ["Ada King 10.00", "Eve 10.00", "Fay 9.00"]
    );

    let alike = sheet.replace("Team_1", "C++").replace("Team 3", "C#");
    let filled = fill_for(vec![submission("C++", "50", &[])], &alike, None).unwrap();
    assert!(filled.text.contains("Ada King") && !filled.text.contains("Bo Li"));
    let class = teams();
    let gradebook = Gradebook::read(
        sheet,
        "",
        None,
        &Vec::from_iter(class.iter().map(|it| &it.owner)),
    );
    assert_eq!(gradebook.unwrap().confusable(), [0, 1]);

    let filled = fill_for(teams(), CANVAS, None).unwrap();
    assert!(
        filled.text.contains("=ada,CS 101,22.50")
            && filled
                .left
                .concat()
                .contains("do not tell a group's members")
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
            "row 2: 'Grade can be changed' should be the maximum grade, but holds 'Yes'",
        ),
        (
            MOODLE.replace("25.00", "\"Poor\nGood\""),
            None,
            "row 2: the assignment is graded by a scale",
        ),
        (
            MOODLE.replace("25.00", "lots"),
            None,
            "row 2: 'Maximum grade' should be the maximum grade, but holds 'lots'",
        ),
        (
            CANVAS.replace("9.50,", "9.50,B+"),
            None,
            "row 4: 'Dice Game (502)' holds 'B+', so it takes letters",
        ),
        (
            "name,passed,failed\nAda,1,2".to_owned(),
            None,
            "it is neither Canvas's",
        ),
        (String::new(), None, "it is neither Canvas's"),
    ] {
        let refusal = fill(&template, column).err().unwrap();
        assert!(refusal.starts_with(message), "{refusal}");
    }
}
