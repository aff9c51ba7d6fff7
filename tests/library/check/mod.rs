//! The checker's verdicts on stand-ins for Java programs, its layouts and its reports. No JDK.

mod reports;
mod stand_ins;

use oddsbox::app::catalog::GameKind;
use oddsbox::check::layout::students;
use oddsbox::check::program::{Loop, Source};
use oddsbox::check::{Mark, Verdict, mark};
use stand_ins::StandIn;

/// The stand-in of `game` has a slip that breaks the requirement `fault`, if that is one.
fn marks(game: GameKind, fault: &'static str) -> Vec<Mark> {
    let loop_over = |first, last| Loop {
        file: "Game.java".into(),
        first,
        last,
        is_for: fault != "for-loop",
    };
    let source = Source {
        errors: Vec::from_iter(
            (fault == "compiles").then(|| "Game.java:1: error: <b>\x1b".to_owned()),
        ),
        mains: vec!["GameTest".into(), "Game".into()],
        loops: vec![
            loop_over(1, 9),
            loop_over(20, 29),
            loop_over(
                if fault == "returns-play-again" {
                    10
                } else {
                    40
                },
                50,
            ),
        ],
        variable_types: vec![if fault == "array" { "int" } else { "int[]" }.into()],
        ..Source::default()
    };
    mark(game.default_rules(), &source, &mut StandIn { game, fault })
}

#[test]
fn a_correct_program_passes_and_each_slip_fails_only_its_requirement() {
    for game in GameKind::ALL {
        let correct = marks(game, "");
        assert!(
            correct.iter().all(|mark| mark.verdict == Verdict::Pass),
            "{correct:#?}"
        );
        for id in correct.iter().map(|mark| mark.id) {
            let marks = marks(game, id);
            let failed: Vec<&str> = marks
                .iter()
                .filter(|mark| mark.verdict == Verdict::Fail)
                .map(|mark| mark.id)
                .collect();
            assert_eq!(failed, [id], "{marks:#?}");
        }
    }
}

#[test]
fn each_download_layout_gives_a_row_for_each_student() {
    for (paths, expected) in [
        (
            "ada/|ada/Dice.java|ada/Die.java|Bo.zip|cy.java|empty/|.DS_Store",
            "ada 3|Bo 1|cy 1|empty 1",
        ),
        (
            "all/ada/Dice.java|all/bo/Dice.java|__MACOSX/all/._x",
            "ada 1|bo 1",
        ),
        ("ada/Dice.java|ada/Die.java", "ada 2"),
        (
            "kingada_LATE_17_90210_Dice-1.java|kingada_17_90211_Game_Program.java|kingada_18_90212_a.pdf",
            "kingada (17) 2|kingada (18) 1",
        ),
        (
            "Ada King_7_assignsubmission_file_/Dice.java|Bo Li_8_assignsubmission_file_Dice.java",
            "Ada King 1|Bo Li 1",
        ),
        (
            "Lab_1_ak12_attempt_2026-10-05-14-03-59_Dice.java|Lab_1_ak12_attempt_2026-10-06-09-00-00.txt|\
             Lab_1_ak12_attempt_2026-10-06-09-00-00_Dice.java|Lab_1_bl_attempt_2026-10-05-14-03-59.txt",
            "ak12 2|bl 1",
        ),
    ] {
        let paths: Vec<String> = paths.split('|').map(String::from).collect();
        let found: Vec<String> = students(&paths)
            .iter()
            .map(|(name, files)| format!("{name} {}", files.len()))
            .collect();
        assert_eq!(found.join("|"), expected);
    }
}
