//! What the program keeps on disk, and where.

mod class;
mod files;
mod history;
pub mod marking;
mod marks_folder;
#[cfg(feature = "window")]
mod preferences;
mod replacement;
mod scoreboard;
mod text;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
pub use class::StoredClass;
use etcetera::BaseStrategy;
use files::AppendFile;
use jiff::Timestamp;
pub use marks_folder::MarksFolder;
use oddsbox::app::history::Record;
use oddsbox::app::play::{self, Host, ScoreboardFile};
#[cfg(feature = "window")]
pub use preferences::Preferences;
pub use replacement::{check_replaceable, replace};
use scoreboard::FilePart;
pub use text::{read_text, text_from};

pub type Session = play::Session<Store>;

const HISTORY: &str = "history.jsonl";
const CHOOSE_FOLDER: &str = "set ODDSBOX_HOME to a folder that you can write to";

/// Where one run's games are written down.
#[derive(Clone)]
pub struct Store {
    folder: Option<PathBuf>,
    scoreboard: Option<PathBuf>,
    keeps_history: bool,
    last_id: history::LastId,
    /// The latest scoreboard's name, and the number to try next with it.
    last_scoreboard: (String, u32),
}

impl Store {
    /// Fails if the chosen `scoreboard` file cannot be used, so that no game is played in vain.
    pub fn open(
        folder: Option<PathBuf>,
        scoreboard: Option<PathBuf>,
        keeps_history: bool,
    ) -> Result<Self> {
        if let Some(path) = &scoreboard {
            AppendFile::open(path)
                .map_err(|error| anyhow!("{error:#}. Choose another --scoreboard file"))?;
        }
        Ok(Self {
            folder,
            scoreboard,
            keeps_history,
            last_id: None,
            last_scoreboard: Default::default(),
        })
    }

    /// The file for the next game's table.
    fn scoreboard_file(&mut self) -> Result<AppendFile> {
        if let Some(path) = &self.scoreboard {
            return AppendFile::open(path);
        }
        let folder = self.folder()?.join("scoreboards");
        let stem = time_as_name();
        if stem != self.last_scoreboard.0 {
            self.last_scoreboard = (stem, 1);
        }
        let (stem, copy) = &mut self.last_scoreboard;
        fs::create_dir_all(&folder)
            .and_then(|()| AppendFile::create(&folder, stem, copy))
            .with_context(|| cannot_write_in(&folder))
    }

    /// See [`history::read`].
    pub fn read_history(&self, take: impl FnMut(Record)) -> Result<Vec<String>> {
        history::read(&self.folder()?.join(HISTORY), take)
    }

    fn created_folder(&self) -> Result<&Path> {
        let folder = self.folder()?;
        fs::create_dir_all(folder).with_context(|| cannot_write_in(folder))?;
        Ok(folder)
    }

    /// Writes a whole file of the data folder, and tells where that is.
    pub fn put(&self, name: &str, text: &str) -> Result<PathBuf> {
        let folder = self.created_folder()?;
        let path = std::path::absolute(folder.join(name))?;
        replace(&path, text).map(|()| path)
    }

    fn folder(&self) -> Result<&PathBuf> {
        let missing = || format!("there is no home folder ({CHOOSE_FOLDER})");
        self.folder.as_ref().with_context(missing)
    }
}

impl Host for Store {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn record(&mut self, record: Record) -> Result<()> {
        if !self.keeps_history {
            return Ok(());
        }
        let folder = self.created_folder()?;
        history::append(&folder.join(HISTORY), record, &mut self.last_id)
    }

    fn open_scoreboard(&mut self) -> Result<Box<dyn ScoreboardFile>> {
        Ok(Box::new(FilePart::begin(self.scoreboard_file()?)?))
    }
}

fn time_as_name() -> String {
    let now = jiff::ZonedDateTime::now();
    now.strftime("%Y-%m-%d-%H%M%S").to_string()
}

fn cannot_write_in(folder: &Path) -> String {
    format!("cannot write in {} ({CHOOSE_FOLDER})", folder.display())
}

/// None where the user has no home.
pub fn data_folder() -> Result<Option<PathBuf>> {
    let Some(folder) = env::var_os("ODDSBOX_HOME").filter(|folder| !folder.is_empty()) else {
        let platform = etcetera::base_strategy::choose_native_strategy().ok();
        return Ok(platform.map(|platform| platform.data_dir().join("oddsbox")));
    };
    let text = folder.to_string_lossy();
    ensure!(
        !text.starts_with(['~', '$', '%']),
        "ODDSBOX_HOME is '{text}', which the shell has not expanded, so it would make a folder of \
         that very name. Set it without quotes, or to a full path"
    );
    Ok(Some(folder.into()))
}
