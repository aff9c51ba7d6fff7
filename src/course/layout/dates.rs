//! Puts a student's attempts in order, by the dates in their names.

use std::sync::LazyLock;

use jiff::civil::DateTime;
use regex_lite::Regex;

use crate::check::read::pattern;

/// A number, or a word in any script: an unknown word may mean "afternoon", so it must not be skipped.
static PART: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d+|[^\d[:punct:]]+"));

// jiff lets a space stand for none as well, so `%H %M` also reads 2126.
const DAYS: [&str; 3] = ["%Y %m %d", "%b %d %Y", "%d %b %Y"];
const TIMES: [&str; 4] = ["%H %M", "%H %M %S", "%I %M %p", "%I %M %S %p"];

/// Reads `2026-09-24-21-26-00`, `Sep 24, 2026 926 PM`, `24 September 2026 21h26` and the like.
pub(super) fn moment(date: &str) -> Option<DateTime> {
    let plain = |part: &str| match part.starts_with(char::is_alphabetic) {
        true => format!("{part:.3}"),
        // Otherwise 926 would be read as hour 92.
        false if part.len() == 3 => format!("0{part}"),
        false => part.to_owned(),
    };
    let date = date.replace(".m.", "m").replace(".M.", "M");
    let parts = date
        .split_whitespace()
        .flat_map(|word| PART.find_iter(word))
        .map(|part| part.as_str())
        .filter(|&part| part != "h");
    let date = Vec::from_iter(parts.map(plain)).join(" ");
    DAYS.iter()
        .flat_map(|day| TIMES.map(|time| format!("{day} {time}")))
        .find_map(|form| DateTime::strptime(form, &date).ok())
}
