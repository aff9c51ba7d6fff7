//! The report: one page for the record. The desk shows its parts too.

use std::collections::BTreeMap;

use maud::{Markup, PreEscaped, html};
use serde_json::json;

use super::Report;
use super::markup::{document, sign};
use crate::app::rows::FORMULA_SIGNS;
use crate::check::Verdict;
use crate::course::decisions::COLUMNS;
use crate::course::submission::Submission;
use crate::wording::count;

/// The desk's view of a student, and of one row, if the page is the desk's.
type Opening<'a> = &'a dyn Fn(&str, Option<&str>) -> Option<String>;

impl Report {
    /// The `warnings` are those of the run, which the terminal soon forgets.
    pub fn html(&self, warnings: &[String]) -> String {
        let assignment = &self.assignment;
        let stored_for = json!({
            "assignment": [assignment.game().name(), assignment.title()], "columns": COLUMNS, "formulaSigns": FORMULA_SIGNS,
        });
        let content = html! {
            main.feedback {
                (self.heading())
                p.weak { "This page is for the record. To decide, run " code { "oddsbox desk" } " on the folder of " code { "check --out" } "." }
                section #rescue hidden data-for=(stored_for) {
                    h2 { "This browser holds decisions" }
                    p { "An earlier oddsbox kept them here. " a download="browser-decisions.csv" { "Save them as a file" } ", and give it to " code { "check --decisions" } "." }
                }
                @if !warnings.is_empty() { section { h2 { "Warnings" } @for warning in warnings { p.notice { (warning) } } } }
                (self.scores(&|_, _| None))
                (self.copies())
                (self.commonest_faults())
                section {
                    h2 { "The evidence" }
                    @for submission in &self.submissions { details {
                        summary { (submission.owner) ": " (self.score(submission)) }
                        (self.evidence(submission))
                    } }
                }
            }
            script { (PreEscaped(include_str!("assets/rescue.js"))) }
        };
        let title = format!(
            "{}: {}",
            assignment.title(),
            count(self.submissions.len() as u64, "submission")
        );
        document(&title, include_str!("assets/class.css"), content)
    }

    pub(crate) fn heading(&self) -> Markup {
        let late = self
            .submissions
            .iter()
            .filter(|it| it.owner.is_late)
            .count();
        html! {
            h1 #top tabindex="-1" { (self.assignment.title()) }
            p.weak {
                (self.assignment.handout.rules_in_words()) ". " (count(self.submissions.len() as u64, "submission"))
                @if late > 0 { ", " (late) " late" } ". " (self.walls.as_deref().unwrap_or_default())
            }
        }
    }

    pub(crate) fn scores(&self, opening: Opening) -> Markup {
        html! { section {
            h2 { "Scores" }
            p.key {
                @for verdict in Verdict::ALL { span { span class={ "sign " (verdict) } { (verdict.sign()) } " " (verdict) } }
                span { span.sign.pass.decided { "✓" } " your decision or comment" }
            }
            div.scrolls tabindex="0" role="region" aria-label="Table of scores" { table {
                thead { tr {
                    @for heading in ["Name", "Score", "Open"] { th scope="col" { (heading) } }
                    @for (id, demand) in self.assignment.requirements() { th.slanted scope="col" title=(demand) { span { (id) } } }
                } }
                tbody { @for submission in &self.submissions { tr {
                    @let (name, score) = (&submission.owner.name, self.score(submission));
                    th scope="row" { @match opening(name, None) {
                        Some(view) => button.name data-view=(view) { (submission.owner) },
                        None => (submission.owner),
                    } }
                    td { (score.total) " of " (score.most) }
                    td { @if score.open.number() > 0.0 { (score.open) } }
                    @for row in &submission.marks { td data-view=[opening(name, Some(row.id))] { (sign(row)) } }
                } } }
            } }
        } }
    }

    /// The names of those whose programs differ from this one only in comments and spacing.
    pub fn copies_of(&self, submission: &Submission) -> Vec<&str> {
        let is_copy = |other: &&Submission| {
            other.shape.is_some()
                && other.shape == submission.shape
                && other.owner.name != submission.owner.name
        };
        self.submissions
            .iter()
            .filter(is_copy)
            .map(|it| &*it.owner.name)
            .collect()
    }

    pub(crate) fn copies(&self) -> Markup {
        let mut alike = BTreeMap::<_, Vec<_>>::new();
        for submission in self.submissions.iter().filter(|it| it.shape.is_some()) {
            alike
                .entry(submission.shape)
                .or_default()
                .push(&*submission.owner.name);
        }
        let mut groups = Vec::from_iter(alike.into_values().filter(|names| names.len() > 1));
        groups.sort();
        html! { @if !groups.is_empty() { section {
            h2 { "The same but for comments and spacing" }
            @for names in groups { p { (names.join("; ")) } }
        } } }
    }

    pub(crate) fn commonest_faults(&self) -> Markup {
        let (faults, total) = (self.faults(), self.submissions.len());
        html! { @if !faults.is_empty() { section {
            h2 { "The commonest faults" }
            @for (id, demand, failed) in faults {
                p.fault { meter value=(failed) max=(total) aria-hidden="true" {} b { (failed) } span { code { (id) } ": " (demand) } }
            }
        } } }
    }
}
