//! What needs a look, and in which order.

use crate::check::{COMPILES, Id, Verdict};
use crate::course::points::Points;
use crate::course::report::Report;
use crate::course::row::Row;
use crate::course::submission::Submission;

/// Why its score is so low that it must not reach the gradebook unseen.
fn low_score(report: &Report, submission: &Submission) -> Option<String> {
    let score = report.score(submission);
    let fails = |id| {
        submission
            .marks
            .iter()
            .any(|row| row.id == id && row.verdict == Verdict::Fail)
    };
    match score.held_by {
        _ if fails(COMPILES) && submission.unmended.is_none() => {
            Some("It does not compile.".into())
        }
        Some(id) if score.open == Points::NONE => Some(format!("It misses {id}, which must pass.")),
        _ if 4.0 * (score.total.number() + score.open.number()) < score.most.number() => {
            Some("It earns under a quarter.".into())
        }
        _ => None,
    }
}

pub fn is_waiting(report: &Report, submission: &Submission) -> bool {
    why_waiting(report, submission).is_some()
}

/// The reason for a low score that the teacher has neither accepted nor given herself.
pub fn why_waiting(report: &Report, submission: &Submission) -> Option<String> {
    let is_fatal = |row: &Row| row.id == COMPILES || report.assignment.must_pass.contains(&row.id);
    let is_her_own = submission
        .marks
        .iter()
        .any(|row| is_fatal(row) && row.decision.verdict == Some(Verdict::Fail));
    if submission.is_accepted || is_her_own {
        return None;
    }
    low_score(report, submission)
}

/// Those whose points still matter.
pub fn open_rows(report: &Report, submission: &Submission) -> Vec<Id> {
    let matters = report.score(submission).open != Points::NONE;
    submission
        .marks
        .iter()
        .filter(|row| matters && row.is_open())
        .map(|row| row.id)
        .collect()
}

/// Whether nothing needs a look but the teacher's own rows.
pub fn is_routine(report: &Report, submission: &Submission) -> bool {
    let is_by_hand = |id| report.assignment.by_hand.contains(id);
    !is_waiting(report, submission) && open_rows(report, submission).iter().all(is_by_hand)
}

/// The places of those who need a look: the low scores first, and the routine last.
pub fn queue(report: &Report) -> Vec<usize> {
    let rank = |(place, it): (usize, &Submission)| {
        let is_waiting = is_waiting(report, it);
        (is_waiting || !open_rows(report, it).is_empty())
            .then(|| (!is_waiting, is_routine(report, it), place))
    };
    let mut ranks = Vec::from_iter(report.submissions.iter().enumerate().filter_map(rank));
    ranks.sort();
    ranks.into_iter().map(|rank| rank.2).collect()
}

/// The student and the row that come after the `row` of the one at `place`.
pub fn next(report: &Report, place: usize, row: Id) -> Option<(usize, Option<Id>)> {
    let submission = &report.submissions[place];
    let open = open_rows(report, submission);
    let mut later = submission
        .marks
        .iter()
        .map(|it| it.id)
        .skip_while(|id| *id != row)
        .skip(1);
    if let Some(id) = later
        .find(|id| open.contains(id))
        .filter(|_| !is_waiting(report, submission))
    {
        return Some((place, Some(id)));
    }
    let queue = queue(report);
    let after = queue
        .iter()
        .position(|it| *it == place)
        .map_or(0, |own| own + 1);
    queue.get(after).map(|&next| (next, None))
}

/// The open rows with the same sentence as this one, which is among them, each by its student's place.
pub fn alike(report: &Report, row: &Row) -> Vec<usize> {
    let is_alike =
        |other: &Row| other.is_open() && (other.id, &other.message) == (row.id, &row.message);
    let all = report.submissions.iter().enumerate();
    all.filter(|(_, it)| it.marks.iter().any(is_alike))
        .map(|(place, _)| place)
        .collect()
}
