//! What a mistyped word was meant to be.

use crate::wording::listed;

/// Empty if nothing is `known`.
pub fn nearest<'k>(written: &str, known: impl IntoIterator<Item = &'k str>) -> &'k str {
    let written = written.to_lowercase();
    let likeness =
        |known: &&str| (strsim::jaro_winkler(&written, &known.to_lowercase()) * 1000.0) as u32;
    known.into_iter().max_by_key(likeness).unwrap_or_default()
}

/// What is left of `text` without its letter case and its kinds of space.
pub fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(str::to_lowercase).collect()
}

/// The one word that was written, in any letter case. The error is the nearest.
pub fn known<'k>(written: &str, all: &[&'k str]) -> Result<&'k str, &'k str> {
    if let Some(word) = all.iter().find(|word| **word == written) {
        return Ok(word);
    }
    let wanted = words(written);
    let mut alike = all.iter().filter(|word| words(word) == wanted);
    match (alike.next(), alike.next()) {
        (Some(word), None) => Ok(word),
        _ => Err(nearest(written, all.iter().copied())),
    }
}

/// The complaint about a `written` word that is none of `all`. `what` names their kind.
pub fn unknown(what: &str, written: &str, all: &[&str]) -> String {
    let (nearest, all) = (nearest(written, all.iter().copied()), listed(all, "and"));
    format!("there is no {what} '{written:.80}'. Did you mean '{nearest}'? There are {all}")
}
