//! The assignment under which a teacher's own solution earns full marks.

use anyhow::{Result, anyhow, bail};

use super::Assignment;
use crate::app::catalog::GameKind;
use crate::check::work::Checked;
use crate::check::{COMPILES, RUNS};
use crate::check::{Given, Handout, Id, Rule};
use crate::check::{Mark, Verdict};

/// Marks the solution.
pub type Marking<'a> = &'a dyn Fn(&Handout) -> Result<Checked>;

/// With why each requirement that it leaves out is left out. The `given` numbers win over the solution's own.
pub fn like(
    game: GameKind,
    given: &Given,
    mark: Marking,
) -> Result<(Assignment, Vec<(Id, String)>)> {
    let mut assignment = Assignment::of(Handout::new(game, &own_numbers(game, given, mark)?));
    if game == GameKind::Dice && !passes(&mark(&assignment.handout)?, "totals") {
        assignment.handout.counts_ties = false;
        assignment.handout.counts_ties = !passes(&mark(&assignment.handout)?, "totals");
    }
    let mut reasons = Vec::new();
    // What one requirement blocked may show once that one is gone.
    loop {
        let marks = mark(&assignment.handout)?.marks;
        let is_optional = |mark: &&Mark| ![COMPILES, RUNS].contains(&mark.id);
        let lacking = marks
            .iter()
            .filter(|mark| mark.verdict != Verdict::Pass && mark.blocked_by.is_none());
        let (optional, needed): (Vec<&Mark>, Vec<&Mark>) = lacking.partition(is_optional);
        let fails: Vec<&Mark> = optional
            .iter()
            .copied()
            .filter(|mark| mark.verdict == Verdict::Fail)
            .collect();
        match (needed.first(), &optional[..]) {
            (Some(mark), rest) if mark.verdict == Verdict::Fail || rest.is_empty() => bail!(
                "the solution must compile and run. {}{} See `oddsbox check {}` on it",
                mark.place
                    .as_ref()
                    .map(|place| format!("{place}: "))
                    .unwrap_or_default(),
                mark.message,
                game.name()
            ),
            (_, []) => break,
            _ => {}
        }
        for mark in if fails.is_empty() { optional } else { fails } {
            reasons.push((mark.id, mark.message.clone()));
            assignment.points.retain(|points| points.0 != mark.id);
            assignment.handout.left_out.push(mark.id);
            assignment.must_pass.retain(|id| *id != mark.id);
        }
    }
    assignment
        .handout
        .ensure_checkable()
        .map_err(|(rule, needed)| anyhow!("check needs --{rule} to be {needed}"))?;
    Ok((assignment, reasons))
}

fn passes(submission: &Checked, id: Id) -> bool {
    submission
        .marks
        .iter()
        .any(|mark| mark.id == id && mark.verdict == Verdict::Pass)
}

fn own_numbers(game: GameKind, given: &Given, mark: Marking) -> Result<Vec<(&'static str, i64)>> {
    let mut numbers = given.to_vec();
    // Some show only once others are known: a game cannot be lost before its range is.
    for _ in 0..2 {
        let mut draft = Handout::new(game, &numbers);
        draft.is_draft = true;
        numbers = [&mark(&draft)?.own_rules, given].concat();
        let is_given = |name| given.iter().any(|given| given.0 == name);
        for (rule, number) in Handout::new(game, &numbers)
            .rules()
            .filter(|(rule, _)| !is_given(rule.name()))
        {
            ensure_in_range(rule, number)?;
        }
    }
    Ok(numbers)
}

fn ensure_in_range(rule: Rule, number: i64) -> Result<()> {
    let (name, (least, most)) = (rule.name(), rule.range().into_inner());
    anyhow::ensure!(
        rule.range().contains(&number),
        "the solution has {name} = {number}, and check needs that to be from {least} to {most}. Change it, or give --{name}"
    );
    Ok(())
}
