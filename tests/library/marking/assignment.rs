use oddsbox::app::catalog::GameKind;
use oddsbox::check::Handout;
use oddsbox::check::work::Checked;
use oddsbox::course::assignment::like::like;
use oddsbox::course::assignment::{file, template};
use oddsbox::course::score::Score;

use super::{examined, failed, rows};

const LAB: &str = include_str!("../../fixtures/assignment-v1.toml");

#[test]
fn the_first_version_opens_whole_and_what_it_leaves_out_is_not_judged() {
    let lab = file::read(LAB).unwrap();
    assert_eq!(
        file::read(&LAB.replace(' ', "\u{A0}").replace("dice", "Dice")).unwrap(),
        lab
    );
    assert_eq!((lab.title(), lab.handout.counts_ties), ("Lab 7", false));
    assert_eq!(lab.handout.rules_in_words(), "10 rounds with 6-sided dice");
    let marks = examined(&lab.handout, &["difference"]).marks;
    let ids = Vec::from_iter(marks.iter().map(|mark| mark.id));
    assert_eq!(
        ids,
        [
            "compiles",
            "runs",
            "rounds",
            "die-range",
            "grand-winner",
            "for-loop"
        ]
    );
    assert_eq!(failed(&marks), ["rounds", "die-range"]);
    assert_eq!(
        Score::of(&lab, &rows(&lab, &[])).to_string(),
        "5 of 10 points"
    );
}

#[test]
fn a_slip_in_the_file_is_refused_with_its_line_and_the_fix() {
    for (right, wrong, expected) in [
        (
            "version = 1",
            "version = 2",
            "line 1: this oddsbox reads only version = 1",
        ),
        ("version = 1", "", "add a line such as version = 1"),
        (
            "\"dice\"",
            "\"dise\"",
            "line 2: there is no game 'dise'. Did you mean 'dice'?",
        ),
        (
            "\"Lab 7\"",
            "“Lab 7”",
            "line 3: cannot read `title = “Lab 7”`: use straight quotes",
        ),
        (
            "must-pass",
            "must_pass",
            "line 4: there is no key 'must_pass'. Did you mean 'must-pass'?",
        ),
        (
            "[\"for-loop\"]",
            "[\"totals\"]",
            "line 4: totals must pass, but [points] leaves it out",
        ),
        (
            "false",
            "\"no\"",
            "line 5: tie-counter must be true or false",
        ),
        (
            "[rules]",
            "",
            "line 8: 'rounds' belongs below a line [rules]",
        ),
        (
            "sides = 6",
            "side = 6",
            "line 9: there is no rule 'side'. Did you mean 'sides'?",
        ),
        (
            "sides = 6",
            "sides = 600",
            "line 9: sides must be from 4 to 100",
        ),
        (
            "sides = 6",
            "sides = 6.5",
            "line 9: sides must be a whole number",
        ),
        (
            "die-range",
            "dice-range",
            "line 13: there is no requirement 'dice-range'. Did you mean 'die-range'?",
        ),
        (
            "die-range",
            "rounds",
            "line 13: cannot read `rounds = 3`: it is there twice",
        ),
        ("4.5", "4,5", "line 14: cannot read `grand-winner = 4,5`"),
        (
            "4.5",
            "-1",
            "line 14: the points of grand-winner must be a number from 0",
        ),
        (
            "4.5",
            "nan",
            "line 14: the points of grand-winner must be a number from 0",
        ),
    ] {
        let refusal = file::read(&LAB.replace(right, wrong)).unwrap_err();
        assert!(refusal.contains(expected), "{refusal}");
    }
}

#[test]
fn a_new_file_reads_back_as_our_own_assignment() {
    for game in GameKind::ALL {
        let mut read = file::read(&template::write(&super::ours(game), &[])).unwrap();
        assert_eq!(read.title.take().as_deref(), Some(game.title()));
        assert_eq!(read, super::ours(game));
    }
}

#[test]
fn a_solution_earns_full_marks_under_the_file_that_is_made_like_it() {
    for (game, faults, rules, left_out) in [
        (
            GameKind::Dice,
            ["rounds", "difference", "for-loop"],
            "24 rounds with 12-sided dice",
            &["difference", "for-loop"][..],
        ),
        (
            GameKind::Guess,
            ["secret-range", "guess-limit", "guess-list"],
            "6 guesses at a number from 1 to 16",
            &["guess-list"],
        ),
        (
            GameKind::Random,
            ["turn-limit", "bonus", "ready"],
            "9 turns of 0 to 100 points, 10% bonus",
            &["ready"],
        ),
    ] {
        let mark = |handout: &Handout| {
            let found = examined(handout, &faults);
            Ok(Checked {
                marks: found.marks,
                own_rules: found.own_rules,
                ..Checked::default()
            })
        };
        let (assignment, reasons) = like(game, &[], &mark).unwrap();
        let assignment = file::read(&template::write(&assignment, &reasons)).unwrap();
        let score = Score::of(&assignment, &rows(&assignment, &faults));
        assert_eq!(assignment.handout.rules_in_words(), rules);
        assert_eq!(
            Vec::from_iter(reasons.iter().map(|reason| reason.0)),
            left_out
        );
        assert_eq!(score.total, score.most);
    }
}
