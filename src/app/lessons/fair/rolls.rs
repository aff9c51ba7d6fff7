//! Rolls and counts, as people write them down.

use super::MOST_ROLLS;
use crate::app::numbers;
use crate::wording::{plain_line_ends, printable};

/// The words of a `line`. A dash or a dot beside a digit may be part of a number that is no roll.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|sign: char| !sign.is_alphanumeric() && !"-.".contains(sign));
    let words =
        words.flat_map(|word| word.split(move |sign| sign == '-' && !word.starts_with('-')));
    words
        .map(|word| word.trim_end_matches('.'))
        .filter(|word| !word.is_empty() && *word != "-")
}

/// How often each of the `sides` is among the rolls. A first line without a digit is a heading.
pub fn count(text: &str, sides: usize) -> Result<Vec<u64>, String> {
    let (mut counts, mut rolls) = (vec![0; sides], 0);
    let text = plain_line_ends(text);
    let lines = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty());
    let is_heading =
        |place, line: &str| place == 0 && !line.contains(|sign: char| sign.is_ascii_digit());
    for (_, (number, line)) in lines
        .enumerate()
        .filter(|(place, (_, line))| !is_heading(*place, line))
    {
        for word in words(line) {
            rolls += 1;
            let face = word
                .parse::<usize>()
                .ok()
                .filter(|face| (1..=sides).contains(face));
            let face = face.ok_or_else(|| {
                printable(&format!(
                    "line {number}, roll {rolls}: a die with {sides} sides has no '{word:.20}'. Correct it, or give the die's sides"
                ))
            })?;
            counts[face - 1] += 1;
        }
    }
    Ok(counts)
}

/// `5,8,9`, one for each face.
pub fn counts(text: &str) -> Result<Vec<u64>, String> {
    let read = |word: &str| {
        numbers::in_range(word, 0..=MOST_ROLLS).map_err(|fix| format!("for each face, {fix}"))
    };
    let text = text.trim().trim_end_matches([',', ';']);
    match text.contains([',', ';']) {
        true => text.split([',', ';']).map(str::trim).map(read).collect(),
        false => text.split_whitespace().map(read).collect(),
    }
}
