//! A class's marking in its folder, which is the one truth. `desk.json` has what `check` found, `decisions.csv`
//! what the teacher decided, and every other file is made from those two.

use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use oddsbox::course::decisions::Decisions;
use oddsbox::course::gradebook::Filled;
use oddsbox::course::record::Record;
use oddsbox::course::report::feedback_names;
use oddsbox::course::submission::Owner;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::files::cannot_write;
use super::{MarksFolder, read_text};

pub const RECORD: &str = "desk.json";
pub const DECISIONS: &str = "decisions.csv";
/// What the desk has confirmed, in case a spreadsheet saves an older `decisions.csv` over it.
pub const CONFIRMED: &str = ".oddsbox-confirmed.csv";
pub const GRADEBOOK: &str = "gradebook.csv";
const LOCK: &str = ".oddsbox-lock";

/// The files that are made, in the order of [`publish`].
pub fn names(class: &[&Owner], has_gradebook: bool) -> Vec<String> {
    let whole = [RECORD, "report.html", "marks.csv", "feedback.zip"]
        .into_iter()
        .chain(has_gradebook.then_some(GRADEBOOK));
    let pages = feedback_names(class)
        .into_iter()
        .map(|name| format!("feedback/{name}"));
    whole.map(String::from).chain(pages).collect()
}

/// Keeps a second desk or `check` waiting until it is dropped.
pub fn lock(folder: &Path) -> Result<File> {
    let file = fs::create_dir_all(folder).and_then(|()| File::create(folder.join(LOCK)));
    let file = file.with_context(|| cannot_write(folder))?;
    // Some network drives have no locks.
    let _ = file.lock();
    Ok(file)
}

/// None if there is none.
pub fn read_record(folder: &Path) -> Result<Option<Record>> {
    let path = folder.join(RECORD);
    let read = || Record::read(&fs::read_to_string(&path)?).map_err(|why| anyhow!(why));
    path.exists()
        .then(read)
        .transpose()
        .with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_decisions(path: &Path) -> Result<Decisions> {
    Decisions::read(&read_text(path)?).map_err(|why| anyhow!("{}: {why}", path.display()))
}

/// Those in the folder's file of this `name`, which may be missing.
pub fn decisions_in(folder: &Path, name: &str) -> Result<Decisions> {
    let path = folder.join(name);
    match path.exists() {
        true => read_decisions(&path),
        false => Ok(Decisions::default()),
    }
}

/// Whenever the program or the computer stops, the file is whole: the old or the new.
pub fn save(folder: &Path, name: &str, text: &str) -> Result<()> {
    let (path, new) = (folder.join(name), folder.join(".oddsbox-new"));
    let write = || {
        let mut file = File::create(&new)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(&new, &path)
    };
    write()
        .inspect_err(|_| _ = fs::remove_file(&new))
        .with_context(|| cannot_write(&path))
}

/// Applies the `decisions`. Gives the gradebook's file, if the `record` has an export, and the
/// warnings about decisions that were set aside and students who were left out.
pub fn settle(record: &mut Record, decisions: &Decisions) -> Result<(Option<Filled>, Vec<String>)> {
    let mut warnings =
        decisions.apply_to(&record.report.assignment, &mut record.report.submissions);
    let read = record
        .export
        .as_ref()
        .map(|export| export.read(&record.report.assignment, &record.class()));
    let gradebook = read.transpose().map_err(|why| anyhow!(why))?;
    let upload = gradebook.map(|gradebook| gradebook.fill(&record.report));
    warnings.extend(upload.iter().flat_map(|it| it.left.clone()));
    Ok((upload, warnings))
}

/// Brings every file that is made up to date with the `record`, whose decisions have been applied.
pub fn publish(
    folder: &Path,
    record: &Record,
    upload: Option<&Filled>,
    warnings: &[String],
) -> Result<()> {
    let (report, class) = (&record.report, record.class());
    let pages = Vec::from_iter(
        report
            .submissions
            .iter()
            .map(|it| report.feedback(it).into_bytes()),
    );
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for ((owner, name), page) in class.iter().zip(feedback_names(&class)).zip(&pages) {
        archive.start_file(owner.upload.clone().unwrap_or(name), options)?;
        archive.write_all(page)?;
    }
    let whole = [record.json(), report.html(warnings), report.csv()].map(String::into_bytes);
    let upload = upload.map(|filled| filled.text.clone().into_bytes());
    let files = MarksFolder::at(folder, names(&class, upload.is_some()));
    files.fill(
        whole
            .into_iter()
            .chain([archive.finish()?.into_inner()])
            .chain(upload)
            .chain(pages),
    )
}
