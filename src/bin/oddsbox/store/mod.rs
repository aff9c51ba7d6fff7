//! What the program keeps on disk, and where.

mod files;
mod history;
mod replacement;
mod scoreboard;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow};
use etcetera::BaseStrategy;
use files::AppendFile;
use jiff::Timestamp;
use oddsbox::app::history::Record;
use oddsbox::app::play::{self, Host, ScoreboardFile};
pub use replacement::Replacement;
use scoreboard::FilePart;

pub type Session = play::Session<Store>;

const HISTORY: &str = "history.jsonl";
const CHOOSE_FOLDER: &str = "set ODDSBOX_HOME to a folder that you can write to";

/// Where one run's games are written down.
#[derive(Clone)]
pub struct Store {
    folder: Option<PathBuf>,
    scoreboard: Option<PathBuf>,
    keeps_history: bool,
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
        })
    }

    /// The file for the next game's table.
    fn scoreboard_file(&self) -> Result<AppendFile> {
        if let Some(path) = &self.scoreboard {
            return AppendFile::open(path);
        }
        let folder = self.folder()?.join("scoreboards");
        let stem = jiff::ZonedDateTime::now()
            .strftime("%Y-%m-%d-%H%M%S")
            .to_string();
        fs::create_dir_all(&folder)
            .and_then(|()| AppendFile::create(&folder, &stem))
            .with_context(|| cannot_write_in(&folder))
    }

    /// See [`history::read`].
    pub fn read_history(&self, take: impl FnMut(Record)) -> Result<Vec<String>> {
        history::read(&self.folder()?.join(HISTORY), take)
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
        let folder = self.folder()?;
        fs::create_dir_all(folder).with_context(|| cannot_write_in(folder))?;
        history::append(&folder.join(HISTORY), record)
    }

    fn open_scoreboard(&mut self) -> Result<Box<dyn ScoreboardFile>> {
        Ok(Box::new(FilePart::begin(self.scoreboard_file()?)?))
    }
}

fn cannot_write_in(folder: &Path) -> String {
    format!("cannot write in {} ({CHOOSE_FOLDER})", folder.display())
}

pub fn data_folder() -> Option<PathBuf> {
    match env::var_os("ODDSBOX_HOME") {
        Some(folder) if !folder.is_empty() => Some(folder.into()),
        _ => {
            let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
            Some(platform.data_dir().join("oddsbox"))
        }
    }
}
