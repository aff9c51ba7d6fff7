//! What the teacher's report and a student's feedback page share. Each is one file that makes no request.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use similar::{Algorithm, ChangeTag, capture_diff_slices};

use super::NOT_JUDGED;
use crate::app::palette::{DARK, LIGHT};
use crate::check::Mark;
use crate::check::run::Place;
use crate::course::row::{Decision, Row};
use crate::course::submission::Submission;
use crate::wording::printable;

const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

pub fn document(title: &str, own_style: &str, content: Markup) -> String {
    let colours = format!(
        ":root{{{}}}@media screen and (prefers-color-scheme:dark){{:root{{color-scheme:dark;{}}}}}",
        LIGHT.css(),
        DARK.css()
    );
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (title) }
                style { (PreEscaped(colours)) (PreEscaped(include_str!("assets/shared.css"))) (PreEscaped(own_style)) }
            }
            body {
                (content)
                footer.weak { "Marked with oddsbox check. " (NOT_JUDGED) }
            }
        }
    };
    page.into_string()
}

pub fn sign(row: &Row) -> Markup {
    let (word, sign) = match row.has_part_credit() {
        true => ("part".to_owned(), "½"),
        false => (row.verdict.to_string(), row.verdict.sign()),
    };
    let decided = if row.decision == Decision::default() {
        ""
    } else {
        " decided"
    };
    html! { span class={ "sign " (word) (decided) } role="img" aria-label=(word) { (sign) } }
}

/// The lines that the teacher changed before it was marked, if any.
pub fn edit(submission: &Submission) -> Markup {
    let originals = submission.unmended.iter().flat_map(|it| &it.files);
    html! { @for (old, new) in originals.zip(&submission.files).filter(|(old, new)| old.lines().ne(new.lines())) {
        @let [old_lines, new_lines] = [old, new].map(|file| Vec::from_iter(file.lines()));
        p.notice { "The teacher edited a copy of " (new.name) ", and that was marked:" }
        @let steps = capture_diff_slices(Algorithm::Myers, &old_lines, &new_lines);
        pre { @for change in steps.iter().flat_map(|step| step.iter_changes(&old_lines, &new_lines)) {
            @let line = printable(change.value().trim());
            @match change.tag() {
                ChangeTag::Delete => del { "− " (line) "\n" },
                ChangeTag::Insert => ins { "+ " (line) "\n" },
                ChangeTag::Equal => {},
            }
        } }
    } }
}

/// What stands between backticks is code.
pub fn prose(text: &str) -> Markup {
    html! { @for (place, part) in text.split('`').enumerate() { @if place % 2 == 1 { code { (part) } } @else { (part) } } }
}

/// What is wrong, and the run that shows it.
pub fn finding(mark: &Mark) -> Markup {
    html! {
        @if !mark.message.is_empty() { p { (prose(&mark.message)) } }
        @if !mark.evidence.is_empty() { pre { (mark.evidence) } }
    }
}

/// The id of that line in [`sources`].
pub fn anchor(submission: &Submission, place: &Place) -> Option<String> {
    let mut files = submission.files.iter();
    let file = files.position(|file| file.name == place.file)?;
    Some(format!("line-{file}-{}", place.line))
}

/// The student's files, in which the line of each of the `places` has an anchor.
pub fn sources(submission: &Submission, places: &[&Place]) -> Markup {
    html! {
        @for line in submission.choice() { p.weak { (line) "." } }
        @for note in &submission.notes { p.weak { "Note: " (prose(note)) } }
        @for file in &submission.files {
            h3 { (file.name) }
            ol.source translate="no" { @for (number, line) in (1..).zip(file.lines()) {
                @let place = places.iter().find(|place| place.line == number && place.file == file.name);
                li id=[place.and_then(|place| anchor(submission, place))] { (printable(&line.replace('\t', "    "))) }
            } }
        }
    }
}
