//! A file that is written whole or not at all.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use super::files::{cannot_write, ensure_ordinary};

/// A draft beside the file, which takes its place when complete and is removed otherwise.
pub struct Replacement {
    draft: NamedTempFile,
    path: PathBuf,
}

impl Replacement {
    pub fn new(path: &Path) -> Result<Self> {
        let prepare = || {
            // Through a link, it is the file behind it that is meant.
            let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
            ensure_ordinary(&path)?;
            let is_read_only = path
                .metadata()
                .is_ok_and(|file| file.permissions().readonly());
            ensure!(!is_read_only, "it is read-only");
            let folder = path.parent().filter(|folder| folder.is_dir());
            let folder = folder.context("its folder does not exist")?;
            // Created like any other file; the crate's own way would make it private.
            let draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
            anyhow::Ok(Self { draft, path })
        };
        prepare().with_context(|| cannot_write(path))
    }

    pub fn commit(mut self, text: &str) -> Result<()> {
        let written = self.draft.as_file_mut().write_all(text.as_bytes());
        written
            .and_then(|()| Ok(self.draft.persist(&self.path).map(drop)?))
            .with_context(|| cannot_write(&self.path))
    }
}
