//! The Random Game's requirements.

mod again;
mod file;
mod opening;
mod result;
mod turns;

use super::chance::without_chance;
use super::finding::{Finding, RUNS, Spot, Symptom, fail, unsure};
use super::running::unknown_answer;
use super::{Case, Requirement};
use crate::check::observe::random::{Facts, Game, Obstacle, Play, Role};
use crate::check::observe::{Said, prompt};
use crate::check::read::Choices;
use crate::check::run::{Asked, Ending};
use crate::games::Outcome;
use crate::wording::count;

pub use again::ends;

type Given<'a> = super::Given<'a, Facts>;

const SIDES: [Outcome; 2] = [Outcome::Player, Outcome::Computer];

pub const TABLE: &[Requirement<Facts>] = &[
    Requirement {
        id: "dialogs-only",
        demand: |_| "every message and question goes through JOptionPane".into(),
        judge: opening::dialogs_only,
    },
    Requirement {
        id: "rules-shown",
        demand: |_| {
            "before the first turn it shows text beyond the questions for the name and \"ready\""
                .into()
        },
        judge: opening::rules_shown,
    },
    Requirement {
        id: "name",
        demand: |_| "the name is asked for before play, kept and used".into(),
        judge: opening::name,
    },
    Requirement {
        id: "ready",
        demand: |_| "the question is repeated until yes".into(),
        judge: opening::ready,
    },
    Requirement {
        id: "turn-limit",
        demand: |it| format!("{} turns can be played, and no more", it.number("turns")),
        judge: turns::turn_limit,
    },
    Requirement {
        id: "points-range",
        demand: |it| {
            format!(
                "both sides get 0 to {}, both ends included",
                it.number("max-points")
            )
        },
        judge: turns::points_range,
    },
    Requirement {
        id: "turn-shown",
        demand: |_| "each turn shows its number and both right totals, and offers to end".into(),
        judge: turns::turn_shown,
    },
    Requirement {
        id: "round-scores",
        demand: |_| "both sides' points are shown after each turn".into(),
        judge: turns::round_scores,
    },
    Requirement {
        id: "file-table",
        demand: |_| {
            "a file has a heading, a separating line, and every turn's points under their sides"
                .into()
        },
        judge: file::file_table,
    },
    Requirement {
        id: "bonus",
        demand: |it| {
            format!(
                "ending early, and only that, adds {}% of its own total to the computer's",
                it.number("bonus")
            )
        },
        judge: result::bonus,
    },
    Requirement {
        id: "bonus-row",
        demand: |_| "the file has the bonus under the computer, beside 0 for the player".into(),
        judge: file::bonus_row,
    },
    Requirement {
        id: "winner",
        demand: |_| {
            "the higher final score is named, bonus included, and a tie is neither a win nor a loss"
                .into()
        },
        judge: result::winner,
    },
    Requirement {
        id: "file-shown",
        demand: |_| "the end shows the file's contents".into(),
        judge: file::file_shown,
    },
    Requirement {
        id: "play-again",
        demand: |_| "yes starts at turn 1 with new totals, and no ends the program".into(),
        judge: again::play_again,
    },
];

fn play<'a>(given: &Given<'a>) -> Result<&'a Play, Box<Finding>> {
    let facts = given.facts;
    let obstacle = match &facts.play {
        Ok(play) => return Ok(play),
        Err(obstacle) => obstacle,
    };
    let (run, last) = (&facts.first, facts.first.questions.len().saturating_sub(1));
    let mut choices = run
        .questions
        .iter()
        .zip(&facts.roles)
        .filter(|(_, role)| !matches!(role, Role::Name | Role::Other));
    let unclear = choices
        .rfind(|(asked, _)| !is_stated(asked, given))
        .map(|(asked, _)| asked);
    let doubted = |finding: Box<Finding>| match unclear {
        Some(asked) => unknown_answer(
            finding.doubted_if(true, "But a question does not say which answers it takes."),
            asked,
            given.handout,
        ),
        None => finding,
    };
    let ignored = |message: &str, question| {
        fail(message)
            .like(Symptom::AnswerIgnored)
            .at(Spot::Question(question))
    };
    let (finding, owner) = match obstacle {
        _ if run.went_wrong() => (unsure("No game was played."), RUNS),
        Obstacle::NoTurn if run.ending == Ending::Stopped => (
            doubted(ignored("It goes on asking after a yes.", last)),
            "ready",
        ),
        Obstacle::NoTurn if given.source.draws_chance => (
            doubted(ignored("No answer gets a turn played.", last)),
            "turn-limit",
        ),
        Obstacle::NoTurn => (without_chance(given.source), "points-range"),
        Obstacle::NoSecondTurn => {
            let question = facts
                .roles
                .iter()
                .rposition(|role| *role == Role::Turn)
                .unwrap_or(last);
            (
                doubted(ignored(
                    "The answer that should go on gets no second turn.",
                    question,
                )),
                "turn-limit",
            )
        }
        Obstacle::OddDraws(1) => (
            fail("A turn draws only one number, and each side needs its own."),
            "points-range",
        ),
        Obstacle::OddDraws(count) => (
            unsure(format!(
                "It draws {count} numbers between two questions, and a turn has two."
            )),
            "points-range",
        ),
        Obstacle::TooFewPoints => (fail("A side's points hardly vary."), "points-range"),
    };
    Err(finding.shown_by(&run.all()).belonging_to(owner))
}

/// Whether a question leaves no doubt which answer goes on.
fn is_stated(asked: &Asked, given: &Given) -> bool {
    Choices::of(&prompt(asked, given.handout)).stated > 0
}

/// Whether a question states its answers plainly, and the program takes them the other way round.
fn is_reversed(asked: &Asked, given: &Given) -> bool {
    play(given).is_ok_and(|play| play.reversed.contains(&asked.site())) && is_stated(asked, given)
}

/// The games that came first in their run and ended as planned, early or not. It is a finding if there are none.
fn whole_games<'a>(given: &Given<'a>) -> Result<Vec<&'a Game>, Box<Finding>> {
    let play = play(given)?;
    let games = Vec::from_iter(play.games.iter().filter(|game| game.is_as_planned));
    let finding = unsure("No game went to its end as planned.")
        .shown_in(&play.longest.ending)
        .following_if(true, "turn-limit");
    (!games.is_empty()).then_some(games).ok_or(finding)
}

fn name_of(side: Outcome) -> String {
    if side == Outcome::Player {
        "the player"
    } else {
        "the computer"
    }
    .to_owned()
}

fn at_the_end<'a, T>(game: &Game, said: &'a Said, due: impl Into<T>) -> Case<'a, T> {
    let ([player, computer], turns) = (game.totals(), count(game.points.len() as u64, "turn"));
    let how = if game.is_ended {
        "the player ends the game after"
    } else {
        "the game is over after"
    };
    let bonus = if game.is_ended {
        " before its bonus"
    } else {
        ""
    };
    Case::new(
        format!("When {how} {turns}, with {player} against the computer's {computer}{bonus}"),
        said,
        due,
    )
}
