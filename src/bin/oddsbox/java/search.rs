//! Finds a JDK by trying it, which passes over stubs, old versions and runtimes with no compiler alike.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use super::CannotStart;
use super::places::{THIS_SYSTEM, folders, on_this_computer};
use crate::console;

const NEEDS: &str = "check needs a JDK, version 11 or later";
/// It only asks the user to install Java, unless there is one in the usual places.
const MACOS_STUB: &str = "/usr/bin/java";

/// The newest `java` that `start` succeeds with, and what it started. `start`'s error is the cause.
pub fn newest_working<T>(
    chosen: Option<&Path>,
    start: impl Fn(&Path) -> Result<T, String>,
) -> Result<(PathBuf, T), CannotStart> {
    let home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty());
    let named = chosen.or(home.as_deref().map(Path::new));
    let mut failures = Vec::new();
    if let Some(folder) = named.filter(|folder| java_in(folder).is_none()) {
        failures.push(format!("{} has no bin/java", folder.display()));
    }
    let others = chosen.is_none().then(|| on_path().chain(in_usual_places()));
    let found = named
        .and_then(java_in)
        .into_iter()
        .chain(others.into_iter().flatten());
    let mut seen = BTreeSet::new();
    let mut candidates = Vec::from_iter(
        found
            .map(|java| real(&java))
            .filter(|java| seen.insert(java.clone())),
    );
    candidates.sort_by_cached_key(|java| Reverse(version(java)));
    for java in candidates {
        match start(&java) {
            Ok(started) => {
                if let Some(failure) = failures.first() {
                    console::note(format_args!("Using {}, since {failure}", java.display()));
                }
                return Ok((java, started));
            }
            Err(cause) => failures.push(format!("{} cannot start ({cause})", java.display())),
        }
    }
    Err(none_works(&failures, chosen.is_some()))
}

/// The program behind a link or a version manager's script, which would need our environment and files.
fn real(java: &Path) -> PathBuf {
    // On Windows this would give a kind of path that Java cannot start from.
    let linked = java
        .canonicalize()
        .ok()
        .filter(|_| cfg!(unix))
        .unwrap_or(java.to_owned());
    let asked = || {
        let output = Command::new(java)
            .args(["-XshowSettings:properties", "-version"])
            .output()
            .ok()?;
        let settings = String::from_utf8_lossy(&output.stderr);
        java_in(Path::new(
            settings
                .lines()
                .find_map(|line| line.trim().strip_prefix("java.home = "))?,
        ))
    };
    version(&linked)
        .is_none()
        .then(asked)
        .flatten()
        .unwrap_or(linked)
}

/// From the file `release`, which every JDK has.
fn version(java: &Path) -> Option<u32> {
    let release = fs::read_to_string(java.parent()?.with_file_name("release")).ok()?;
    let version = release
        .lines()
        .find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
    version
        .split(|sign: char| !sign.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

/// People name a JDK by its folder, its `bin`, its macOS bundle or its program.
fn java_in(place: &Path) -> Option<PathBuf> {
    let java = format!("java{EXE_SUFFIX}");
    let folder = place.parent().filter(|_| place.is_file()).unwrap_or(place);
    let mut guesses = ["bin", "", "Contents/Home/bin"]
        .map(|bin| folder.join(bin).join(&java))
        .into_iter();
    // Absolute, because it runs in another folder.
    path::absolute(guesses.find(|guess| guess.is_file())?).ok()
}

fn on_path() -> impl Iterator<Item = PathBuf> {
    let folders = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    let programs = folders
        .into_iter()
        .filter_map(|folder| path::absolute(folder.join(format!("java{EXE_SUFFIX}"))).ok());
    programs.filter(|java| java.is_file() && !(cfg!(target_os = "macos") && java == MACOS_STUB))
}

fn in_usual_places() -> impl Iterator<Item = PathBuf> {
    let folders = THIS_SYSTEM
        .places
        .iter()
        .flat_map(|place| folders(place, on_this_computer));
    folders.filter_map(|folder| java_in(&folder))
}

fn none_works(failures: &[String], is_chosen: bool) -> CannotStart {
    let fix = if is_chosen {
        format!("{NEEDS}: give --jdk the folder of one")
    } else {
        let (places, install) = (THIS_SYSTEM.places.join("\n  "), THIS_SYSTEM.install);
        format!(
            "{NEEDS}, and found none in JAVA_HOME, on PATH, or in\n  {places}\n{install}. \
             If you have one elsewhere, give --jdk its folder"
        )
    };
    CannotStart([failures, &[fix]].concat().join(".\n"))
}
