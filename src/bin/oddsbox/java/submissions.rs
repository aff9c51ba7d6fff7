//! Finds whose files there are, in the folders and archives of a command line.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs::Encoding;
use oddsbox::check::work::{JavaFile, Reason, Work};
use oddsbox::course::fingerprint;
use oddsbox::course::layout::{self, is_clutter};
use oddsbox::course::submission::Owner;
use oddsbox::wording::{grouped, printable};
use walkdir::WalkDir;
use zip::ZipArchive;

use super::unpacking::{MOST_BYTES, MOST_ENTRIES, Unpacking, open_zip, paths_in, read_at_most};
use crate::store::MarksFolder;

/// Someone's files, not yet read.
pub struct Handed {
    pub owner: Owner,
    items: Vec<Item>,
    earlier: Vec<String>,
}

pub struct Class {
    pub students: Vec<Handed>,
    /// Files that are no student's.
    pub nobodys: Vec<String>,
}

#[derive(Clone)]
struct Item {
    /// With `/` between its parts, and after a folder's.
    name: String,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Disk(PathBuf),
    Entry(Arc<Mutex<ZipArchive<BufReader<File>>>>, usize),
}

pub fn one(paths: &[PathBuf]) -> Result<Handed> {
    let mut items = Vec::new();
    for path in paths {
        items.extend(walk(path, 0)?);
    }
    items.retain(|item| !item.name.ends_with('/'));
    if BTreeSet::from_iter(items.iter().map(|item| &item.name)).len() < items.len() {
        // Only their folders tell them apart.
        for item in &mut items {
            if let Place::Disk(path) = &item.place {
                item.name = slashed(path);
            }
        }
    }
    let names: Vec<String> = paths.iter().map(|path| file_name(path)).collect();
    Ok(Handed {
        owner: Owner {
            name: printable(&names.join(", ")),
            ..Owner::default()
        },
        items,
        earlier: Vec::new(),
    })
}

pub fn class(path: &Path) -> Result<Class> {
    let items = match path.is_file() {
        true => entries(path)
            .with_context(|| format!("cannot read {} as a zip file", path.display()))?,
        false => walk(path, 1)?,
    };
    let names: Vec<String> = items.iter().map(|item| item.name.clone()).collect();
    let class = layout::students(&names).map_err(|why| anyhow!("{}: {why}", path.display()))?;
    let item = |file: layout::File| Item {
        name: file.name,
        place: items[file.place].place.clone(),
    };
    let handed = |student: layout::Student| Handed {
        owner: Owner {
            name: printable(&student.name).replace('\n', " "),
            id: student.id.as_deref().map(printable),
            is_late: student.is_late,
            upload: student.upload,
        },
        items: student.files.into_iter().map(item).collect(),
        earlier: student.earlier,
    };
    Ok(Class {
        students: class.students.into_iter().map(handed).collect(),
        nobodys: class.nobodys,
    })
}

fn file_name(path: &Path) -> String {
    let path = path.canonicalize().unwrap_or(path.to_owned());
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

fn walk(root: &Path, least_depth: usize) -> Result<Vec<Item>> {
    root.metadata()
        .with_context(|| format!("cannot read {}", root.display()))?;
    let walker = WalkDir::new(root)
        .min_depth(least_depth)
        .sort_by_file_name()
        .into_iter();
    let visible = walker.filter_entry(|entry| {
        let is_ours = entry.file_type().is_dir() && MarksFolder::is_at(entry.path());
        entry.depth() == 0 || !is_ours && !is_clutter(&entry.file_name().to_string_lossy())
    });
    let mut items = Vec::new();
    for entry in visible {
        let entry = entry?;
        ensure!(
            items.len() < MOST_ENTRIES,
            "{} holds more than {} files",
            root.display(),
            grouped(MOST_ENTRIES as u64)
        );
        let inner = slashed(entry.path().strip_prefix(root).unwrap_or(entry.path()));
        let name = match entry.path().is_dir() {
            true => inner + "/",
            false if entry.depth() == 0 => entry.file_name().to_string_lossy().into_owned(),
            false => inner,
        };
        items.push(Item {
            name,
            place: Place::Disk(entry.into_path()),
        });
    }
    Ok(items)
}

fn entries(file: &Path) -> Result<Vec<Item>> {
    let archive = open_zip(BufReader::new(File::open(file)?))?;
    let (names, archive) = (paths_in(&archive), Arc::new(Mutex::new(archive)));
    let item = |(index, name)| Item {
        name,
        place: Place::Entry(archive.clone(), index),
    };
    Ok(names.into_iter().enumerate().map(item).collect())
}

impl Place {
    fn read(&self, length: u64) -> Result<Vec<u8>> {
        match self {
            Self::Disk(path) => {
                ensure!(path.is_file(), "it is not an ordinary file");
                read_at_most(File::open(path)?, length)
            }
            Self::Entry(archive, index) => read_at_most(
                archive.lock().expect("no job panics").by_index(*index)?,
                length,
            ),
        }
    }
}

impl Handed {
    pub fn fingerprint(&self) -> String {
        let files = self.items.iter();
        fingerprint::of_files(
            files.map(|item| (&*item.name, item.place.read(MOST_BYTES).unwrap_or_default())),
        )
    }

    /// By which stored decisions may know it, if these are its Java `files`.
    pub fn fingerprint_1(&self, files: &[JavaFile]) -> String {
        if files.is_empty() {
            let bytes = |item: &Item| item.place.read(MOST_BYTES).unwrap_or_default();
            return fingerprint::version_1(self.items.iter().map(bytes));
        }
        fingerprint::version_1(files.iter().map(|file| file.text.replace("\r\n", "\n")))
    }

    pub fn read(&self, encoding: &'static Encoding) -> Result<Work> {
        let mut unpacking = Unpacking::new(encoding);
        for Item { name, place } in &self.items {
            let added = unpacking.add(name, &mut |length| place.read(length), 0);
            added.with_context(|| format!("cannot read {name}"))?;
        }
        let mut work = unpacking.work;
        if let [only] = &self.items[..] {
            // The name of the one archive around everything says nothing.
            let names = work.files.iter_mut().map(|file| &mut file.name);
            for name in names.chain(work.left_out.iter_mut().map(|file| &mut file.name)) {
                *name = name
                    .strip_prefix(&format!("{}/", only.name))
                    .unwrap_or(name)
                    .to_owned();
            }
        }
        work.left_out.extend(
            self.earlier
                .iter()
                .map(|name| Reason::Earlier.of(printable(name))),
        );
        Ok(work)
    }
}
