//! What the teacher decided, which overrules the checker. A decision that fits nobody today is kept all the same.

mod file;

use std::collections::BTreeMap;

pub use file::{COLUMNS, read_points};

use super::assignment::Assignment;
use super::row::{ACCEPTED, ADJUSTMENT, Decision};
use super::spelling::{nearest, words};
use super::submission::{Owner, Submission};
use crate::check::{Id, Verdict};
use crate::wording::printable;

#[derive(Clone, Debug, PartialEq)]
struct Entry {
    name: String,
    requirement: String,
    decision: Decision,
    /// Of the work that it is about. Empty for any.
    fingerprint: String,
    /// In the file that it was read from.
    row: usize,
}

impl Entry {
    fn fits(&self, fingerprint: &str) -> bool {
        self.fingerprint.is_empty() || self.fingerprint == fingerprint
    }

    fn is_about(&self, submission: &Submission) -> bool {
        self.name == submission.owner.name && self.fits(&submission.fingerprint)
    }

    /// Whether both can be about the same row of the same work.
    fn meets(&self, other: &Self) -> bool {
        (&self.name, &self.requirement) == (&other.name, &other.requirement)
            && (self.fits(&other.fingerprint) || other.fits(&self.fingerprint))
    }

    fn slip(&self, why: &str) -> String {
        printable(&format!("row {}: {why}", self.row))
    }

    fn ensure_possible(&self, assignment: &Assignment) -> Result<(), String> {
        let range = match &*self.requirement {
            ADJUSTMENT | ACCEPTED => {
                -assignment.most_points().number()..=assignment.most_points().number()
            }
            written => {
                0.0..=assignment
                    .points_of(assignment.requirement(written)?)
                    .number()
            }
        };
        match self
            .decision
            .points
            .filter(|points| !range.contains(points))
        {
            Some(points) => Err(format!(
                "{} takes from {} to {} points, not {points}",
                self.requirement,
                range.start(),
                range.end()
            )),
            None => Ok(()),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decisions(Vec<Entry>);

/// The students whom a written name can mean. A namesake who comes or goes adds or drops an id.
struct Names(BTreeMap<Vec<String>, Vec<(usize, String)>>);

impl Names {
    fn of<'a>(class: impl Iterator<Item = &'a Owner>) -> Self {
        let mut names = BTreeMap::<_, Vec<_>>::new();
        for (place, owner) in class.enumerate() {
            let with_id = owner
                .id
                .as_ref()
                .map(|id| format!("{} ({id})", owner.site_name()));
            for name in with_id.as_deref().into_iter().chain([owner.site_name()]) {
                names
                    .entry(words(name))
                    .or_default()
                    .push((place, owner.name.clone()));
            }
        }
        Self(names)
    }

    fn meant_by(&self, written: &str) -> Vec<usize> {
        let all = self.0.get(&words(written)).map_or(&[][..], Vec::as_slice);
        let exact = all.iter().find(|(_, name)| name == written);
        exact.map_or_else(|| all.iter().map(|it| it.0).collect(), |it| vec![it.0])
    }
}

impl Decisions {
    /// Refuses a row that fits nobody in the `class`, or nothing in the `assignment`, with the fix.
    pub fn ensure_known(&self, assignment: &Assignment, class: &[&Owner]) -> Result<(), String> {
        let names = Names::of(class.iter().copied());
        for entry in &self.0 {
            let meant = names.meant_by(&entry.name).len();
            if meant == 0 || meant > 1 && entry.fingerprint.is_empty() {
                let nearest = nearest(&entry.name, class.iter().map(|owner| &*owner.name));
                return Err(entry.slip(&format!(
                    "nobody is called '{:.80}'. Did you mean '{nearest}'? Correct the name, or delete the row",
                    entry.name
                )));
            }
            entry
                .ensure_possible(assignment)
                .map_err(|why| entry.slip(&why))?;
        }
        Ok(())
    }

    /// For when the class was `before` and is `now`: whoever has the id keeps the decisions.
    pub fn follow_ids(&mut self, before: &[Submission], now: &[Submission]) {
        let names = BTreeMap::from_iter(
            now.iter()
                .filter_map(|it| Some((it.owner.id.as_ref()?, &it.owner.name))),
        );
        let renamed = BTreeMap::from_iter(
            before
                .iter()
                .filter_map(|it| Some((&it.owner.name, *names.get(it.owner.id.as_ref()?)?))),
        );
        for entry in &mut self.0 {
            entry.name = renamed
                .get(&entry.name)
                .map_or(entry.name.clone(), |name| name.to_string());
        }
    }

    /// Spells each name and fingerprint as the `class` does today.
    pub fn align(&mut self, class: &[Submission]) {
        let names = Names::of(class.iter().map(|it| &it.owner));
        for entry in &mut self.0 {
            let meant = Vec::from_iter(
                names
                    .meant_by(&entry.name)
                    .into_iter()
                    .map(|place| &class[place]),
            );
            let is_same_work = |it: &&&Submission| {
                !entry.fingerprint.is_empty()
                    && [&it.fingerprint, &it.fingerprint_1].contains(&&entry.fingerprint)
            };
            match (
                &Vec::from_iter(meant.iter().filter(is_same_work))[..],
                &meant[..],
            ) {
                ([only], _) => {
                    (entry.name, entry.fingerprint) =
                        (only.owner.name.clone(), only.fingerprint.clone())
                }
                (_, [only]) => entry.name = only.owner.name.clone(),
                _ => {}
            }
        }
    }

    /// The `newer` ones replace those about the same.
    pub fn add(&mut self, newer: Self) {
        let mut own = BTreeMap::<_, Vec<_>>::new();
        newer
            .0
            .iter()
            .for_each(|entry| own.entry(&entry.name).or_default().push(entry));
        self.0.retain(|old| {
            !own.get(&old.name)
                .is_some_and(|all| all.iter().any(|new| new.meets(old)))
        });
        self.0.extend(newer.0);
    }

    /// Those that the `other` lacks, or has otherwise.
    pub fn missing_from(&self, other: &Self) -> Self {
        let theirs = BTreeMap::from_iter(
            other
                .0
                .iter()
                .map(|it| ((&it.name, &it.requirement, &it.fingerprint), &it.decision)),
        );
        let is_missing = |it: &&Entry| {
            theirs.get(&(&it.name, &it.requirement, &it.fingerprint)) != Some(&&it.decision)
        };
        Self(self.0.iter().filter(is_missing).cloned().collect())
    }

    /// Drops those whose name and requirement are `unwanted`.
    pub fn forget(&mut self, unwanted: impl Fn(&str, &str) -> bool) {
        self.0
            .retain(|entry| !unwanted(&entry.name, &entry.requirement));
    }

    /// Whose each is, and about what.
    pub fn subjects(&self) -> Vec<String> {
        self.0
            .iter()
            .map(|entry| format!("{}'s {}", entry.name, entry.requirement))
            .collect()
    }

    pub fn about(&self, submission: &Submission, id: &str) -> Decision {
        let entry = self
            .0
            .iter()
            .find(|it| it.requirement == id && it.is_about(submission));
        entry
            .map(|entry| entry.decision.clone())
            .unwrap_or_default()
    }

    /// An empty `decision` takes the old one away.
    pub fn set(
        &mut self,
        assignment: &Assignment,
        submission: &Submission,
        id: &str,
        decision: Decision,
    ) -> Result<(), String> {
        let new = Entry {
            name: submission.owner.name.clone(),
            requirement: id.to_owned(),
            decision,
            fingerprint: submission.fingerprint.clone(),
            row: 0,
        };
        new.ensure_possible(assignment)?;
        self.0.retain(|old| !new.meets(old));
        self.0
            .extend(Some(new).filter(|new| new.decision != Decision::default()));
        Ok(())
    }

    /// Overrules the marks of the `class`, to which they are aligned, and tells what was set aside.
    pub fn apply_to(&self, assignment: &Assignment, class: &mut [Submission]) -> Vec<String> {
        let places = BTreeMap::from_iter(
            class
                .iter()
                .enumerate()
                .map(|(place, it)| (&it.owner.name, place)),
        );
        let (mut fitting, mut warnings) = (vec![BTreeMap::new(); class.len()], Vec::new());
        for entry in &self.0 {
            let (name, id) = (&entry.name, &entry.requirement);
            let why = match (places.get(name), entry.ensure_possible(assignment)) {
                (None, _) => format!("nobody is called '{name:.80}'"),
                (_, Err(why)) => why,
                (Some(&place), _) if entry.is_about(&class[place]) => {
                    fitting[place].insert(id.as_str(), &entry.decision);
                    continue;
                }
                _ => format!("the work of {name} has changed since {id} was decided"),
            };
            warnings.push(printable(&format!(
                "row {} of the decisions is set aside: {why}",
                entry.row
            )));
        }
        for (submission, own) in class.iter_mut().zip(fitting) {
            let about = |id: Id| own.get(id).copied().cloned().unwrap_or_default();
            let no_longer_fails = |id: &Id| {
                about(id)
                    .verdict_for(assignment.points_of(id))
                    .is_some_and(|it| it != Verdict::Fail)
            };
            for row in &mut submission.marks {
                row.decide(
                    about(row.id),
                    assignment.points_of(row.id),
                    row.found.blocked_by.filter(no_longer_fails),
                );
            }
            submission.adjustment = about(ADJUSTMENT);
            submission.is_accepted = about(ACCEPTED).verdict == Some(Verdict::Pass);
        }
        warnings
    }
}
