//! The checker's verdicts on stand-ins for Java programs, its layouts and its reports. No JDK.

mod assignment;
mod decisions;
mod gradebook;
mod layouts;
mod reports;
mod stand_ins;

use oddsbox::app::catalog::GameKind;
use oddsbox::check::run::{CompileError, Loop, Main, Place, Source};
use oddsbox::check::{Examined, Handout, Mark, Verdict, examine};
use oddsbox::course::assignment::Assignment;
use oddsbox::course::row::Row;
use oddsbox::course::score::Score;
use oddsbox::course::submission::{Owner, Submission};
use stand_ins::StandIn;

fn line(line: i64) -> Place {
    Place {
        file: "Game.java".into(),
        line,
    }
}

fn ours(game: GameKind) -> Assignment {
    Assignment::new(game, &[]).unwrap()
}

/// The stand-in has a slip for each of the requirements in `faults`.
fn examined(handout: &Handout, faults: &[&str]) -> Examined {
    let loop_over = |first, last| Loop {
        place: line(first),
        last,
        is_for: !faults.contains(&"for-loop"),
    };
    let error = CompileError {
        text: "Game.java:1: error: <b>\x1b".to_owned(),
        place: line(1),
        needs_java: 0,
    };
    let source = Source {
        errors: Vec::from_iter(faults.contains(&"compiles").then_some(error)),
        loops: vec![
            loop_over(1, 9),
            loop_over(
                if faults.contains(&"returns-play-again") {
                    10
                } else {
                    40
                },
                50,
            ),
            loop_over(20, 29),
        ],
        draws_chance: true,
        ..Source::default()
    };
    let main = Main {
        class: "Game".into(),
        place: line(2),
        ..Main::default()
    };
    examine(
        handout,
        &source,
        Some(&main),
        &mut StandIn {
            game: handout.game(),
            faults,
        },
    )
}

/// A Dice Game with these `faults`, whose fingerprint is `v1-` and the id.
fn submission(name: &str, id: &str, faults: &[&str]) -> Submission {
    Submission {
        owner: Owner {
            name: name.into(),
            id: Some(id.into()),
            ..Owner::default()
        },
        fingerprint: format!("v1-{id}"),
        marks: rows(&ours(GameKind::Dice), faults),
        ..Submission::default()
    }
}

fn rows(assignment: &Assignment, faults: &[&str]) -> Vec<Row> {
    let marks = examined(&assignment.handout, faults).marks;
    marks.into_iter().map(Row::from).collect()
}

fn failed(marks: &[Mark]) -> Vec<&str> {
    marks
        .iter()
        .filter(|mark| mark.verdict == Verdict::Fail)
        .map(|mark| mark.id)
        .collect()
}

#[test]
fn a_correct_program_passes_and_each_slip_fails_only_its_requirement() {
    for assignment in GameKind::ALL.map(ours) {
        let correct = examined(&assignment.handout, &[]).marks;
        assert!(
            correct.iter().all(|mark| mark.verdict == Verdict::Pass),
            "{correct:#?}"
        );
        for id in correct.iter().map(|mark| mark.id) {
            let marks = examined(&assignment.handout, &[id]).marks;
            assert_eq!(failed(&marks), [id], "{marks:#?}");
            for mark in marks
                .iter()
                .filter(|mark| mark.id != id && mark.verdict != Verdict::Pass)
            {
                let may_block = ["compiles", "runs"].contains(&id)
                    || [id, mark.id] == ["play-again", "returns-play-again"];
                assert!(may_block && mark.blocked_by == Some(id), "{id}: {mark:#?}");
            }
        }
    }
}

#[test]
fn a_second_slip_never_raises_the_score() {
    for assignment in GameKind::ALL.map(ours) {
        let score = |faults: &[&str]| Score::of(&assignment, &rows(&assignment, faults), 0.0).total;
        let alone: Vec<_> = assignment
            .requirements()
            .iter()
            .map(|&(id, _)| (id, score(&[id])))
            .collect();
        for (place, &(first, first_score)) in alone.iter().enumerate() {
            for &(second, second_score) in &alone[..place] {
                assert!(
                    score(&[first, second]) <= first_score.min(second_score),
                    "{first} and {second}"
                );
            }
        }
    }
}

#[test]
fn after_a_wrong_range_and_count_it_goes_on_by_the_programs_own() {
    for (game, faults) in [
        (GameKind::Dice, ["rounds", "die-range", "totals"]),
        (
            GameKind::Guess,
            ["secret-range", "guess-limit", "repeat-is-free"],
        ),
        (GameKind::Random, ["turn-limit", "points-range", "bonus"]),
    ] {
        let marks = examined(&ours(game).handout, &faults).marks;
        assert_eq!(failed(&marks), faults);
        assert!(
            marks
                .iter()
                .all(|mark| [Verdict::Pass, Verdict::Fail].contains(&mark.verdict)),
            "{marks:#?}"
        );
    }
}
