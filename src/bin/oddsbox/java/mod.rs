//! The user's JDK, and compiling and running submissions in it.

pub mod confinement;
pub mod marker;
mod places;
mod process;
mod runner;
mod search;
pub mod submissions;
#[cfg(test)]
mod tests;
mod unpacking;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

use anyhow::{Context, Result};
use data_encoding::BASE64;
use oddsbox::check::run::{Program, Source};
use oddsbox::check::work::{Compiler, JavaFile, Outline};
use process::Process;
use runner::{Code, Runner};
use serde::Deserialize;
use tempfile::TempDir;

/// Made by `host/build`.
const HOST: &[u8] = include_bytes!("../../../../host/host.jar");
const BUILDER: [&str; 7] = [
    // A small heap is collected early, so a large class takes no more memory than a small one.
    "-Xmx512m",
    "-Xms32m",
    "-Xmn16m",
    // It runs only javac, which starts sooner unverified.
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
    "oddsbox.Builder",
];

/// No student's fault, so it ends the whole check.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct CannotStart(String);

impl CannotStart {
    fn because(cause: anyhow::Error) -> anyhow::Error {
        Self(format!("Java cannot start ({cause:#})")).into()
    }
}

struct Java {
    program: PathBuf,
    /// Why the second wall does not stand, if so.
    unconfined: Option<String>,
}

pub struct Jdk {
    /// From `--jdk`.
    chosen: Option<PathBuf>,
    /// Looked for when it is first needed.
    java: OnceLock<Result<Java, CannotStart>>,
    /// One serves all jobs, because it is quick only once it is warm.
    builder: Mutex<Option<Process>>,
    /// Last, so that it goes after the process in it.
    scratch: TempDir,
}

#[derive(Deserialize)]
struct Outlined {
    outline: Vec<Outline>,
}

#[derive(Deserialize)]
struct Built {
    build: Compiled,
}

#[derive(Deserialize)]
struct Compiled {
    source: Source,
    classes: Vec<[String; 3]>,
}

impl Jdk {
    pub fn new(chosen: Option<PathBuf>) -> Result<Self> {
        let scratch = tempfile::Builder::new().prefix("oddsbox-").tempdir();
        let scratch = scratch.context("cannot make a scratch folder")?;
        fs::write(scratch.path().join("host.jar"), HOST)
            .context("cannot write in the scratch folder")?;
        Ok(Self {
            chosen,
            java: OnceLock::new(),
            builder: Mutex::default(),
            scratch,
        })
    }

    pub fn folder(&self) -> &Path {
        self.scratch.path()
    }

    /// What has stood between the programs and this computer, and whether that is both walls. None if nothing ran.
    pub fn walls(&self) -> Option<(String, bool)> {
        const FIRST: &str = "the list of allowed classes";
        Some(match &self.java.get()?.as_ref().ok()?.unconfined {
            None => (
                format!(
                    "The programs ran behind two walls: {FIRST}, and {}.",
                    confinement::WALL
                ),
                true,
            ),
            Some(why) => (
                format!(
                    "The programs ran behind one wall only, {FIRST}. The system's wall did not stand ({why})."
                ),
                false,
            ),
        })
    }

    fn java(&self) -> Result<&Java, CannotStart> {
        let start = |program: &Path| {
            let start = |is_confined| {
                let builder = Process::spawn(program, is_confined, self.folder(), &BUILDER);
                builder
                    .and_then(Process::ready)
                    .map_err(|cause| format!("{cause:#}"))
            };
            match start(true) {
                Ok(builder) => Ok((builder, None)),
                Err(why) => Ok((start(false)?, Some(why.replace("error: ", "")))),
            }
        };
        let found = self.java.get_or_init(|| {
            let (program, (builder, unconfined)) =
                search::newest_working(self.chosen.as_deref(), start)?;
            *self.builder.lock().expect("no job panics") = Some(builder);
            Ok(Java {
                program,
                unconfined,
            })
        });
        found.as_ref().map_err(Clone::clone)
    }

    fn spawn(&self, arguments: &[&str]) -> Result<Process> {
        let java = self.java()?;
        Process::spawn(
            &java.program,
            java.unconfined.is_none(),
            self.folder(),
            arguments,
        )
        .map_err(CannotStart::because)
    }

    fn ask_builder<T: serde::de::DeserializeOwned>(
        &self,
        task: &str,
        files: &[&JavaFile],
    ) -> Result<T> {
        self.java()?;
        let mut idle = self.builder.lock().expect("no job panics");
        let mut builder = match idle.take() {
            Some(builder) => builder,
            None => self
                .spawn(&BUILDER)?
                .ready()
                .map_err(CannotStart::because)?,
        };
        builder.send([task, &files.len().to_string()]);
        builder.send(
            files
                .iter()
                .flat_map(|file| [file.name.clone(), BASE64.encode(file.text.as_bytes())]),
        );
        let answer = builder
            .receive()
            .context("javac could not get through its sources")?;
        *idle = Some(builder);
        Ok(answer)
    }
}

impl Compiler for Jdk {
    fn outline(&self, files: &[&JavaFile]) -> Result<Vec<Outline>> {
        Ok(self.ask_builder::<Outlined>("outline", files)?.outline)
    }

    fn build(&self, files: &[&JavaFile]) -> Result<(Source, Box<dyn Program + '_>)> {
        let mut source = Source::default();
        let runner = Runner::new(self, || {
            let built = self.ask_builder::<Built>("build", files)?.build;
            source = built.source;
            Ok(Code {
                classes: built.classes,
                loops: source.loops.len(),
            })
        })?;
        Ok((source, Box::new(runner)))
    }
}
