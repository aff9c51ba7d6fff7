//! The user's JDK, and running submissions in it.

mod jvm;
pub mod submissions;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use jvm::Jvm;
use oddsbox::app::catalog::Rules;
use oddsbox::check::{self, Mark};
use submissions::JavaFile;
use tempfile::TempDir;

macro_rules! host_files {
    ($($class:literal)*) => { [$((concat!($class, ".java"), include_str!(concat!("host/", $class, ".java")))),*] };
}

const HOST: [(&str, &str); 11] = host_files!("Calls" "Chance" "Compilation" "Dialogs" "Host" "Keyboard" "Redirection" "Run" "Scratch" "Survey" "Wire");
const INSTALL: &str = "check needs a JDK, version 11 or later. Install one (on Debian and Ubuntu, default-jdk; \
                       elsewhere from adoptium.net), and put it on PATH or in JAVA_HOME";
/// For a Java that lives only a second or two, and leaves no file behind.
const SHORT_LIVED: [&str; 3] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
];

/// The compiled host, in a scratch folder that goes when this does.
pub struct Host {
    java: PathBuf,
    scratch: TempDir,
}

impl Host {
    pub fn new() -> Result<Self> {
        let scratch = tempfile::Builder::new()
            .prefix("oddsbox-")
            .tempdir()
            .context("cannot make a scratch folder")?;
        Ok(Self {
            java: tool("java"),
            scratch,
        })
    }

    pub fn folder(&self) -> &Path {
        self.scratch.path()
    }

    pub fn compile(&self) -> Result<()> {
        for (name, text) in HOST {
            fs::write(self.folder().join(name), text)
                .context("cannot write in the scratch folder")?;
        }
        let javac = tool("javac");
        let compiled = Command::new(&javac)
            .args(SHORT_LIVED.map(|flag| format!("-J{flag}")))
            .args(["-proc:none", "-XDstringConcat=inline", "-d", "."])
            .args(HOST.map(|(name, _)| name))
            .current_dir(self.folder())
            .stdin(Stdio::null())
            .output();
        let compiled = compiled
            .ok()
            .with_context(|| format!("cannot start {}: {INSTALL}", javac.display()))?;
        let complaint = String::from_utf8_lossy(&compiled.stderr);
        let complaint = complaint.lines().next().unwrap_or_default();
        ensure!(
            compiled.status.success(),
            "{} failed ({complaint}): {INSTALL}",
            javac.display()
        );
        Ok(())
    }

    pub fn mark(&self, rules: Rules, files: &[JavaFile]) -> Result<Vec<Mark>> {
        let folder = TempDir::new_in(self.folder())?;
        for (number, JavaFile { name, text }) in files.iter().enumerate() {
            let place = folder.path().join(format!("sources/{number:04}"));
            fs::create_dir_all(&place)?;
            fs::write(place.join(name), text)?;
        }
        let mut java = Command::new(&self.java);
        java.args(SHORT_LIVED)
            .arg("-cp")
            .arg(self.folder())
            .current_dir(folder.path());
        let (mut jvm, source) = Jvm::start(java)?;
        Ok(check::mark(rules, &source, &mut jvm))
    }
}

fn tool(name: &str) -> PathBuf {
    match env::var_os("JAVA_HOME").filter(|home| !home.is_empty()) {
        // Absolute, because the tools run in another folder.
        Some(home) => std::path::absolute(&home)
            .unwrap_or(home.into())
            .join("bin")
            .join(name),
        None => name.into(),
    }
}
