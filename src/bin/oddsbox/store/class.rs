//! A live class's two files: its games, which she may pass on, and what `--resume` needs, which is secret.

use std::collections::HashMap;
use std::fs;
use std::io::{self, BufReader, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use oddsbox::app::live::Class;
use serde::{Deserialize, Serialize};

use super::files::{AppendFile, open_to_read};
use super::{Store, cannot_write_in, data_folder, time_as_name};
use crate::lines::Lines;

const LAST: &str = "last.json";
const VERSION: u32 = 1;
/// Far more than any code's.
const LONGEST_LINE: usize = 1 << 20;

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredClass {
    version: u32,
    /// The file with its games, from the folder of classes.
    file: String,
    pub id: u32,
    pub address: SocketAddr,
    pub secret: String,
    #[serde(skip)]
    folder: PathBuf,
}

fn folder() -> Result<PathBuf> {
    let store = Store::open(data_folder()?, None, false)?;
    Ok(store.folder()?.join("classes"))
}

fn id_of(path: &Path) -> Option<u32> {
    super::read_text(path).ok()?.lines().find_map(Class::id_in)
}

impl StoredClass {
    pub fn create(id: u32, address: SocketAddr, secret: String) -> Result<Self> {
        let folder = folder()?;
        // A file of version 1 is known only through `last.json`, which this class replaces.
        let _ = Self::last().and_then(|last| last.write_id());
        let games = fs::create_dir_all(&folder)
            .and_then(|()| AppendFile::create(&folder, &time_as_name(), &mut 1))
            .with_context(|| cannot_write_in(&folder))?;
        let file = games.path().file_name().unwrap_or_default();
        Ok(Self {
            version: VERSION,
            file: file.display().to_string(),
            id,
            address,
            secret,
            folder,
        })
    }

    pub fn last() -> Result<Self> {
        let folder = folder()?;
        let path = folder.join(LAST);
        ensure!(
            path.exists(),
            "there is no class to take up. Start one without --resume"
        );
        let last = serde_json::from_str::<Self>(&super::read_text(&path)?).ok();
        let last = last.filter(|last| last.version == VERSION).with_context(|| {
            format!(
                "{} is damaged, or from a newer oddsbox. Start a new class; `oddsbox pool` reads the old one's file",
                path.display()
            )
        })?;
        let last = Self { folder, ..last };
        if last.path().exists() {
            return Ok(last);
        }
        // It may have been renamed.
        Ok(last.all_beside().remove(&last.id).unwrap_or(last))
    }

    /// The class of the file at `path`. It keeps the last class's address and secret if that is the one.
    pub fn in_file(path: &Path, fresh: (u32, SocketAddr, String)) -> Result<Self> {
        let text = super::read_text(path)?;
        ensure!(
            text.lines()
                .any(|line| Class::new(0).read(line) && line.starts_with("round")),
            "{} is no class's file. Those are in {}",
            path.display(),
            folder()?.display()
        );
        let (path, last) = (path.canonicalize()?, Self::last().ok());
        let id = id_of(&path);
        let is_same = |last: &Self| {
            id.map_or(
                last.path().canonicalize().is_ok_and(|it| it == path),
                |id| id == last.id,
            )
        };
        let (file, folder) = (path.display().to_string(), folder()?);
        fs::create_dir_all(&folder).with_context(|| cannot_write_in(&folder))?;
        Ok(match last.filter(is_same) {
            Some(last) => Self { file, ..last },
            None => Self {
                version: VERSION,
                file,
                id: id.unwrap_or(fresh.0),
                address: fresh.1,
                secret: fresh.2,
                folder,
            },
        })
    }

    /// Every class in the folder, by its id.
    pub fn all_beside(&self) -> HashMap<u32, Self> {
        let class = |entry: fs::DirEntry| {
            let (id, file) = (id_of(&entry.path())?, entry.file_name().into_string().ok()?);
            Some((
                id,
                Self {
                    id,
                    file,
                    ..self.clone()
                },
            ))
        };
        fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(class)
            .collect()
    }

    pub fn write_id(&self) -> Result<()> {
        match self.path().exists() && id_of(&self.path()).is_none() {
            true => self.append(&Class::id_line(self.id)),
            false => Ok(()),
        }
    }

    /// A temporary file is for its owner's eyes only, and replaces the old one whole.
    pub fn remember_as_last(&self) -> Result<()> {
        let write = || -> io::Result<()> {
            let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
            file.write_all(&serde_json::to_vec(self)?)?;
            file.persist(self.folder.join(LAST))?;
            Ok(())
        };
        write().with_context(|| cannot_write_in(&self.folder))
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join(&self.file)
    }

    /// It is opened for each line, so that `pool` can read it meanwhile.
    pub fn append(&self, line: &str) -> Result<()> {
        AppendFile::open(&self.path())?.append(line)
    }

    /// With the numbers of the lines that made no sense.
    pub fn read(&self) -> Result<(Class, Vec<u64>)> {
        let read = |path: &Path| {
            let file = open_to_read(path)?
                .context("it is gone. Give its new place to --resume, or start a new class")?;
            let mut lines = Lines::new(BufReader::new(file), LONGEST_LINE);
            let (mut class, mut damaged, mut number) = (Class::new(self.id), Vec::new(), 0);
            while let Some(line) = lines.next_line()? {
                number += 1;
                damaged.extend((!class.read(&line)).then_some(number));
            }
            anyhow::Ok((class, damaged))
        };
        read(&self.path()).with_context(|| format!("cannot read {}", self.path().display()))
    }
}
