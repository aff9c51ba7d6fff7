//! The desk's screen of the whole class.

use maud::{Markup, html};

use super::look::{is_routine, is_waiting, open_rows, queue, why_waiting};
use super::orders::{Order, json};
use super::{Desk, View};
use crate::check::Verdict;
use crate::course::report::Report;
use crate::course::row::ACCEPTED;
use crate::wording::{count, listed};

const MOST_NAMED: usize = 8;

pub fn screen(desk: &Desk) -> Markup {
    let report = desk.report;
    let opening = |name: &str, row: Option<&str>| Some(View::of(name, row).json());
    html! {
        (report.heading())
        @if !desk.displaced.is_empty() { section {
            h2 { "decisions.csv was changed outside the desk" }
            p {
                "It lacks or changes " (count(desk.displaced.len() as u64, "decision")) " that you made here, such as "
                (listed(desk.displaced.iter().take(MOST_NAMED), "and"))
                ". A spreadsheet does that if it had the file open from before."
            }
            div.choices { button data-displaced="true" { "Put mine back" } button data-displaced="false" { "Keep the file as it is" } }
        } }
        (needs_a_look(report))
        section {
            h2 { "To upload" }
            @if let Some(upload) = desk.upload { p { code { "gradebook.csv" } " has " (upload) "." } }
            p { code { "feedback.zip" } " has a page for each student, and " code { "marks.csv" } " all scores. They follow every decision." }
            @for warning in desk.warnings { p.notice { (warning) } }
        }
        (report.scores(&opening))
        (report.copies())
        (report.commonest_faults())
    }
}

fn needs_a_look(report: &Report) -> Markup {
    let queue = Vec::from_iter(
        queue(report)
            .into_iter()
            .map(|place| &report.submissions[place]),
    );
    let waiting = Vec::from_iter(queue.iter().filter(|it| is_waiting(report, it)));
    let (routine, troubled): (Vec<_>, Vec<_>) =
        queue.iter().copied().partition(|it| is_routine(report, it));
    html! { section {
        h2 { "Needs a look" }
        @if let Some(first) = queue.first() {
            div.choices {
                button.primary #start data-key="KeyN" data-view=(View::of(&first.owner.name, None).json()) {
                    "Look at " (count(queue.len() as u64, "submission")) " " kbd { "N" }
                }
                @if !waiting.is_empty() {
                    button data-orders=(json(waiting.iter().map(|it| Order::verdict(it, ACCEPTED, Some(Verdict::Pass))))) {
                        "Accept " (count(waiting.len() as u64, "low score"))
                    }
                }
            }
            ul.queue { @for submission in &troubled { li {
                button.name data-view=(View::of(&submission.owner.name, None).json()) { (submission.owner) }
                @match why_waiting(report, submission) {
                    Some(why) => span { b { (report.score(submission).total) " of " (report.score(submission).most) ". " } (why) },
                    None => span { @match &submission.problem {
                        Some(problem) => (problem),
                        None => { "Open: " (open_rows(report, submission).join(", ")) },
                    } },
                }
            } } }
            @if !routine.is_empty() { p { "Only your own rows are open for " (count(routine.len() as u64, "submission")) "." } }
        } @else {
            p { "Nothing is left to look at." }
        }
    } }
}
