//! Writing to stdout and stderr, with colour only on a terminal and without `println!`'s panics.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use oddsbox::app::play::Note;
use oddsbox::games::Outcome;
use oddsbox::wording::printable;

use crate::glyphs;
use crate::stop::Stop;

pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const ADVICE: Style = AnsiColor::Cyan.on_default();
pub const NOTICE: Style = AnsiColor::Yellow.on_default();

pub fn outcome_style(outcome: Outcome) -> Style {
    match outcome {
        Outcome::Player => AnsiColor::Green.on_default(),
        Outcome::Computer => AnsiColor::Red.on_default(),
        Outcome::Tie => Style::new(),
    }
}

/// The terminal's width or, so that piped output is always the same, a fixed one.
pub fn columns() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| width.0.into())
}

/// Writes the game or the result.
pub fn print(text: &str) -> anyhow::Result<()> {
    let is_windows_console = cfg!(windows) && io::stdout().is_terminal();
    let text = if is_windows_console {
        &glyphs::for_windows(text)
    } else {
        text
    };
    let mut stdout = coloured_on_a_terminal(io::stdout());
    let written = stdout.write_all(text.as_bytes());
    written
        .and_then(|()| stdout.flush())
        .map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Stop::ClosedPipe.into(),
            _ => anyhow::Error::new(error).context("cannot write the output"),
        })
}

pub fn game_note(text: &Note) {
    if text.is_problem() {
        warning(text)
    } else {
        note(text)
    }
}

pub fn note(text: impl Display) {
    remark(format_args!("{FAINT}{}{FAINT:#}", safe(text)));
}

pub fn warning(text: impl Display) {
    remark(format_args!("{NOTICE}warning:{NOTICE:#} {}", safe(text)));
}

pub fn error(text: impl Display) {
    let style = AnsiColor::Red.on_default().bold();
    remark(format_args!("{style}error:{style:#} {}", safe(text)));
}

/// Writes to stderr as it is. If that fails, there is nowhere left to say so.
pub fn aside(text: &str) {
    let _ = coloured_on_a_terminal(io::stderr()).write_all(text.as_bytes());
}

fn remark(line: impl Display) {
    aside(&format!("{line}\n"));
}

/// Remarks quote paths and stored text, which may hold anything.
fn safe(text: impl Display) -> String {
    printable(&text.to_string())
}

fn coloured_on_a_terminal<S: RawStream + IsTerminal>(stream: S) -> AutoStream<S> {
    let choice = if IsTerminal::is_terminal(&stream) {
        ColorChoice::Auto // honours NO_COLOR
    } else {
        ColorChoice::Never
    };
    AutoStream::new(stream, choice)
}

/// As a shell of this system takes it, whatever is in it.
pub fn quoted(path: &std::path::Path) -> String {
    let text = oddsbox::wording::printable(&path.to_string_lossy());
    let text = if text.starts_with('-') {
        format!("./{text}")
    } else {
        text
    };
    let is_plain = |letter: char| {
        letter.is_alphanumeric() || "._-/:".contains(letter) || cfg!(windows) && letter == '\\'
    };
    match () {
        () if text.chars().all(is_plain) => text,
        () if cfg!(windows) => format!("\"{text}\""),
        () => format!("'{}'", text.replace('\'', r"'\''")),
    }
}
