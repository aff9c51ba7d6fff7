//! A game's table of requirements, and how its judges' findings become marks.

use super::Handout;
use super::examiner::Examiner;
use super::finding::{Id, Judged};
use super::run::Source;
use super::{Mark, Verdict, places, trouble};
use crate::wording::printable;

pub const COMPILES: Id = "compiles";
pub const RUNS: Id = "runs";

pub struct Requirement<G> {
    pub id: Id,
    pub demand: fn(&Handout) -> String,
    pub judge: Judge<G>,
}

pub enum Judge<G> {
    /// Reads the source, so it can judge a program that is not run.
    Source(fn(&Source) -> Judged),
    Runs(fn(&G) -> Judged),
}

/// A program that is taken for one game. It finds out each fact about it once, when a judge first asks.
pub trait Game: Sized {
    fn table() -> Vec<Requirement<Self>>;

    /// Whether a whole game was played, to the program's end.
    fn ends(&self) -> Judged;

    /// Whether it is this game at all, however faulty.
    fn is_played(&self) -> bool;

    /// The rules that it goes by, as far as they show, by their flags' names.
    fn own_rules(&self) -> Vec<(&'static str, i64)>;
}

/// Each id with what it demands.
pub fn demands<G: Game>(handout: &Handout) -> Vec<(Id, String)> {
    let of_all = [
        (COMPILES, "javac accepts it".to_owned()),
        (
            RUNS,
            "with sensible answers it ends, without an exception".to_owned(),
        ),
    ];
    let own = G::table()
        .into_iter()
        .map(|row| (row.id, (row.demand)(handout)));
    of_all.into_iter().chain(own).collect()
}

pub fn marks<G: Game>(game: &G, handout: &Handout, examiner: &Examiner) -> Vec<Mark> {
    let compiles = trouble::compiles(examiner.source);
    let starts = compiles.clone().and_then(|()| trouble::starts(examiner));
    let judge = |row: Requirement<G>| match row.judge {
        Judge::Source(judge) => (
            row.id,
            compiles.clone().and_then(|()| judge(examiner.source)),
        ),
        Judge::Runs(judge) => (row.id, starts.clone().and_then(|()| judge(game))),
    };
    let own: Vec<_> = G::table()
        .into_iter()
        .filter(|row| handout.demands(row.id))
        .map(judge)
        .collect();
    // Last, because it is about all the others' runs.
    let runs = starts
        .clone()
        .and_then(|()| trouble::runs(examiner, game.ends()));
    let judged = [vec![(COMPILES, compiles.clone()), (RUNS, runs)], own].concat();
    judged
        .iter()
        .map(|(id, _)| mark(id, &judged, examiner, judged.len()))
        .collect()
}

/// `steps` ends a circle of findings that each belong to the next.
fn mark(id: Id, all: &[(Id, Judged)], examiner: &Examiner, steps: usize) -> Mark {
    let finding_of = |id| all.iter().find(|judged| judged.0 == id)?.1.as_ref().err();
    let Some(finding) = finding_of(id) else {
        return Mark::new(id, Verdict::Pass, "");
    };
    let other = finding.owner.filter(|&owner| owner != id);
    if let Some(owner) = other.filter(|&owner| finding_of(owner).is_some() && steps > 0) {
        let cause = mark(owner, all, examiner, steps - 1);
        return match cause.is_open() {
            true => Mark::new(
                id,
                Verdict::Unsure,
                format!("Not judged, because `{owner}` is unsure."),
            ),
            false => Mark::blocked(id, cause.blocked_by.unwrap_or(owner)),
        };
    }
    let safe = |text: &str| printable(&text.replace('\t', "    ").replace('\r', ""));
    let verdict = if finding.is_proven && other.is_none() {
        Verdict::Fail
    } else {
        Verdict::Unsure
    };
    Mark {
        evidence: safe(&finding.evidence),
        place: places::find(&finding.spot, examiner),
        ..Mark::new(id, verdict, safe(&finding.message))
    }
}
