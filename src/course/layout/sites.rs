//! A download from a course site, which writes whose each file is at the start of its name.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex_lite::Regex;

use super::names::is_nameless;
use super::{Entry, Student, clash, dates, may_be_a_group};
use crate::check::read::pattern;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Site {
    Canvas,
    Blackboard,
    Brightspace,
    Moodle,
}
use Site::{Blackboard, Brightspace, Canvas, Moodle};

/// From the loosest to the strictest, since the later one wins a tie.
static FORMS: LazyLock<[(Site, Regex); 5]> = LazyLock::new(|| {
    let upload = r"_((?<upload>\d{3,})_(?<file>.+)|(text|link)\.html)$";
    // Its words and their order vary with the language, but it has a year, then a time, and no ` -`.
    let date = r"(?<date>([^ -]\S* )*\S*\d{4}\S*( [^ -]\S*)+)";
    [
        (
            Canvas,
            pattern(&format!(
                r"^(?<late>LATE_)?(?<name>anon_(?<id>[[:alnum:]]{{5}})){upload}"
            )),
        ),
        (
            Canvas,
            pattern(&format!(
                r"^(?<name>.+?)(?<late>_LATE|_late)?_(?<id>\d+){upload}"
            )),
        ),
        // The word before the date is `attempt` only in English.
        (
            Blackboard,
            pattern(r"^(?<name>.+?_.+?)_[^_\d]+_(?<date>\d{4}(-\d\d){5})(_(?<file>.+)|\.txt)$"),
        ),
        (
            Brightspace,
            pattern(&format!(
                r"^(?<id>\d+)-(?<task>\d+) - (?<name>.+?) ?- {date}( - (?<file>.+))?$"
            )),
        ),
        // `assignsubmission` is never translated. Those who are in no group have no id.
        (
            Moodle,
            pattern(r"^(?<name>.+?)(_(?<id>\d+))?_assignsubmission_[a-z]+(_(?<file>.*))?$"),
        ),
    ]
});

/// In `team_2_1700_90210_Dice.java`, the 2 is part of the name.
static NUMBERED_GROUP: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?<name>(?<word>\D+)_\d{1,3})(?<late>_LATE)?_(?<id>\d+)_(?<upload>\d{3,})_(?<file>.+)$",
    )
});

/// What the site wrote in an entry's name. A part that it does not write is empty.
struct Label<'a> {
    entry: &'a Entry<'a>,
    name: &'a str,
    id: &'a str,
    is_late: bool,
    date: &'a str,
    /// The assignment's id.
    task: &'a str,
    /// The file's id.
    upload: &'a str,
    /// The student's own name for the file.
    file: &'a str,
}

/// The site that explains the most names. A student's own file may be named like another site's.
pub(super) fn site_of(level: &[Entry]) -> Option<Site> {
    let counts = FORMS
        .iter()
        .map(|&(site, _)| (site, site.labels(level).len()));
    let best = counts
        .filter(|&(_, count)| count > 0)
        .max_by_key(|&(_, count)| count);
    best.map(|(site, _)| site)
}

pub(super) fn names_several(level: &[Entry]) -> bool {
    site_of(level).is_some_and(|site| by_student(site.labels(level)).len() > 1)
}

impl Site {
    fn label<'a>(self, entry: &'a Entry) -> Option<Label<'a>> {
        let mut forms = FORMS.iter().filter(|(site, _)| *site == self);
        let numbered = NUMBERED_GROUP
            .captures(entry.name)
            .filter(|parts| self == Canvas && may_be_a_group(&parts["word"]));
        let parts = numbered.or_else(|| forms.find_map(|(_, form)| form.captures(entry.name)))?;
        let part = |name| parts.name(name).map_or("", |part| part.as_str());
        Some(Label {
            entry,
            name: part("name"),
            id: part("id"),
            is_late: !part("late").is_empty(),
            date: part("date"),
            task: part("task"),
            upload: part("upload"),
            file: part("file"),
        })
    }

    fn labels<'a>(self, level: &'a [Entry]) -> Vec<Label<'a>> {
        level.iter().filter_map(|entry| self.label(entry)).collect()
    }

    /// Puts what is nobody's among the `strays`.
    pub(super) fn students<'a>(
        self,
        level: Vec<Entry<'a>>,
        strays: &mut Vec<Entry<'a>>,
    ) -> Result<Vec<Student>, String> {
        let (level, others): (Vec<_>, Vec<_>) = level
            .into_iter()
            .partition(|entry| self.label(entry).is_some());
        if let Some(work) = others.iter().find(|entry| entry.is_work()) {
            return Err(format!(
                "{} is not named as {self:?} names {}, so it may be anyone's: move it out and check it by itself",
                work.name, level[0].name
            ));
        }
        strays.extend(others);
        let mut labels = self.labels(&level);
        refuse_mixtures(&labels)?;
        match self {
            Canvas => refuse_unclear_numbers(&labels)?,
            Blackboard => take_title_off(&mut labels)?,
            Moodle => refuse_doubled_class(&labels)?,
            Brightspace => {}
        }
        let students = by_student(labels)
            .into_iter()
            .map(|labels| student(&labels, self));
        tell_namesakes_apart(students.collect::<Result<_, _>>()?)
    }
}

fn by_student(labels: Vec<Label>) -> Vec<Vec<Label>> {
    let mut students = BTreeMap::<_, Vec<_>>::new();
    for label in labels {
        students
            .entry((label.name, label.id))
            .or_default()
            .push(label);
    }
    students.into_values().collect()
}

fn student(labels: &[Label], site: Site) -> Result<Student, String> {
    let last = last_date(labels)?;
    let files = |is_last| {
        let attempt = labels
            .iter()
            .filter(move |label| (label.date == last) == is_last);
        attempt.flat_map(|label| label.entry.files(label.file))
    };
    let Label {
        name, id, is_late, ..
    } = labels[0];
    Ok(Student {
        name: name.to_owned(),
        id: (!id.is_empty()).then(|| id.to_owned()),
        is_late,
        upload: labels
            .iter()
            .filter(|label| label.date == last)
            .find_map(|label| upload_name(label, site)),
        files: files(true).collect(),
        earlier: files(false).map(|file| file.name).collect(),
    })
}

/// By Canvas's `infer_comment_context_from_filename` and Moodle's `importziplib.php`.
fn upload_name(label: &Label, site: Site) -> Option<String> {
    let Label {
        name, id, upload, ..
    } = label;
    match site {
        Canvas if upload.is_empty() => None,
        Canvas if name.starts_with("anon_") => Some(format!("{name}_{upload}_feedback.html")),
        // It takes the first two numbers between underscores for the ids, and does not read the name.
        Canvas if name.parse::<u64>().is_ok() => {
            Some(format!("group{name}_{id}_{upload}_feedback.html"))
        }
        Canvas => Some(format!(
            "{}_{id}_{upload}_feedback.html",
            name.replace('_', "")
        )),
        Moodle if !id.is_empty() => Some(format!(
            "{}_{id}_assignsubmission_file_feedback.html",
            name.replace('_', " ")
        )),
        Moodle | Blackboard | Brightspace => None,
    }
}

fn last_date<'a>(labels: &[Label<'a>]) -> Result<&'a str, String> {
    let dates = BTreeSet::from_iter(labels.iter().map(|label| label.date));
    if dates.len() > 1
        && let Some(date) = dates.iter().find(|date| dates::moment(date).is_none())
    {
        return Err(format!(
            "{} handed in more than once, and the date \"{date}\" cannot be read: remove all but the last attempt",
            labels[0].name
        ));
    }
    Ok(dates
        .into_iter()
        .max_by_key(|date| dates::moment(date))
        .unwrap_or_default())
}

fn tell_namesakes_apart(mut students: Vec<Student>) -> Result<Vec<Student>, String> {
    let names: Vec<String> = students
        .iter()
        .map(|student| student.name.to_lowercase())
        .collect();
    for (student, name) in students.iter_mut().zip(&names) {
        if let Some(id) = &student.id
            && names.iter().filter(|other| *other == name).count() > 1
        {
            student.name = format!("{} ({id})", student.name);
        }
    }
    match clash(&students, |student| &student.name) {
        Some((one, _)) => Err(format!(
            "two students would be called {}: rename the files of one",
            one.name
        )),
        None => Ok(students),
    }
}

/// The first two labels that are at odds.
fn pair<'a>(
    labels: &[Label<'a>],
    are_at_odds: impl Fn(&Label, &Label) -> bool,
) -> Option<[&'a str; 2]> {
    labels.iter().find_map(|one| {
        let other = labels.iter().find(|other| are_at_odds(one, other))?;
        Some([one.entry.name, other.entry.name])
    })
}

fn mixed([one, other]: [&str; 2]) -> String {
    format!(
        "{one} and {other} seem to come from two downloads: download the class again, into an empty folder"
    )
}

fn refuse_mixtures(labels: &[Label]) -> Result<(), String> {
    let are_at_odds = |one: &Label, other: &Label| {
        let has_changed = (one.name, one.is_late) != (other.name, other.is_late);
        let is_same_student = match one.id {
            "" => other.id.is_empty() && one.name.eq_ignore_ascii_case(other.name),
            id => id == other.id,
        };
        one.task != other.task || is_same_student && has_changed
    };
    pair(labels, are_at_odds).map(mixed).map_or(Ok(()), Err)
}

/// Moodle's ids differ from one assignment to the next, so two downloads look like namesakes.
fn refuse_doubled_class(labels: &[Label]) -> Result<(), String> {
    let are_namesakes = |one: &Label, other: &Label| one.name == other.name && one.id != other.id;
    let has_namesake = |one: &&Label| labels.iter().any(|other| are_namesakes(one, other));
    let names = BTreeSet::from_iter(labels.iter().map(|label| label.name));
    let doubled = BTreeSet::from_iter(labels.iter().filter(has_namesake).map(|label| label.name));
    let is_doubled = doubled.len() > 1 && doubled.len() * 2 > names.len();
    pair(labels, are_namesakes)
        .filter(|_| is_doubled)
        .map(mixed)
        .map_or(Ok(()), Err)
}

/// Canvas's names have little but two numbers, which other names may have too.
fn refuse_unclear_numbers(labels: &[Label]) -> Result<(), String> {
    // In `team_2_1700_90210_Dice.java` the id is 2 or 1700.
    let may_end_the_name = |label: &Label| {
        let is_upload = |(start, _): (&str, _)| start.len() > 2 && start.parse::<u64>().is_ok();
        let is_typed_in = ["text.html", "link.html"].contains(&label.file);
        label.id.len() < 4 && (is_typed_in || label.file.split_once('_').is_some_and(is_upload))
    };
    // `lab_1_2026_ada.java` was named by hand.
    let is_title = |label: &Label| {
        is_nameless(label.name) && labels.iter().all(|other| other.name == label.name)
    };
    // Only an archive and the folder that it was unpacked into share a file's id.
    let share_an_upload = |one: &Label, other: &Label| {
        !one.upload.is_empty()
            && (one.id, one.upload) == (other.id, other.upload)
            && one.entry.is_folder == other.entry.is_folder
            && one.file != other.file
    };
    let unclear = labels
        .iter()
        .find(|label| may_end_the_name(label) || is_title(label));
    match unclear
        .map(|label| label.entry.name)
        .or_else(|| Some(pair(labels, share_an_upload)?[0]))
    {
        Some(name) => Err(format!(
            "it is unclear which number in {name} is a student's id: rename it to NAME_USERID_FILEID_FILE, with no other number between underscores"
        )),
        None => Ok(()),
    }
}

/// Blackboard joins the assignment's title and the user name with `_`, and both may have more of
/// them. The title is what all have in common.
fn take_title_off(labels: &mut [Label]) -> Result<(), String> {
    let first = labels[0].name;
    let starts_all = |title: &&str| {
        labels
            .iter()
            .all(|label| label.name.starts_with(title) && label.name != *title)
    };
    let mut titles = first.rmatch_indices('_').map(|(end, _)| &first[..=end]);
    let Some(title) = titles.find(starts_all) else {
        return Err(mixed([
            labels[0].entry.name,
            labels[labels.len() - 1].entry.name,
        ]));
    };
    // In `Dice_a_smith` and `Dice_a_jones`, the `a` may belong to either.
    let last_word = title.split_terminator('_').skip(1).last();
    let is_sure = !last_word.is_some_and(|word| word.starts_with(char::is_lowercase));
    let is_alone = labels.iter().all(|label| label.name == first);
    for label in labels.iter_mut().filter(|_| is_sure || !is_alone) {
        label.name = &label.name[title.len()..];
        label.id = if is_sure { label.name } else { "" };
    }
    pair(labels, |one, other| differ_in_title(one.name, other.name))
        .map(mixed)
        .map_or(Ok(()), Err)
}

/// Of two assignments' `Lab_1_ak` and `Lab_2_ak`, `1_ak` and `2_ak` are left.
fn differ_in_title(one: &str, other: &str) -> bool {
    let is_same_user = |(_, user)| format!("_{other}").ends_with(&format!("_{user}"));
    one != other
        && !one.starts_with(char::is_lowercase)
        && one.split_once('_').is_some_and(is_same_user)
}
