//! A first course's classic slips. Where the source has one that explains a finding, the finding names it.

use super::examiner::Examiner;
use super::finding::{Finding, Judged, fail};
use super::places;
use super::reading::mentions;
use super::run::{Place, Question, Sight, Source};
use super::transcript::Excerpt;

/// How many lines from a question its answer is looked for.
const NEAR: u64 = 8;

fn explained(finding: Finding, place: Option<&Place>, slip: &str) -> Finding {
    match place {
        Some(place) => Finding {
            message: format!("{} {slip}", finding.message),
            ..finding.at(place)
        },
        None => finding,
    }
}

fn nearest<'a>(source: &'a Source, kind: Sight, to: &Place) -> Option<&'a Place> {
    source
        .places_of(kind)
        .min_by_key(|place| distance(place, to))
}

fn distance(place: &Place, to: &Place) -> u64 {
    place.line.abs_diff(to.line) + if place.file == to.file { 0 } else { 1000 }
}

/// For an answer, read at `asked`, that had no effect.
pub fn compared_strings(finding: Finding, source: &Source, asked: &Place) -> Finding {
    let slip = "`==` asks whether two strings are the same object, and a typed one never is. Use `equals`.";
    explained(
        finding.at(asked),
        nearest(source, Sight::ComparesStrings, asked),
        slip,
    )
}

/// For a question, printed at `prompt`, that did not wait for its answer.
pub fn leftover_line_end(finding: Finding, source: &Source, prompt: &Place) -> Finding {
    let slip = "`nextInt` leaves the end of its line behind, and this `nextLine` reads that. Call `nextLine` once more before it.";
    let reading =
        nearest(source, Sight::ReadsLine, prompt).filter(|place| distance(place, prompt) <= NEAR);
    explained(
        finding,
        reading.filter(|_| source.has(Sight::ReadsWord)),
        slip,
    )
}

/// For a program that ends, or starts anew, with this `ending` of a game that went `how`.
pub fn never_asks_again(ending: &Excerpt, how: &str, examiner: &Examiner) -> Finding {
    let asks = |row: &Excerpt| {
        let question = Question {
            prompt: row.to_string(),
            ..Question::default()
        };
        (question.asks_again() || question.offers_yes_and_no())
            && (row.contains(['?', '/', ':']) || mentions(row, "want would yes type enter"))
    };
    let Some(row) = ending.rows().into_iter().rfind(asks) else {
        return ending.shows_that(fail(format!(
            "After a {how} game it never asks whether to play again."
        )));
    };
    let finding = fail(format!(
        "After a {how} game it asks whether to play again, but does not wait for the answer."
    ))
    .at(row
        .run
        .excerpt(row.range.start..row.range.start + row.len() - row.trim_start().len() + 1));
    ending.shows_that(match places::find(&finding.spot, examiner) {
        Some(prompt) => leftover_line_end(finding, examiner.source, &prompt),
        None => finding,
    })
}

/// For a file that lacks what was written to it.
pub fn unclosed_writer(finding: Finding, source: &Source) -> Finding {
    let slip = "The writer is never closed, so what it holds never reaches the file. Call `close` before you read it.";
    explained(
        finding,
        source
            .places_of(Sight::Writes)
            .next()
            .filter(|_| !source.has(Sight::Closes)),
        slip,
    )
}

/// What to say of `text`, if it holds an array that was printed as such.
pub fn printed_array(text: &str) -> Option<&'static str> {
    (text.contains("[I@") || text.contains(";@…")).then_some(
        "`[I@…` is how Java prints an array: by its address. Print its elements in a loop.",
    )
}

pub fn has_fresh_seed(source: &Source) -> Judged {
    match source
        .places_of(Sight::FixedSeed)
        .next()
        .filter(|_| !source.has(Sight::FreshSeed))
    {
        Some(place) => Err(fail(
            "A fixed seed gives the same numbers every time the program runs. Use `new Random()`.",
        )
        .at(place)),
        None => Ok(()),
    }
}

/// What is worth mending, but costs no points.
pub fn notes(source: &Source) -> Vec<String> {
    let path = "Only its author's computer has this path. A bare file name works on all.";
    let seed = "A fixed seed gives the same numbers every time.";
    let first = |kind, note| {
        source
            .places_of(kind)
            .next()
            .map(|place| format!("{place}: {note}"))
    };
    let seed = first(Sight::FixedSeed, seed).filter(|_| has_fresh_seed(source).is_ok());
    first(Sight::OwnPath, path)
        .into_iter()
        .chain(seed)
        .collect()
}
