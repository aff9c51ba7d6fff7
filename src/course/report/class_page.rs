//! The teacher's report: the marks as a table, and a desk at which she decides what needs a look.

use maud::{Markup, PreEscaped, html};
use serde_json::{Value, json};

use super::Report;
use super::markup::{anchor, document, finding, sign, sources};
use crate::app::rows::FORMULA_SIGNS;
use crate::check::Verdict;
use crate::course::decisions::COLUMNS;
use crate::course::row::Row;
use crate::course::submission::Submission;
use crate::wording::count;

const SCRIPT: [&str; 4] = [
    include_str!("assets/marks.js"),
    include_str!("assets/overview.js"),
    include_str!("assets/desk.js"),
    "start();",
];

impl Report {
    /// The `warnings` are those of the run, which the terminal soon forgets.
    pub fn html(&self, warnings: &[String]) -> String {
        let submissions = count(self.submissions.len() as u64, "submission");
        let late = self
            .submissions
            .iter()
            .filter(|it| it.owner.is_late)
            .count();
        let title = self.assignment.title();
        let content = html! {
            header {
                b.brand { "oddsbox" }
                p #status role="status" {}
                button #save { "Save decisions.csv" }
            }
            main data-class=(self.for_script()) {
                h1 { (title) }
                p.weak { (self.assignment.handout.rules_in_words()) ". " (submissions) @if late > 0 { ", " (late) " late" } "." }
                @if let Some(walls) = &self.walls { p.weak { (walls) } }
                noscript { p.notice { "To open the evidence and to decide, this page needs JavaScript." } }
                section #look {
                    h2 { "Needs a look" }
                    p #none-open hidden { "Nothing is open." }
                    button.primary #start hidden {}
                    ul #queue {}
                }
                @if !warnings.is_empty() {
                    section { h2 { "Warnings of this run" } @for warning in warnings { p.notice { (warning) } } }
                }
                section {
                    h2 { "Scores" }
                    p.key {
                        @for verdict in Verdict::ALL { span { span class={ "sign " (verdict) } { (verdict.sign()) } " " (verdict) } }
                        span { span.sign.pass.decided { "✓" } " your decision or comment" }
                    }
                    p.weak.on-screen { "Only a pass earns points. Press a name or a cell for the evidence, and to overrule it." }
                    div.scrolls { (self.table()) }
                }
                (self.commonest_faults())
                section #decided hidden { h2 { "Your decisions" } ul {} }
            }
            (self.desk())
            @for submission in &self.submissions { (work(submission)) }
            script { @for part in SCRIPT { (PreEscaped(part)) } }
        };
        document(
            &format!("{title}: {submissions}"),
            include_str!("assets/class.css"),
            content,
        )
    }

    fn table(&self) -> Markup {
        html! { table {
            thead { tr {
                th scope="col" { "Name" }
                th scope="col" { "Score" }
                th scope="col" { "Open" }
                @for (id, demand) in self.assignment.requirements() { th.slanted scope="col" title=(demand) { span { (id) } } }
            } }
            tbody { @for submission in &self.submissions { tr {
                th scope="row" { button.name { (submission.owner) } }
                @let score = self.score(submission);
                td { (score.total) " of " (score.most) }
                td { (score.open) }
                @for mark in &submission.marks { td { (sign(mark)) } }
            } } }
        } }
    }

    fn commonest_faults(&self) -> Markup {
        let (faults, total) = (self.faults(), self.submissions.len());
        html! { @if !faults.is_empty() { section {
            h2 { "The commonest faults" }
            @for (id, demand, failed) in faults {
                p.fault { meter value=(failed) max=(total) aria-hidden="true" {} b { (failed) } span { code { (id) } ": " (demand) } }
            }
        } } }
    }

    fn desk(&self) -> Markup {
        html! { dialog aria-labelledby="student" {
            div.top { h2 #student tabindex="-1" {} p #score role="status" {} button #close { "Close " kbd { "Esc" } } }
            div.side {
                nav aria-label="Requirements" { @for (id, _) in self.assignment.requirements() { button { span.sign {} (id) } } }
                div #evidence tabindex="0" role="region" aria-label="Evidence" { h3 #demand {} div #finding {} }
                div.choices {
                    button #pass { "Pass " kbd { "P" } }
                    button #fail { "Fail " kbd { "F" } }
                    button #undo { "Undo " kbd { "U" } }
                }
                div.choices {
                    button #pass-all { "Pass all open " kbd { "⇧P" } }
                    button #fail-all { "Fail all open " kbd { "⇧F" } }
                }
                label { span { "Comment for the student " kbd { "C" } } textarea #comment rows="2" {} }
                div.choices {
                    button #back { "Back " kbd { "B" } }
                    button.primary #next { span {} " " kbd { "N" } }
                }
            }
            div #source tabindex="0" role="region" aria-label="Source" {}
        } }
    }

    /// Points are in thousandths, so that they add up as in a score.
    fn for_script(&self) -> Value {
        let assignment = &self.assignment;
        let requirement = |(id, demand)| {
            json!({
                "id": id, "demand": demand, "mustPass": assignment.must_pass.contains(&id),
                "points": (assignment.points_of(id).number() * 1000.0).round(),
            })
        };
        let mark = |mark: &Row| {
            let found = &mark.found;
            json!({
                "found": found.verdict, "blockedBy": found.blocked_by,
                "marked": {"verdict": mark.decision.verdict, "comment": mark.decision.comment},
            })
        };
        let student = |submission: &Submission| {
            json!({
                "name": submission.owner.name, "fingerprint": submission.fingerprint,
                "marks": Value::from_iter(submission.marks.iter().map(mark)),
            })
        };
        json!({
            "assignment": [assignment.game().name(), assignment.title()],
            "requirements": Value::from_iter(assignment.requirements().into_iter().map(requirement)),
            "students": Value::from_iter(self.submissions.iter().map(student)),
            "signs": Value::from_iter(Verdict::ALL.map(|verdict| (verdict.to_string(), verdict.sign()))),
            "columns": COLUMNS, "formulaSigns": FORMULA_SIGNS,
        })
    }
}

/// In a template, which costs the browser little until the desk shows it.
fn work(submission: &Submission) -> Markup {
    let found = Vec::from_iter(submission.marks.iter().map(|mark| &mark.found));
    let places = Vec::from_iter(found.iter().filter_map(|mark| mark.place.as_ref()));
    html! { template {
        @for mark in found {
            div.finding data-line=[mark.place.as_ref().and_then(|place| anchor(submission, place))] {
                p.weak { "The checker's verdict: " (mark.verdict) @if let Some(place) = &mark.place { ", at " (place) } "." }
                (finding(mark))
            }
        }
        div.work { (sources(submission, &places)) }
    } }
}
