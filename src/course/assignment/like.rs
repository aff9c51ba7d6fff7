//! The assignment that a teacher's own solution meets.

use anyhow::{Result, anyhow, bail, ensure};

use super::{Assignment, rule_value};
use crate::app::catalog::GameKind;
use crate::check::work::Checked;
use crate::check::{COMPILES, Given, Handout, Id, Mark, Numbers, RUNS, Verdict};

/// The rules come from the solution itself, so where one of these fails, it has a slip.
const ABOUT_RULES: [Id; 6] = [
    "rounds",
    "die-range",
    "secret-range",
    "guess-limit",
    "turn-limit",
    "points-range",
];

/// Marks the solution.
pub type Marking<'a> = &'a dyn Fn(&Handout) -> Result<Checked>;

pub struct Likeness {
    pub assignment: Assignment,
    /// What the solution does not do, each with the reason.
    pub left_out: Vec<(Id, String)>,
    /// What it does wrong. Those requirements stay.
    pub slips: Vec<Mark>,
}

pub fn like(game: GameKind, given: &Given, mark: Marking) -> Result<Likeness> {
    let mut handout = Handout::new(game, &own_numbers(game, given, mark)?);
    // It may do more than our handout asks.
    let extras = std::mem::take(&mut handout.left_out);
    let mut marks = mark(&handout)?.marks;
    if game == GameKind::Dice && !passes(&marks, "totals") {
        handout.counts_ties = false;
        handout.counts_ties = !passes(&mark(&handout)?.marks, "totals");
        marks = mark(&handout)?.marks;
    }
    let is_a_slip = |mark: &Mark| mark.verdict == Verdict::Fail && ABOUT_RULES.contains(&mark.id);
    let is_lacking = |mark: &&Mark| ![COMPILES, RUNS].contains(&mark.id) && !is_a_slip(mark);
    let mut left_out = Vec::new();
    // What one requirement blocked may show once that one is gone.
    while let Some(worst) = [Verdict::Fail, Verdict::Unsure].into_iter().find(|&it| {
        marks
            .iter()
            .filter(is_lacking)
            .any(|mark| mark.verdict == it)
    }) {
        ensure_it_runs(&marks, game, &[Verdict::Fail])?;
        for mark in marks
            .iter()
            .filter(is_lacking)
            .filter(|mark| mark.verdict == worst)
        {
            handout.left_out.push(mark.id);
            left_out.extend((!extras.contains(&mark.id)).then(|| (mark.id, mark.message.clone())));
        }
        marks = mark(&handout)?.marks;
    }
    ensure_it_runs(&marks, game, &[Verdict::Fail, Verdict::Unsure])?;
    handout
        .ensure_checkable()
        .map_err(|(rule, needed)| anyhow!("check needs --{rule} to be {needed}"))?;
    marks.retain(is_a_slip);
    Ok(Likeness {
        assignment: Assignment {
            must_pass: Vec::new(),
            ..Assignment::of(handout)
        },
        left_out,
        slips: marks,
    })
}

fn passes(marks: &[Mark], id: Id) -> bool {
    marks
        .iter()
        .any(|mark| mark.id == id && mark.verdict == Verdict::Pass)
}

fn ensure_it_runs(marks: &[Mark], game: GameKind, bad: &[Verdict]) -> Result<()> {
    let Some(mark) = marks
        .iter()
        .find(|mark| [COMPILES, RUNS].contains(&mark.id) && bad.contains(&mark.verdict))
    else {
        return Ok(());
    };
    let place = mark
        .place
        .as_ref()
        .map(|place| format!("{place}: "))
        .unwrap_or_default();
    bail!(
        "the solution must compile and run. {place}{} See `oddsbox check {}` on it",
        mark.message,
        game.name()
    )
}

fn own_numbers(game: GameKind, given: &Given, mark: Marking) -> Result<Numbers> {
    let mut own = Numbers::new();
    // Some show only once others are known: a game cannot be lost before its range is.
    for _ in 0..2 {
        own = mark(&Handout::new(game, &[&own, given].concat()))?.own_rules;
        for (rule, number) in Handout::new(game, &own)
            .rules()
            .filter(|(rule, _)| given.iter().all(|given| given.0 != rule.name()))
        {
            let (name, (least, most)) = (rule.name(), rule.range().into_inner());
            ensure!(
                rule.allows(number),
                "the solution has {name} = {number}, and check needs that to be from {least} to {most}"
            );
        }
    }
    let handout = Handout::new(game, &[&own, given].concat());
    for (rule, number) in handout.rules() {
        if let Some((name, its)) = own
            .iter()
            .find(|own| own.0 == rule.name() && own.1 != number)
        {
            let [number, its] = [number, *its].map(|number| rule_value(rule, number));
            bail!(
                "--{name} is {number}, but the solution has {name} = {its}. Mend the solution, or leave the flag out"
            );
        }
    }
    Ok([&own, given].concat())
}
