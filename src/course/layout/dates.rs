//! Puts a student's attempts in order, by the dates in their names.

use jiff::civil::DateTime;

/// After [`moment`] has taken the commas out.
const FORMS: [&str; 5] = [
    "%Y-%m-%d-%H-%M-%S",
    "%b %d %Y %I%M %p",
    "%b %d %Y %H%M",
    "%d %b %Y %I%M %p",
    "%d %b %Y %H%M",
];

/// Reads `2026-09-24-21-26-00`, `Sep 24, 2026 926 PM` and `24 September 2026 2126`.
pub(super) fn moment(date: &str) -> Option<DateTime> {
    let plain = |word: &str| match word.starts_with(char::is_alphabetic) {
        true => format!("{word:.3}"),
        // Otherwise 926 would be read as hour 92.
        false if word.len() == 3 => format!("0{word}"),
        false => word.to_owned(),
    };
    let date = Vec::from_iter(date.replace([',', '.'], "").split_whitespace().map(plain)).join(" ");
    FORMS
        .iter()
        .find_map(|form| DateTime::strptime(form, &date).ok())
}
