use oddsbox::app::catalog::GameKind;
use oddsbox::check::work::JavaFile;
use oddsbox::course::report::{Report, feedback_names};
use oddsbox::course::submission::{Owner, Submission};
use serde_json::{Value, json};

fn report(fault: &'static str) -> Report {
    let assignment = super::ours(GameKind::Dice);
    let owner = |name: &str| Owner {
        name: name.into(),
        ..Owner::default()
    };
    let marked = Submission {
        owner: owner("=<i>Ada"),
        marks: super::rows(&assignment, &[fault]),
        ..Submission::default()
    };
    let empty = Submission {
        owner: owner("Bo"),
        ..Submission::unchecked(&assignment, "No Java file")
    };
    Report {
        walls: None,
        assignment,
        submissions: vec![marked, empty],
    }
}

#[test]
fn json_and_csv_have_the_promised_shape() {
    let report = report("difference");
    let json: Value = report.json().parse().unwrap();
    let ada = &json["submissions"][0];
    assert_eq!(json["rules"], json!({"rounds": 25, "sides": 12}));
    assert_eq!([&ada["passed"], &ada["failed"], &ada["unsure"]], [9, 1, 0]);
    assert!(
        ada["requirements"][5]["message"]
            .as_str()
            .unwrap()
            .contains("Math.abs")
    );
    assert!(
        ada["requirements"][5]["evidence"]
            .as_str()
            .unwrap()
            .contains("| Difference: -")
    );
    assert_eq!(
        report.csv(),
        format!(
            "name,passed,failed,unsure,compiles,runs,rounds,die-range,rolls-shown,difference,round-winner,totals,grand-winner,for-loop,score,max_score,open,id,late,blocked\n\
             '=<i>Ada,9,1,0,pass,pass,pass,pass,pass,fail,pass,pass,pass,pass,9,10,0,,false,0\nBo,0,0,10{},0,10,10,,false,0\n",
            ",unsure".repeat(10)
        )
    );
}

#[test]
fn only_a_pass_earns_points_and_a_must_pass_holds_them_all() {
    for (fault, score) in [
        ("", 10),
        ("difference", 9),
        ("for-loop", 0),
        ("compiles", 0),
    ] {
        let report = report(fault);
        let [json, results] =
            [report.json(), report.gradescope()].map(|text| text.parse::<Value>().unwrap());
        let tests = results["tests"].as_array().unwrap().iter();
        assert_eq!(
            [&json["submissions"][0]["score"], &results["score"]],
            [score; 2],
            "{fault}"
        );
        assert_eq!(
            tests
                .map(|test| test["score"].as_i64().unwrap())
                .sum::<i64>(),
            score
        );
        assert!(report.html(&[]).contains(&format!(">{score} of 10<")));
    }
}

#[test]
fn a_blocked_requirement_is_not_open_and_names_its_cause() {
    let json: Value = report("compiles").json().parse().unwrap();
    let requirements = &json["submissions"][0]["requirements"];
    assert_eq!(
        requirements[0]["place"],
        json!({"file": "Game.java", "line": 1})
    );
    assert_eq!(
        [&requirements[1]["verdict"], &requirements[1]["blocked_by"]],
        ["blocked", "compiles"]
    );
    let counts = ["open", "unsure", "blocked"].map(|key| &json["submissions"][0][key]);
    assert_eq!(counts, [0, 0, 9]);
}

#[test]
fn in_the_page_a_students_text_stays_text() {
    let page = report("compiles").html(&[]);
    assert!(
        page.contains("=&lt;i&gt;Ada")
            && page.contains("error: &lt;b&gt;�")
            && page.contains("No Java file.")
    );
}

#[test]
fn a_feedback_page_has_the_students_own_source_as_text_and_nobody_else() {
    let mut report = report("compiles");
    report.submissions[0].files = vec![JavaFile {
        name: "Game.java".into(),
        text: "</template><script>\nclass Game {}".into(),
        is_garbled: false,
    }];
    let [ada, bo] = [0, 1].map(|place| report.feedback(&report.submissions[place]));
    let marked = r#"<li id="line-0-1">&lt;/template&gt;&lt;script&gt;</li><li>class Game {}</li>"#;
    assert!(ada.contains(marked) && report.html(&[]).contains(&marked[17..]));
    assert!(ada.contains("0 of 10 points") && !ada.contains("<script") && !ada.contains(": Bo"));
    assert!(bo.contains("Dice Game: Bo") && !bo.contains("Ada") && !bo.contains("Game.java"));
}

#[test]
fn every_student_gets_a_file_of_their_own_on_any_system() {
    let long = "語".repeat(200);
    let class = [
        ("Sam Lee (7)", Some("7"), "Sam-Lee-7"),
        ("Sam Lee (8)", Some("8"), "Sam-Lee-8"),
        ("Zoë", None, "Zoë"),
        ("zoë", None, "zoë_2"),
        ("../../a:b*", None, "a-b"),
        ("NUL", None, "NUL_2"),
        ("?", None, "_2"),
        (&long, None, &long[..150]),
    ];
    let owners = class.map(|(name, id, _)| Owner {
        name: name.into(),
        id: id.map(Into::into),
        ..Owner::default()
    });
    assert_eq!(
        feedback_names(&owners.each_ref()),
        class.map(|(.., stem)| format!("{stem}.html"))
    );
}
