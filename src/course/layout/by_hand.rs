//! A class that a teacher put together: a folder, an archive or a file for each student.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::names::{is_nameless, personal_parts};
use super::{Entry, Student, clash, is_java, sites, works};
use crate::check::read::pattern;

/// What a browser adds to a second download, and what an unknown site puts after a name and an id.
static ADDITION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r" ?\(\d\d?\)$|(?<kept>^[^_]+ [^_\d]+_\d+)_.*"));
static TEACHERS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)^(readme|rubric|marks|grades|instructions|assignment)\b|\.(csv|xlsx?|ods|md|html|json|toml)$",
    )
});
static WHOLE_CLASS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)^((section|period|block|class)[ _-]?(\d+|[a-h])?|submissions\b.*|gradebook_.*)$")
});

const FIX: &str = "give each student one folder, named after them, side by side";

/// Puts what is nobody's among the `strays`.
pub(super) fn students<'a>(
    level: Vec<Entry<'a>>,
    strays: &mut Vec<Entry<'a>>,
) -> Result<Vec<Student>, String> {
    refuse_doubts(&works(&level))?;
    let (works, papers): (Vec<_>, Vec<_>) = level.into_iter().partition(Entry::is_work);
    let student = |entry: &Entry| Student {
        name: stem(entry).to_owned(),
        files: entry.files(""),
        ..Student::default()
    };
    let mut students: Vec<Student> = works.iter().map(student).collect();
    for paper in papers {
        let is_author = |student: &&mut Student| {
            [stem(&paper).to_lowercase(), owner(&paper)].contains(&student.name.to_lowercase())
        };
        match students.iter_mut().find(is_author) {
            Some(author) => author.files.extend(paper.files("")),
            None if TEACHERS.is_match(paper.name) || is_nameless(stem(&paper)) => {
                strays.push(paper)
            }
            None => students.push(student(&paper)),
        }
    }
    Ok(students)
}

fn refuse_doubts(works: &[&Entry]) -> Result<(), String> {
    if works.iter().any(|work| work.name == "src") {
        return Err(format!(
            "the folder src looks like one student's project: leave --class out, or {FIX}"
        ));
    }
    if let Some(work) = works.iter().find(|work| holds_a_class(work)) {
        return Err(format!(
            "{} seems to hold several students: give it to --class by itself, or {FIX}",
            work.name
        ));
    }
    let all = || works.iter().copied();
    match clash(all(), owner).or_else(|| clash(all(), |work| stem(work).to_lowercase())) {
        Some((one, other)) => Err(format!(
            "{} and {} may be one student's or two students': {FIX}",
            one.name, other.name
        )),
        None => Ok(()),
    }
}

fn holds_a_class(work: &Entry) -> bool {
    WHOLE_CLASS.is_match(stem(work)) && !is_java(work.name) || sites::names_several(&work.inside())
}

/// Whether what is `inside` the only `folder` is a class, and not the work of a class of one.
pub(super) fn are_students(folder: &str, inside: &[Entry]) -> Result<bool, String> {
    let (nameless, named): (Vec<_>, Vec<_>) = works(inside)
        .into_iter()
        .partition(|work| is_nameless(stem(work)));
    let may_be_a_java_class =
        |work: &&Entry| is_java(work.name) && work.name.starts_with(char::is_uppercase);
    match (&nameless[..], &named[..]) {
        // A folder such as `lab7` may be one more wrapper.
        ([only], []) if only.is_folder && only.name != "src" => {
            let inside = only.inside();
            Ok(sites::site_of(&inside).is_some() || are_students(only.name, &inside)?)
        }
        ([] | [_], []) => Ok(false),
        (_, [])
            if nameless
                .iter()
                .any(|work| is_java(work.name) || work.name == "src") =>
        {
            Ok(false)
        }
        _ if WHOLE_CLASS.is_match(folder) => Ok(true),
        ([], [only]) => Ok(!may_be_a_java_class(only)),
        ([], _) if !named.iter().all(may_be_a_java_class) => Ok(true),
        _ => Err(format!(
            "{folder} may hold one student's program or a whole class: leave --class out, or {FIX}"
        )),
    }
}

fn stem<'a>(entry: &Entry<'a>) -> &'a str {
    match entry.name.rsplit_once('.') {
        Some((stem, _)) if !entry.is_folder => stem.strip_suffix(".tar").unwrap_or(stem),
        _ => entry.name,
    }
}

/// What two entries of one student would have in common: `ada` for `Ada (1).zip`, `Dice_ada.java`
/// and `ada_Cup.java`.
fn owner(entry: &Entry) -> String {
    let name = ADDITION.replace(stem(entry), "$kept");
    let mut parts = personal_parts(&name);
    let first = parts.next();
    let may_name_a_class = |part: &str| is_java(entry.name) && part.starts_with(char::is_uppercase);
    let parts = first
        .into_iter()
        .chain(parts.take_while(|part| !may_name_a_class(part)));
    Vec::from_iter(parts).join("_").to_lowercase()
}
