//! Puts a student's attempts in order, by the dates in their names.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::check::read::pattern;

/// The year, month, day, and the time of day as one number.
pub(super) type Moment = [u32; 4];

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

static FORMS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
    let days = [
        r"(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)",
        r"(?<month>[a-z]{3,})\.? (?<day>\d\d?),? (?<year>\d{4})",
        r"(?<day>\d\d?)\.? (?<month>[a-z]{3,})[.,]? (?<year>\d{4})",
    ];
    let time = r"(?<hour>\d\d?)[-_h.]?(?<minute>\d\d)(-(?<second>\d\d))?(\W?(?<half>[ap])\.?m\.?)?";
    days.map(|day| pattern(&format!("^{day}[ -]{time}$")))
});

/// Reads `2026-09-24-21-26-00`, `Sep 24, 2026 926 PM` and `24 September 2026 2126`.
pub(super) fn moment(date: &str) -> Option<Moment> {
    let date = date.to_lowercase();
    let parts = FORMS.iter().find_map(|form| form.captures(&date))?;
    let number = |name| parts.name(name)?.as_str().parse::<u32>().ok();
    let by_name = || {
        (1..)
            .zip(MONTHS)
            .find(|(_, name)| name.starts_with(&parts["month"]))
    };
    let month = number("month").or_else(|| Some(by_name()?.0))?;
    let hour = match parts.name("half").map(|half| half.as_str()) {
        Some("a") => number("hour")? % 12,
        Some(_) => number("hour")? % 12 + 12,
        None => number("hour")?,
    };
    let seconds = (hour * 60 + number("minute")?) * 60 + number("second").unwrap_or(0);
    Some([number("year")?, month, number("day")?, seconds])
}
