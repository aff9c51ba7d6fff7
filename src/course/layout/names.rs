//! Tells a person's name from a program's.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::check::read::pattern;

/// A word that names a program, a part of a project or a version, and so no person.
static NO_PERSON: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)^((main|app|die|dice|guess|guessing|random|game|player|program|driver|test|lab|hw",
        r"|homework|assignment|project|work|src|bin|out|lib|build|target|nbproject|model|view",
        r"|copy|backup|old|new|final|late|resubmit|resubmission)+ ?\d*|v\d+|)$",
    ))
});

/// The parts of a name that may be a person's.
pub(super) fn personal_parts(name: &str) -> impl Iterator<Item = &str> {
    let parts = name.split(['_', '-']).map(str::trim);
    parts.filter(|part| !NO_PERSON.is_match(part))
}

pub(super) fn is_nameless(name: &str) -> bool {
    personal_parts(name).next().is_none()
}
