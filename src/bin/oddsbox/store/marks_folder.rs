//! The folder of `check --out`. It lists what oddsbox wrote, so that a later run replaces that and nothing else.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::check_replaceable;
use super::files::cannot_write;

/// A path on each line, with `/` between its parts.
const LIST: &str = ".oddsbox-files";
const STAGE: &str = ".oddsbox-stage";

pub struct MarksFolder<'a> {
    path: &'a Path,
    names: Vec<String>,
}

impl<'a> MarksFolder<'a> {
    pub fn is_at(path: &Path) -> bool {
        path.join(LIST).is_file()
    }

    /// For files with these `names`.
    pub fn at(path: &'a Path, names: Vec<String>) -> Self {
        Self { path, names }
    }

    /// Finds out before the work is done.
    pub fn ensure_writable(&self) -> Result<()> {
        let existing = self.path.ancestors().find(|path| path.exists());
        tempfile::tempfile_in(existing.unwrap_or(Path::new(".")))
            .with_context(|| cannot_write(self.path))?;
        self.outdated().map(drop)
    }

    /// Whether most of our files whose names have this `start` would go.
    pub fn would_drop_most_of(&self, start: &str) -> bool {
        let (list, new) = (
            self.list(),
            BTreeSet::from_iter(self.names.iter().map(String::as_str)),
        );
        let old = Vec::from_iter(list.lines().filter(|name| name.starts_with(start)));
        2 * old.iter().filter(|name| new.contains(*name)).count() < old.len()
    }

    fn list(&self) -> String {
        fs::read_to_string(self.path.join(LIST)).unwrap_or_default()
    }

    /// The `contents` come in the order of the names. All are on the disk before any old file goes.
    pub fn fill(&self, contents: impl Iterator<Item = Vec<u8>>) -> Result<()> {
        let outdated = self.outdated()?;
        let list = (LIST, (self.names.join("\n") + "\n").into_bytes());
        let files = [list]
            .into_iter()
            .chain(self.names.iter().map(String::as_str).zip(contents));
        let fill = || {
            fs::create_dir_all(self.path)?;
            // A run that was killed may have left it.
            let _ = fs::remove_dir_all(self.path.join(STAGE));
            let stage = tempfile::Builder::new()
                .prefix(STAGE)
                .rand_bytes(0)
                .tempdir_in(self.path)?;
            let mut moves = Vec::new();
            for (number, (name, content)) in files.enumerate() {
                let (staged, path) = (stage.path().join(number.to_string()), self.path.join(name));
                if fs::read(&path).is_ok_and(|old| old == content) {
                    continue;
                }
                fs::write(&staged, content)?;
                fs::create_dir_all(path.parent().unwrap_or(self.path))?;
                moves.push((staged, path));
            }
            outdated.iter().try_for_each(fs::remove_file)?;
            moves
                .iter()
                .try_for_each(|(staged, path)| fs::rename(staged, path))
        };
        fill().with_context(|| cannot_write(self.path))
    }

    /// Our files of the last run that this one does not have. Fails if somebody else's is in the way.
    fn outdated(&self) -> Result<Vec<PathBuf>> {
        let list = self.list();
        let is_inside = |name: &&str| {
            let mut parts = Path::new(name).components();
            parts.all(|part| matches!(part, Component::Normal(_)))
        };
        let mut own = BTreeSet::from_iter(list.lines().filter(is_inside));
        for name in &self.names {
            let path = self.path.join(name);
            let is_own = own.remove(&**name);
            if path.exists() {
                ensure!(
                    is_own,
                    "{} was not written by oddsbox, which would replace it. Move it, or choose another --out folder",
                    path.display()
                );
                // On Windows, a file that is open in a spreadsheet cannot be replaced.
                check_replaceable(&path)?;
            }
        }
        let paths = own.into_iter().map(|name| self.path.join(name));
        Ok(paths.filter(|path| path.is_file()).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fill(path: &Path, names: &[&str], content: &str) -> Result<()> {
        let folder = MarksFolder::at(path, names.iter().map(|&name| name.into()).collect());
        folder.fill(names.iter().map(|_| content.into()))
    }

    #[test]
    fn a_second_run_replaces_its_own_files_and_no_other() {
        let home = tempfile::tempdir().unwrap();
        let path = &home.path().join("lab/marks");
        let read = |name| fs::read_to_string(path.join(name)).ok();
        fill(path, &["marks.csv", "feedback/ada.html"], "first").unwrap();
        fs::write(path.join("feedback/notes.txt"), "hers").unwrap();

        let refusal = fill(path, &["marks.csv", "feedback/notes.txt"], "second").unwrap_err();
        assert!(refusal.to_string().contains("was not written by oddsbox"));
        assert_eq!(read("marks.csv").unwrap(), "first");

        fill(path, &["marks.csv", "feedback/bo.html"], "third").unwrap();
        let names = [
            "marks.csv",
            "feedback/ada.html",
            "feedback/bo.html",
            "feedback/notes.txt",
        ];
        let expected = [Some("third"), None, Some("third"), Some("hers")];
        assert_eq!(names.map(read), expected.map(|text| text.map(String::from)));
        assert_eq!(fs::read_dir(path).unwrap().count(), 3);
    }

    #[test]
    fn an_edited_list_removes_nothing_outside_the_folder() {
        let home = tempfile::tempdir().unwrap();
        let (path, outside) = (&home.path().join("marks"), home.path().join("thesis.txt"));
        fill(path, &["marks.csv"], "").unwrap();
        fs::write(&outside, "hers").unwrap();
        fs::write(
            path.join(LIST),
            format!("../thesis.txt\n{}", outside.display()),
        )
        .unwrap();
        fill(path, &[], "").unwrap();
        assert!(outside.exists());
    }
}
