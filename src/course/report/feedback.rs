//! A page for one student, with nothing of anybody else.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::Report;
use super::markup::{anchor, document, edit, finding, prose, sign, sources};
use crate::check::Verdict;
use crate::course::points::Points;
use crate::course::row::{Decision, Row};
use crate::course::submission::{Owner, Submission};

const MOST_LETTERS: usize = 50;

/// A file's name for each student, which every system takes, and takes for different.
pub fn feedback_names(class: &[&Owner]) -> Vec<String> {
    let ports = (0..10).flat_map(|number| [format!("com{number}"), format!("lpt{number}")]);
    let devices = ["con", "prn", "aux", "nul", ""].map(String::from);
    let mut taken = BTreeSet::from_iter(ports.chain(devices));
    let name = |owner: &&Owner| {
        let id = owner.id.as_deref().unwrap_or_default();
        let name = owner.site_name();
        let whole = format!("{name:.MOST_LETTERS$} {id:.10}");
        let words = whole.split(|sign: char| !sign.is_alphanumeric());
        let stem = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
        let copies = (2..).map(|copy| format!("{stem}_{copy}"));
        let mut stems = [stem.clone()].into_iter().chain(copies);
        let free = stems.find(|stem| taken.insert(stem.to_lowercase()));
        format!("{}.html", free.unwrap_or_default())
    };
    class.iter().map(name).collect()
}

impl Report {
    pub fn feedback(&self, submission: &Submission) -> String {
        let (assignment, score) = (&self.assignment, self.score(submission));
        let title = format!("{}: {}", assignment.title(), submission.owner.name);
        let requirements = submission.marks.iter().zip(assignment.requirements());
        let places = Vec::from_iter(
            submission
                .marks
                .iter()
                .filter_map(|mark| mark.place.as_ref()),
        );
        let content = html! { main.feedback {
            h1 { (title) }
            p.weak { (assignment.handout.rules_in_words()) "." @if submission.owner.is_late { " Handed in late." } }
            section {
                h2.result { (score) }
                (adjustment(submission))
                @if let Some(problem) = &submission.problem {
                    p.notice { (problem) }
                } @else if let Some(mark) = submission.first_fault(assignment) {
                    p { "Mend this first: " a href={ "#" (mark.id) } { (mark.id) } }
                }
                @for ((mark, (id, demand)), earned) in requirements.zip(&score.earned) {
                    div.requirement id=(id) {
                        (sign(mark))
                        p { code { (id) } ": " (demand) }
                        span.weak { @if assignment.points_of(id) != Points::NONE { (earned) " of " (assignment.points_of(id)) } }
                        (explanation(submission, mark))
                        @if mark.found.has_a_run_to_show() && mark.verdict == Verdict::Fail { p.weak { "See the run: " code { (self.command_to_show(id)) } } }
                    }
                }
            }
            section { h2 { "Your work" } (edit(submission)) (sources(submission, &places)) }
        } };
        document(&title, "", content)
    }

    /// For the teacher's report: only the rows that say something, and no anchors, since it has many students.
    pub(super) fn evidence(&self, submission: &Submission) -> Markup {
        let is_plain =
            |row: &Row| row.found.verdict == Verdict::Pass && row.decision == Decision::default();
        html! {
            (adjustment(submission))
            @for row in submission.marks.iter().filter(|row| !is_plain(row)) {
                p { (sign(row)) " " code { (row.id) } @if let Some(place) = &row.found.place { ", at " (place) } }
                (finding(&row.found))
                (comment(&row.decision))
            }
            (edit(submission))
            (sources(submission, &[]))
        }
    }
}

fn adjustment(submission: &Submission) -> Markup {
    html! {
        @if let Some(points) = submission.adjustment.points { p { "Adjusted by the teacher: " (format!("{points:+}")) } }
        (comment(&submission.adjustment))
    }
}

fn comment(decision: &Decision) -> Markup {
    html! { @if !decision.comment.is_empty() { p.comment { b { "Comment: " } (prose(&decision.comment)) } } }
}

fn explanation(submission: &Submission, mark: &Row) -> Markup {
    html! {
        @if let Some(place) = &mark.place {
            pre {
                a href=[anchor(submission, place).map(|anchor| format!("#{anchor}"))] { (place) }
                ": " (submission.quote(place).unwrap_or_default())
            }
        }
        @if submission.problem.as_ref() != Some(&mark.message) { (finding(mark)) }
        @if mark.verdict == Verdict::Pass && mark.found.verdict != Verdict::Pass { p.weak { "Passed by the teacher." } }
        (comment(&mark.decision))
    }
}
