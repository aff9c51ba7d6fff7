use oddsbox::app::catalog::GameKind;
use oddsbox::check::Handout;
use oddsbox::check::read::Answer;
use oddsbox::check::work::Checked;
use oddsbox::course::assignment::like::{Likeness, like};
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
        Score::of(&lab, &rows(&lab, &[]), 0.0).to_string(),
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
            "unknown field `must_pass`, expected one of `version`, `game`, `title`, `must-pass`",
        ),
        (
            "[\"for-loop\"]",
            "[\"totals\"]",
            "line 4: totals must pass, but [points] leaves it out",
        ),
        (
            "false",
            "\"no\"",
            "line 5: cannot read `tie-counter = \"no\"`: invalid type: string \"no\", expected a boolean",
        ),
        (
            "[rules]",
            "",
            "line 8: cannot read `rounds = 10`: unknown field `rounds`",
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
            "line 9: cannot read `sides = 6.5`: it must be a whole number",
        ),
        (
            "die-range",
            "dice-range",
            "line 13: there is no requirement 'dice-range'. Did you mean 'die-range'?",
        ),
        (
            "die-range",
            "rounds",
            "line 13: cannot read `rounds = 3`: duplicate key",
        ),
        (
            "4.5",
            "4.5\ntie-counter = true",
            "line 15: cannot read `tie-counter = true`: it belongs at the top",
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

fn marking(faults: &[&str]) -> impl Fn(&Handout) -> anyhow::Result<Checked> {
    move |handout| {
        let found = examined(handout, faults);
        Ok(Checked {
            marks: found.marks,
            own_rules: found.own_rules,
            ..Checked::default()
        })
    }
}

#[test]
fn a_slip_in_the_solution_becomes_no_rule() {
    let found = like(GameKind::Dice, &[], &marking(&["die-range"])).unwrap();
    let handout = &found.assignment.handout;
    assert!(handout.number("sides") == 12 && handout.demands("die-range"));
    assert!(found.slips[0].message.contains("goes from 0 to 11"));

    let refusal = like(GameKind::Dice, &[("rounds", 25)], &marking(&["rounds"]))
        .err()
        .unwrap();
    assert!(
        refusal
            .to_string()
            .starts_with("--rounds is 25, but the solution has rounds = 24")
    );
}

#[test]
fn guesses_may_be_unlimited_and_a_file_may_give_answers_and_words() {
    let text = "version = 1\ngame = \"guess\"\n[rules]\nguesses = \"unlimited\"\n\
                [answers]\nlevel = 2\n\"play again\" = { yes = \"j\", no = \"n\" }\n[words]\ntoo-low = [\"zu klein\"]\n";
    let lab = file::read(text).unwrap();
    assert_eq!(lab.rules_object()["guesses"], "unlimited");
    assert_eq!(
        lab.handout.answers[0],
        ("level".into(), Answer::Always("2".into()))
    );
    assert!(!lab.handout.demands("guesses-left") && lab.handout.demands("guess-limit"));
    let marks = examined(
        &file::read(&text.replace("\"j\"", "\"y\"")).unwrap().handout,
        &[],
    )
    .marks;
    assert_eq!(failed(&marks), ["guess-limit"]);
    for (right, wrong, expected) in [
        (
            "\"unlimited\"",
            "\"endless\"",
            "line 4: guesses must be a whole number, without quotes, or \"unlimited\"",
        ),
        ("no = ", "nein = ", "an answer is written as"),
        (
            "too-low",
            "too_low",
            "line 9: there is no kind of word 'too_low'. Did you mean 'too-low'?",
        ),
        (
            "[words]\ntoo-low = [\"zu klein\"]",
            "[points]\nguesses-left = 1",
            "line 9: with unlimited guesses no program can earn guesses-left",
        ),
    ] {
        let refusal = file::read(&text.replace(right, wrong)).unwrap_err();
        assert!(refusal.contains(expected), "{refusal}");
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
        let mark = marking(&faults);
        let Likeness {
            assignment,
            left_out: reasons,
            slips,
        } = like(game, &[], &mark).unwrap();
        assert!(slips.is_empty() && assignment.must_pass.is_empty());
        let assignment = file::read(&template::write(&assignment, &reasons)).unwrap();
        let score = Score::of(&assignment, &rows(&assignment, &faults), 0.0);
        assert_eq!(assignment.handout.rules_in_words(), rules);
        assert_eq!(
            Vec::from_iter(reasons.iter().map(|reason| reason.0)),
            left_out
        );
        assert_eq!(score.total, score.most);
    }
}

#[test]
fn a_quoted_version_is_named_and_bare_carriage_returns_end_lines() {
    use oddsbox::course::assignment::file::read;
    assert!(
        read("version = \"1\"\ngame = \"dice\"")
            .unwrap_err()
            .contains("line 1: cannot read `version = \"1\"`: invalid type: string \"1\", expected a whole number")
    );
    assert_eq!(
        read("version = 1\rgame = \"dice\"\rtitle = \"Lab\"\r")
            .unwrap()
            .title(),
        "Lab"
    );
}

#[test]
fn rows_by_hand_come_last_and_take_no_other_rows_name() {
    use oddsbox::course::assignment::file::read;
    let with = |rows: &str| read(&format!("version = 1\ngame = \"dice\"\n[by-hand]\n{rows}"));
    let lab = with("neatness = 1\nComments = 2.5").unwrap();
    assert_eq!(
        (&lab.by_hand[..], lab.most_points().number()),
        (&["neatness", "comments"][..], 13.5)
    );
    assert!(
        with("runs = 1")
            .unwrap_err()
            .starts_with("line 4: 'runs' is taken")
    );
}
