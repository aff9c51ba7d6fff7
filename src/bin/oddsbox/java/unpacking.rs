//! Reads one student's files, and the archives among them. An archive is only ever read into
//! memory, so its paths cannot lead anywhere.

use std::io::{Cursor, Read, Seek};

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;
use oddsbox::check::work::{JavaFile, Reason, Work};
use oddsbox::course::layout::{is_clutter, is_java, is_unread_archive, is_zip};
use oddsbox::wording::{grouped, printable};
use zip::ZipArchive;

pub const MOST_ENTRIES: usize = 50_000;
const MOST_JAVA_FILES: usize = 200;
const MOST_JAVA_BYTES: u64 = 1 << 20;
pub const MOST_BYTES: u64 = 100 << 20;
const MOST_NESTING: usize = 3;

pub fn open_zip<R: Read + Seek>(reader: R) -> Result<ZipArchive<R>> {
    let archive = ZipArchive::new(reader)?;
    ensure!(
        archive.len() <= MOST_ENTRIES,
        "it holds more than {} files",
        grouped(MOST_ENTRIES as u64)
    );
    Ok(archive)
}

pub fn paths_in(archive: &ZipArchive<impl Read + Seek>) -> Vec<String> {
    let name = |place| {
        archive
            .name_for_index(place)
            .and_then(Result::ok)
            .unwrap_or_default()
            .replace('\\', "/")
    };
    (0..archive.len()).map(name).collect()
}

/// Reads at most the given number of bytes of a file.
pub type Contents<'a> = &'a mut dyn FnMut(u64) -> Result<Vec<u8>>;

pub fn read_at_most(reader: impl Read, length: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub struct Unpacking {
    pub work: Work,
    encoding: &'static Encoding,
    bytes_left: u64,
}

impl Unpacking {
    pub fn new(encoding: &'static Encoding) -> Self {
        Self {
            work: Work::default(),
            encoding,
            bytes_left: MOST_BYTES,
        }
    }

    /// `nesting` is how many archives it is in.
    pub fn add(&mut self, path: &str, contents: Contents, nesting: usize) -> Result<()> {
        let name = printable(path).replace('\n', " ");
        if is_zip(path) {
            ensure!(
                nesting < MOST_NESTING,
                "it has more than {MOST_NESTING} archives one inside the other"
            );
            let mut archive = open_zip(Cursor::new(self.read(contents, MOST_BYTES)?))?;
            for (place, inner) in paths_in(&archive).iter().enumerate() {
                if !is_clutter(inner) && !inner.ends_with('/') {
                    let contents = &mut |length| read_at_most(archive.by_index(place)?, length);
                    self.add(&format!("{path}/{inner}"), contents, nesting + 1)?;
                }
            }
        } else if is_java(path) {
            let bytes = self.read(contents, MOST_JAVA_BYTES)?;
            self.add_source(name, &bytes)?;
        } else {
            ensure!(
                self.work.left_out.len() < MOST_ENTRIES,
                "it unpacks to too many files"
            );
            let reason = if is_unread_archive(path) {
                Reason::UnreadArchive
            } else {
                Reason::NotJava
            };
            self.work.left_out.push(reason.of(name));
        }
        Ok(())
    }

    fn read(&mut self, contents: Contents, limit: u64) -> Result<Vec<u8>> {
        let bytes = contents(limit.min(self.bytes_left) + 1)?;
        ensure!(
            bytes.len() as u64 <= limit,
            "it is larger than {} MB",
            limit >> 20
        );
        let left = self.bytes_left.checked_sub(bytes.len() as u64);
        self.bytes_left =
            left.with_context(|| format!("it unpacks to more than {} MB", MOST_BYTES >> 20))?;
        Ok(bytes)
    }

    fn add_source(&mut self, name: String, bytes: &[u8]) -> Result<()> {
        let (text, _, is_garbled) = self.encoding.decode(bytes);
        ensure!(
            self.work.files.len() < MOST_JAVA_FILES,
            "there are more than {MOST_JAVA_FILES} Java files"
        );
        // A letter of another encoding may be part of a name, which `_` can be too.
        let text = text.replace(char::REPLACEMENT_CHARACTER, "_");
        self.work.files.push(JavaFile {
            name,
            text,
            is_garbled,
        });
        Ok(())
    }
}
