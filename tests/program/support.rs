use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

/// A data folder of the test's own, which is also the working directory.
pub struct Home(TempDir);

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.prepare(Command::new(env!("CARGO_BIN_EXE_oddsbox")));
        command.args(arguments.split_whitespace());
        command
    }

    /// A shell script, in which `$0` is the program.
    #[cfg(unix)]
    pub fn script(&self, script: &str) -> Command {
        let mut command = self.prepare(Command::new("sh"));
        command.args(["-c", script, env!("CARGO_BIN_EXE_oddsbox")]);
        command
    }

    fn prepare(&self, mut command: Command) -> Command {
        command
            .current_dir(self.0.path())
            .env("ODDSBOX_HOME", self.0.path())
            .env("TZ", "UTC0")
            .env("TERM", "xterm");
        for name in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "NO_COLOR",
            "CLICOLOR",
            "COLUMNS",
        ] {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
        Run::of(self.command(arguments), input)
    }

    /// All the text in a well-formed SVG file.
    pub fn svg_text(&self, name: &str) -> String {
        let svg = self.read(name);
        let document = roxmltree::Document::parse(&svg).unwrap();
        let texts = document.descendants().filter(roxmltree::Node::is_text);
        texts.filter_map(|node| node.text()).collect()
    }

    /// The text of each file in `scoreboards/`, sorted.
    pub fn scoreboards(&self) -> Vec<String> {
        let files = fs::read_dir(self.path("scoreboards")).unwrap();
        let mut tables: Vec<String> = files
            .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
            .collect();
        tables.sort();
        tables
    }
}

pub fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    Home::new().run(arguments, input)
}

impl Run {
    pub fn of(command: Command, input: impl Into<Vec<u8>>) -> Self {
        let output = assert_cmd::Command::from_std(command)
            .write_stdin(input)
            .timeout(Duration::from_secs(120))
            .output()
            .unwrap();
        Self {
            status: output.status.code().expect("killed"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Asserts success, and that stdout has these parts in this order.
    #[track_caller]
    pub fn says(&self, parts: &[&str]) -> &Self {
        assert_eq!(self.status, 0, "{}", self.stderr);
        let mut rest = self.stdout.as_str();
        for part in parts {
            match rest.split_once(part) {
                Some((_, after)) => rest = after,
                None => panic!("{part:?} is missing or out of order in:\n{}", self.stdout),
            }
        }
        self
    }

    #[track_caller]
    pub fn fails(&self, status: i32, cause: &str) -> &Self {
        assert_eq!(self.status, status, "{}", self.stderr);
        assert!(self.stderr.contains(cause), "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.says(&[]).stdout).unwrap()
    }

    pub fn times(&self, part: &str) -> usize {
        self.stdout.matches(part).count()
    }

    /// The arguments of each "Play this game again" line.
    pub fn deals(&self) -> Vec<&str> {
        let lines = self.stderr.lines();
        lines
            .filter_map(|line| line.strip_prefix("Play this game again: oddsbox "))
            .collect()
    }
}
