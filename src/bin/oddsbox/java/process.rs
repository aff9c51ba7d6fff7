//! A Java process of the host. `host/README.md` has what goes through its pipes.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use tempfile::TempDir;

use super::confinement::{self, Job};
use crate::stop;

const FLAGS: [&str; 12] = [
    // For a Java that lives only seconds, and leaves no file behind.
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Djava.io.tmpdir=.",
    "-Duser.home=.",
    "-Dswing.defaultlaf=oddsbox.Look",
    // For the same output on every computer.
    "-XX:-OmitStackTraceInFastThrow",
    "-Djava.awt.headless=true",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.timezone=UTC",
    "-Dfile.encoding=UTF-8",
];
const COMPLAINTS: &str = "stderr";

pub struct Process {
    child: Child,
    lines: BufReader<ChildStdout>,
    _job: Option<Job>,
    /// Its working folder, which goes when it does.
    folder: TempDir,
}

impl Process {
    /// `scratch` holds the host's jar. `arguments` end with the class to start.
    pub fn spawn(
        java: &Path,
        is_confined: bool,
        scratch: &Path,
        arguments: &[&str],
    ) -> Result<Self> {
        let folder = TempDir::new_in(scratch).context("cannot write in the scratch folder")?;
        let mut child = confinement::command(java, folder.path(), is_confined)?
            .args(FLAGS)
            .args(["-cp", "../host.jar"])
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(File::create(folder.path().join(COMPLAINTS))?)
            .spawn()?;
        let lines = BufReader::new(child.stdout.take().expect("it is piped"));
        Ok(Self {
            _job: is_confined.then(|| Job::around(&child)).transpose()?,
            child,
            lines,
            folder,
        })
    }

    /// Waits for the host's first word.
    pub fn ready(mut self) -> Result<Self> {
        let mut said = String::new();
        while let Some(line) = self.line() {
            if line.starts_with(r#"{"ready""#) {
                return Ok(self);
            }
            said += &line;
        }
        let complaints = fs::read(self.folder.path().join(COMPLAINTS)).unwrap_or_default();
        said += &String::from_utf8_lossy(&complaints);
        let causes = said.lines().filter(|line| {
            !line.trim().is_empty()
                && !line.contains("VM warning")
                && !line.starts_with(['\t', ' '])
        });
        bail!(causes.take(3).collect::<Vec<_>>().join("; "))
    }

    /// A process that is gone shows at the next [`Self::receive`].
    pub fn send(&mut self, lines: impl IntoIterator<Item = impl AsRef<str>>) {
        let text: String = lines
            .into_iter()
            .map(|line| line.as_ref().replace(['\n', '\r'], " ") + "\n")
            .collect();
        let _ = self
            .child
            .stdin
            .as_mut()
            .map(|pipe| pipe.write_all(text.as_bytes()));
    }

    /// None if it has ended. It needs no deadline: the host holds itself to its limits.
    pub fn receive<T: DeserializeOwned>(&mut self) -> Option<T> {
        // Java itself may print warnings there.
        std::iter::from_fn(|| self.line()).find_map(|line| serde_json::from_str(&line).ok())
    }

    fn line(&mut self) -> Option<String> {
        let mut line = Vec::new();
        let length = self.lines.read_until(b'\n', &mut line).ok()?;
        (length > 0 && !stop::is_interrupted()).then(|| String::from_utf8_lossy(&line).into_owned())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
