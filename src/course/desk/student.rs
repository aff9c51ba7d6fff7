//! The desk's screens of one student: a row's evidence beside the source, and the copy to mend.

use maud::{Markup, html};

use super::View;
use super::look::{alike, is_waiting, next, open_rows, why_waiting};
use super::orders::{Order, Part, json};
use crate::check::Verdict;
use crate::course::report::Report;
use crate::course::report::markup::{edit, finding, sign, sources};
use crate::course::row::{ACCEPTED, ADJUSTMENT, Decision, Row};
use crate::course::submission::Submission;

pub fn screen(report: &Report, place: usize, wanted: &View) -> (View, Markup) {
    let submission = &report.submissions[place];
    let (name, rows) = (&submission.owner.name, &submission.marks);
    let fault = submission.first_fault(&report.assignment);
    let row = (rows
        .iter()
        .find(|row| Some(row.id) == wanted.row.as_deref()))
    .or(fault.filter(|_| is_waiting(report, submission)))
    .or(rows.iter().find(|row| row.is_open()))
    .or(fault)
    .unwrap_or(&rows[0]);
    let is_adjusting = wanted.row.as_deref() == Some(ADJUSTMENT);
    let id = if is_adjusting { ADJUSTMENT } else { row.id };
    let view = View {
        is_mending: wanted.is_mending,
        ..View::of(name, Some(id))
    };
    let after = next(report, place, row.id)
        .map(|(place, row)| View::of(&report.submissions[place].owner.name, row));
    let copies = report.copies_of(submission);

    let markup = html! { div.student {
        div.top {
            h1 #top tabindex="-1" { (submission.owner) }
            p #score { (report.score(submission)) }
            @if !view.is_mending {
                @if let Some(why) = why_waiting(report, submission) {
                    button #accept title=(why) data-key="KeyA" data-orders=(json([Order::verdict(submission, ACCEPTED, Some(Verdict::Pass))])) {
                        "Accept this low score " kbd { "A" }
                    }
                }
                @if !submission.files.is_empty() {
                    button #mend data-key="KeyM" data-view=(View { is_mending: true, ..view.clone() }.json()) { "Mend a copy " kbd { "M" } }
                }
                button #back data-key="KeyB" { "Back " kbd { "B" } }
                button.primary #next data-key="KeyN" data-view=(after.clone().unwrap_or_default().json()) {
                    (if after.is_some() { "Next " } else { "Done " }) kbd { "N" }
                }
            }
        }
        @if view.is_mending {
            (mending(submission, row, &view))
        } @else {
            (rows_to_choose(submission, id))
            div.side {
                @if is_adjusting { (adjustment(submission)) } @else { (deciding(report, submission, row)) }
            }
            div #source tabindex="0" role="region" aria-label="Source" {
                @if !copies.is_empty() { p.notice { "But for comments and spacing, the same as: " (copies.join("; ")) } }
                (edit(submission))
                (sources(submission, &Vec::from_iter(row.found.place.as_ref().filter(|_| !is_adjusting))))
            }
        }
    } };
    (view, markup)
}

fn rows_to_choose(submission: &Submission, shown: &str) -> Markup {
    let ids = Vec::from_iter(
        submission
            .marks
            .iter()
            .map(|row| row.id)
            .chain([ADJUSTMENT]),
    );
    let current = ids.iter().position(|id| *id == shown).unwrap_or(0);
    html! { nav aria-label="Requirements" { @for (place, id) in ids.iter().enumerate() {
        @let key = (place == current + 1).then_some("KeyJ").or((place + 1 == current).then_some("KeyK"));
        button id={ "row-" (id) } aria-current=(place == current) data-key=[key] data-view=(View::of(&submission.owner.name, Some(id)).json()) {
            @match submission.marks.get(place) {
                Some(row) => (sign(row)),
                None => span.sign.decided[submission.adjustment != Decision::default()] aria-hidden="true" { "±" },
            }
            (id)
        }
    } } }
}

fn deciding(report: &Report, submission: &Submission, row: &Row) -> Markup {
    let mut demands = report.assignment.requirements().into_iter();
    let demand = demands
        .find(|it| it.0 == row.id)
        .map(|it| it.1)
        .unwrap_or_default();
    let (open, alike) = (open_rows(report, submission), alike(report, row));
    let everyone = |verdict| {
        json(
            alike
                .iter()
                .map(|&place| Order::verdict(&report.submissions[place], row.id, verdict)),
        )
    };
    let verdicts = [(Verdict::Pass, "Pass", "P"), (Verdict::Fail, "Fail", "F")];
    let is_by_hand = report.assignment.by_hand.contains(&row.id);
    let has_company = row.is_open() && alike.len() > 1;
    html! {
        div #evidence tabindex="0" role="region" aria-label="Evidence" {
            h2 { code { (row.id) } ": " (demand) }
            @if !is_by_hand {
                p.weak { "The checker's verdict: " (row.found.verdict) @if let Some(place) = &row.found.place { ", at " (place) } "." }
                (finding(if row.is_open() { row } else { &row.found }))
            }
        }
        div.choices {
            @for (verdict, word, key) in verdicts {
                button id=(verdict) aria-pressed=(row.decision.verdict == Some(verdict)) data-key={ "Key" (key) }
                    data-orders=(json([Order::verdict(submission, row.id, Some(verdict))])) { (word) " " kbd { (key) } }
            }
            (points(submission, row.id, &row.decision, html! { "Points of " (report.assignment.points_of(row.id)) }))
            button #clear disabled[!row.is_decided()] data-key="KeyX" data-orders=(json([Order::verdict(submission, row.id, None)])) { "Clear " kbd { "X" } }
        }
        @if has_company || row.is_open() && open.len() > 1 && !is_by_hand { div.choices.bulk {
            @if has_company && is_by_hand {
                // The points are those of the field beside it.
                label { span { "All " (alike.len()) " still open get" } input #everyone inputmode="decimal" autocomplete="off" size="4"; }
                button #give data-points="everyone" data-orders=(everyone(None)) { "Give" }
            } @else if has_company {
                @for (verdict, word, _) in verdicts {
                    button id={ (verdict) "-alike" } data-orders=(everyone(Some(verdict))) { (word) " all " (alike.len()) " alike" }
                }
            }
            @if open.len() > 1 && !is_by_hand { @for (verdict, word, key) in verdicts {
                button id={ (verdict) "-open" } data-key={ "ShiftKey" (key) } data-orders=(json(open.iter().map(|id| Order::verdict(submission, id, Some(verdict))))) {
                    (word) " " (open.len()) " open rows " kbd { "⇧" (key) }
                }
            } }
        } }
        (comment(submission, row.id, &row.decision, "Comment for the student"))
    }
}

fn adjustment(submission: &Submission) -> Markup {
    html! {
        div #evidence { h2 { "An adjustment" } p { "Points to add or to take off, such as -2 for late work. The score stays between 0 and full." } }
        div.choices { (points(submission, ADJUSTMENT, &submission.adjustment, html! { "Points" })) }
        (comment(submission, ADJUSTMENT, &submission.adjustment, "Reason, for the student"))
    }
}

fn points(submission: &Submission, id: &str, decision: &Decision, label: Markup) -> Markup {
    html! { label {
        span { (label) " " kbd { "S" } }
        input #points autocomplete="off" size="4" value=[decision.points] data-key="KeyS" data-field=(json([Order::verdict(submission, id, None)]));
    } }
}

fn comment(submission: &Submission, id: &str, decision: &Decision, label: &str) -> Markup {
    let order = Order::new(
        submission,
        id,
        Part::Comment {
            text: String::new(),
            was: String::new(),
        },
    );
    html! { label.wide {
        span { (label) " " kbd { "C" } }
        textarea #comment rows="2" data-key="KeyC" data-field=(json([order])) { (decision.comment) }
    } }
}

fn mending(submission: &Submission, row: &Row, view: &View) -> Markup {
    let back = View {
        is_mending: false,
        ..view.clone()
    }
    .json();
    html! {
        div.side {
            div #evidence tabindex="0" role="region" aria-label="Evidence" {
                h2 { "Mend a copy" }
                p { "The student's own file stays as it is, and the feedback shows your edit. If it did not compile, that stays a fail until you pass it." }
                (finding(&row.found))
            }
            div.choices {
                button.primary #mark data-mend=(submission.fingerprint) data-then=(back) { "Mark it again" }
                button #cancel data-view=(back) { "Cancel" }
            }
        }
        div #copies { @for file in &submission.files { label.wide {
            span { (file.name) }
            // A browser drops a first line break.
            textarea.code spellcheck="false" wrap="off" data-line=[row.found.place.as_ref().filter(|it| it.file == file.name).map(|it| it.line)] { "\n" (file.text) }
        } } }
    }
}
