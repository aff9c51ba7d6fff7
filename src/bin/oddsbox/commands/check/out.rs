//! `check --out`: puts a run into its folder, and keeps what the teacher has done there.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};
use oddsbox::course::assignment::Assignment;
use oddsbox::course::decisions::Decisions;
use oddsbox::course::desk::queue;
use oddsbox::course::gradebook::SECOND_UPLOAD;
use oddsbox::course::record::Record;
use oddsbox::wording::{count, listed};

use crate::console;
use crate::java::submissions::Handed;
use crate::store::MarksFolder;
use crate::store::marking::{self, CONFIRMED, DECISIONS, GRADEBOOK};

/// Refuses all that can be known before the long work.
pub fn ensure_fit(
    folder: &Path,
    assignment: &Assignment,
    students: &[Handed],
    has_gradebook: bool,
) -> Result<()> {
    let class = super::owners(students);
    let files = MarksFolder::at(folder, marking::names(&class, has_gradebook));
    let fix = "Give each class and assignment an --out folder of its own";
    let earlier = marking::read_record(folder)?;
    let ids = BTreeSet::from_iter(class.iter().filter_map(|owner| owner.id.as_ref()));
    let is_renamed = |record: &Record| {
        record
            .class()
            .iter()
            .all(|it| it.id.as_ref().is_some_and(|id| ids.contains(id)))
    };
    ensure!(
        !files.would_drop_most_of("feedback/") || earlier.as_ref().is_some_and(is_renamed),
        "{} holds the feedback of another class. {fix}",
        folder.display()
    );
    if let Some(earlier) = earlier {
        ensure!(
            !earlier.is_of_another(
                assignment,
                &students.iter().map(Handed::fingerprint).collect()
            ),
            "{} holds the marks of another assignment, '{}'. {fix}",
            folder.display(),
            earlier.report.assignment.title()
        );
    }
    marking::decisions_in(folder, DECISIONS)?;
    files.ensure_writable()
}

/// Applies the folder's decisions and the `added` ones to the `record`, and saves it all.
/// Gives the warnings that came of that.
pub fn write(folder: &Path, record: &mut Record, added: Decisions) -> Result<Vec<String>> {
    let _lock = marking::lock(folder)?;
    let earlier = marking::read_record(folder)?;
    let by_hand = Vec::from_iter(
        record
            .class()
            .into_iter()
            .filter(|it| it.upload.is_none())
            .map(|it| it.name.clone()),
    );
    if !by_hand.is_empty() && (record.export.is_some() || by_hand.len() < record.class().len()) {
        let warning = format!(
            "the site's bulk upload cannot be trusted to reach {}. Hand back their pages from feedback/",
            listed(by_hand, "and")
        );
        console::warning(&warning);
        record.warnings.push(warning);
    }
    let class = &mut record.report.submissions;
    let aligned = |name| {
        let read = marking::decisions_in(folder, name)?;
        let mut decisions = read.clone();
        decisions.follow_ids(
            earlier.as_ref().map_or(&[], |it| &it.report.submissions),
            class,
        );
        decisions.align(class);
        anyhow::Ok((read, decisions))
    };
    let ((read, mut decisions), (confirmed_before, confirmed)) =
        (aligned(DECISIONS)?, aligned(CONFIRMED)?);
    let own = decisions.clone();
    decisions.add(added);
    let replaced = own.missing_from(&decisions).subjects();
    if !replaced.is_empty() {
        console::warning(format_args!(
            "--decisions replaces what the folder had about {}",
            listed(replaced, "and")
        ));
    }
    if decisions != read || !folder.join(DECISIONS).exists() {
        marking::save(folder, DECISIONS, &decisions.csv())?;
        decisions = marking::decisions_in(folder, DECISIONS)?;
    }
    if confirmed != confirmed_before {
        marking::save(folder, CONFIRMED, &confirmed.csv())?;
    }

    let (upload, mut warnings) = marking::settle(record, &decisions)?;
    let text_of = |record: &Record| record.export.as_ref().map(|export| export.text.clone());
    if upload.as_ref().is_some_and(|it| it.is_moodles)
        && earlier.is_some_and(|earlier| text_of(&earlier) == text_of(record))
    {
        warnings.push(SECOND_UPLOAD.into());
    }
    warnings.iter().for_each(console::warning);
    marking::publish(
        folder,
        record,
        upload.as_ref(),
        &[&record.warnings[..], &warnings].concat(),
    )?;

    console::note(format_args!(
        "The report, the marks and a page for each student are in {}",
        folder.display()
    ));
    if let Some(upload) = upload {
        console::note(format_args!(
            "To upload: {}, with {}",
            folder.join(GRADEBOOK).display(),
            upload.summary
        ));
    }
    if let open @ 1.. = queue(&record.report).len() {
        console::note(format_args!(
            "To look at {}, run: oddsbox desk {}",
            count(open as u64, "submission"),
            console::quoted(folder)
        ));
    }
    Ok(warnings)
}
