//! Whose each file of a class's download is, by the names that course sites give.

use std::collections::BTreeMap;

use super::reading::pattern;

/// Each has the student's name, and an id that tells namesakes apart.
const LAYOUTS: [&str; 3] = [
    // Moodle
    r"^(?<name>.+?)_(?<id>\d+)_assignsubmission_",
    // Blackboard
    r"^.+?_(?<name>[^_]+)_attempt_(?<attempt>\d{4}(-\d\d){5})",
    // Canvas
    r"^(?<name>.+?)(_LATE|_late)?_(?<id>\d+)_\d{3,}_.",
];

pub fn is_java(path: &str) -> bool {
    path.to_lowercase().ends_with(".java") && !path.ends_with("-info.java")
}

pub fn is_zip(path: &str) -> bool {
    path.to_lowercase().ends_with(".zip")
}

/// What an archiver, a system or an editor has added.
pub fn is_clutter(path: &str) -> bool {
    let is_added = |part: &str| {
        part.starts_with('.') && part != ".." && part != "."
            || ["__MACOSX", "Thumbs.db", "desktop.ini", "index.html"].contains(&part)
    };
    path.split('/').any(is_added)
}

/// Each student's name, sorted, with the places of their files among the `paths`. A folder's path
/// ends with `/`.
pub fn students(paths: &[String]) -> Vec<(String, Vec<usize>)> {
    let layouts = LAYOUTS.map(pattern);
    let mut kept: Vec<(usize, &str)> = paths
        .iter()
        .map(String::as_str)
        .enumerate()
        .filter(|(_, path)| !is_clutter(path))
        .collect();
    // Zipping a folder puts one more around all the students.
    while let Some((top, _)) = kept.first().and_then(|(_, path)| path.split_once('/'))
        && !layouts.iter().any(|layout| layout.is_match(top))
        && kept
            .iter()
            .all(|(_, path)| path.split_once('/').is_some_and(|(first, _)| first == top))
        && kept.iter().any(|(_, path)| {
            is_zip(path)
                || path.matches('/').count() > 1 && !path.contains("/src/")
                || layouts
                    .iter()
                    .any(|layout| layout.is_match(&path[top.len() + 1..]))
        })
    {
        kept = kept
            .into_iter()
            .map(|(place, path)| (place, &path[top.len() + 1..]))
            .filter(|(_, path)| !path.is_empty())
            .collect();
    }

    // By name and id, and then by attempt.
    let mut found = BTreeMap::<(String, &str, &str), BTreeMap<&str, Vec<usize>>>::new();
    for (place, path) in kept {
        let (top, is_folder) = path
            .split_once('/')
            .map_or((path, false), |(top, _)| (top, true));
        let parts = layouts.iter().find_map(|layout| layout.captures(top));
        let part = |name| {
            parts
                .as_ref()
                .and_then(|parts| parts.name(name))
                .map(|part| part.as_str())
        };
        let own_name = top
            .rsplit_once('.')
            .filter(|_| !is_folder)
            .map_or(top, |(stem, _)| stem);
        let name = part("name").unwrap_or(own_name);
        let attempts = found
            .entry((name.to_lowercase(), name, part("id").unwrap_or_default()))
            .or_default();
        attempts
            .entry(part("attempt").unwrap_or_default())
            .or_default()
            .push(place);
    }
    let namesakes = |name: &str| found.keys().filter(|key| key.1 == name).count();
    let student =
        |((_, name, id), attempts): (&(String, &str, &str), &BTreeMap<&str, Vec<usize>>)| {
            let name = if namesakes(name) > 1 {
                format!("{name} ({id})")
            } else {
                (*name).to_owned()
            };
            (name, attempts.values().last().cloned().unwrap_or_default())
        };
    found.iter().map(student).collect()
}
