//! Whose work belongs in each row. An id counts only if the name agrees.

use std::collections::{BTreeMap, BTreeSet};

use super::layout::{Entry, Layout, Site};
use crate::course::layout::may_be_a_group;
use crate::course::spelling::words;
use crate::course::submission::Owner;
use crate::wording::count;

const FIX: &str = "Export the gradebook of this class, and in Moodle of this assignment";

pub struct Matches {
    /// For each entry, the place of its work in the class.
    pub students: Vec<Option<usize>>,
    /// The work that has no row, and why.
    pub unplaced: Vec<(usize, &'static str)>,
    /// The groups whose number is some participant's too, who would get their feedback in some Moodles.
    pub confusable: Vec<usize>,
    pub remarks: Vec<String>,
}

impl Matches {
    pub fn of(layout: &Layout, class: &[&Owner]) -> Result<Self, String> {
        let entries = &layout.entries;
        ensure_distinct(entries)?;
        let mut groups = BTreeMap::<_, BTreeSet<_>>::new();
        for name in entries.iter().flat_map(|entry| &entry.groups) {
            groups.entry(as_in_a_folder(name)).or_default().insert(name);
        }
        let (mut by_group, mut by_id) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::new());
        for (place, owner) in class.iter().enumerate() {
            // The number in a group's folder is the group's own, and may be some participant's too.
            match as_in_a_folder(owner.site_name()) {
                name if !name.is_empty() && groups.contains_key(&name) => {
                    by_group.entry(name).or_default().push(place)
                }
                _ => by_id.extend(owner.id.as_deref().map(|id| (key(id), place))),
            }
        }
        if by_id.is_empty() && by_group.is_empty() {
            return Err("students are matched by id, and the class's files have none. Give --class the site's download, with its names unchanged".into());
        }

        let (mut students, mut strangers, mut stand_ins) =
            (Vec::new(), BTreeMap::new(), Vec::new());
        for entry in entries {
            // Of two groups with one name, the worksheet does not tell who is in which.
            let names = entry.groups.iter().map(|name| as_in_a_folder(name));
            let group = names
                .filter(|name| groups[name].len() == 1)
                .find_map(|name| by_group.get(&name).filter(|all| all.len() == 1));
            let own = by_id.get(key(&entry.id)).copied().filter(|&place| {
                let name = class[place].site_name();
                if agree(entry, name) {
                    return true;
                }
                // Canvas puts the id of one member into a group's files.
                let is_group = layout.site == Site::Canvas && may_be_a_group(name);
                match is_group {
                    true => stand_ins.push(format!("{name} by {}", entry.name)),
                    false => _ = strangers.insert(place, entry),
                }
                is_group
            });
            students.push(group.map(|all| all[0]).or(own));
        }

        let placed = BTreeSet::from_iter(students.iter().flatten().copied());
        if let Some((&place, entry)) = strangers
            .first_key_value()
            .filter(|_| placed.is_empty() && layout.site == Site::Moodle)
        {
            return Err(format!(
                "row {}: the id {} is {} here but {} in the download, and no other name fits either. {FIX}",
                entry.number, entry.id, entry.name, class[place].name
            ));
        }
        let of_groups = BTreeSet::from_iter(by_group.values().flatten().copied());
        let known = placed.union(&of_groups).count() + strangers.len();
        if 2 * known < entries.len().min(class.len()) {
            return Err(format!(
                "it has rows for {known} of the download's {}, and its first id is '{:.40}'. {FIX}. Anonymous work has other ids",
                count(class.len() as u64, "student"),
                entries[0].id
            ));
        }
        let why = |place| match (strangers.contains_key(&place), layout.site) {
            (true, Site::Canvas) => {
                "their ids have other names in the gradebook. If they are groups, whose members Canvas does not tell, enter one member's score by hand"
            }
            (true, Site::Moodle) => "their ids have other names in the gradebook",
            _ if of_groups.contains(&place) => "two groups have their name",
            _ => "the gradebook has no row for them",
        };
        let remark = format!(
            "Canvas's files do not tell a group's members. One stands for each, and Canvas gives that score to the others: {}",
            stand_ins.join("; ")
        );
        let ids = BTreeSet::from_iter(entries.iter().map(|entry| key(&entry.id)));
        let is_confusable = |place: &usize| {
            class[*place]
                .id
                .as_deref()
                .is_some_and(|id| ids.contains(key(id)))
        };
        Ok(Self {
            confusable: of_groups.iter().copied().filter(is_confusable).collect(),
            unplaced: (0..class.len())
                .filter(|place| !placed.contains(place))
                .map(|place| (place, why(place)))
                .collect(),
            remarks: Vec::from_iter((!stand_ins.is_empty()).then_some(remark)),
            students,
        })
    }
}

/// A spreadsheet drops an id's leading zeros.
fn key(id: &str) -> &str {
    id.trim_start_matches('0')
}

fn ensure_distinct(entries: &[Entry]) -> Result<(), String> {
    let mut rows = BTreeMap::new();
    for Entry { id, number, .. } in entries {
        if let Some(earlier) = rows.insert(key(id), number) {
            return Err(format!(
                "row {number}: row {earlier} has the id {id} too. Delete one of the two"
            ));
        }
    }
    Ok(())
}

/// What Moodle's `clean_filename` leaves of a group's name.
fn as_in_a_folder(name: &str) -> Vec<String> {
    words(
        &name
            .replace('_', " ")
            .replace(|sign| "&<>\"`|':\\/*?".contains(sign), ""),
    )
}

/// As much of a name as is sure to be in a file's name.
fn squashed(name: &str) -> String {
    name.to_lowercase()
        .replace(|sign: char| !sign.is_alphanumeric(), "")
}

/// Whether all the words of one name are in the other, in any order. In blind marking one of them is missing.
fn agree(entry: &Entry, in_download: &str) -> bool {
    let is_within = |name: &str, other: &str| {
        let (name, other) = (name.to_lowercase(), squashed(other));
        // An accent may be gone, spelled out or garbled, so Latin names go by their plain letters.
        let is_latin = name.contains(|sign: char| sign.is_ascii_alphabetic());
        let mut words =
            name.split(|sign: char| !sign.is_alphanumeric() || is_latin && !sign.is_ascii());
        words.all(|word| other.contains(word))
    };
    let has_words = in_download.contains(char::is_alphanumeric);
    is_within(&entry.full_name, in_download)
        || has_words && is_within(in_download, &entry.full_name)
        || has_words && squashed(in_download) == squashed(&entry.anonym)
}
