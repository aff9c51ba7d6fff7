//! Asking for a line: with a line editor for a person, with an echo for a script.

use std::io::{self, BufReader, IsTerminal, Stdin};

use anyhow::{Result, anyhow, ensure};
use oddsbox::app::dialogue::tidy;
use oddsbox::wording::{grouped, is_control};
use rustyline::DefaultEditor;

use super::editor::{self, LONGEST_LINE, NOT_UTF_8, TOO_LONG};
use crate::console;
use crate::lines::{LineError, Lines};

/// Each game writes to the disk, so endless input must not play for ever.
const MOST_PIPED_GAMES: u32 = 10_000;
/// A script that is this far out of step will not find its way back.
const MOST_IDLE_ANSWERS: u32 = 100;

#[derive(Clone, Copy)]
pub enum Prompt<'a> {
    /// For a word or a number, which is echoed in its plain spelling.
    Choice(&'a str),
    /// For free text.
    Text(&'a str),
    /// No part of the game's output, so it goes to stderr.
    Pause(&'a str),
}

pub struct Input {
    editor: Option<DefaultEditor>,
    /// It holds no lock on stdin, which the editor takes on a dumb terminal.
    lines: Lines<BufReader<Stdin>>,
    is_piped: bool,
    idle_answers: u32,
    games: u32,
}

impl Input {
    pub fn new() -> Self {
        Self {
            editor: editor::open(),
            lines: Lines::new(BufReader::new(io::stdin()), LONGEST_LINE),
            is_piped: !io::stdin().is_terminal(),
            idle_answers: 0,
            games: 0,
        }
    }

    /// The next line, unless the input has ended.
    pub fn read(&mut self, prompt: Prompt) -> Result<Option<String>> {
        let (Prompt::Choice(text) | Prompt::Text(text) | Prompt::Pause(text)) = prompt;
        if let Some(editor) = &mut self.editor {
            return editor::edit(editor, text);
        }
        let write = |text: &str| match prompt {
            Prompt::Pause(_) => {
                console::aside(text);
                Ok(())
            }
            _ => console::print(text),
        };
        write(text)?;
        let line = self.lines.next_line();
        let shown_on_terminal = match prompt {
            Prompt::Pause(_) => io::stderr().is_terminal(),
            _ => io::stdout().is_terminal(),
        };
        match (&line, prompt) {
            (Ok(Some(_)), _) if shown_on_terminal && !self.is_piped => {}
            (Ok(Some(line)), Prompt::Text(_)) => {
                write(&format!("{}\n", line.replace(is_control, "").trim()))?;
            }
            (Ok(Some(line)), _) => write(&format!("{}\n", tidy(line)))?,
            _ => write("\n")?,
        }
        let slip = match line {
            Ok(Some(line)) if line.contains(char::REPLACEMENT_CHARACTER) => match self.is_piped {
                true => "the input is not UTF-8. Save it as UTF-8",
                false => NOT_UTF_8,
            },
            Ok(line) => return Ok(line),
            Err(LineError::TooLong(_)) => TOO_LONG,
            Err(LineError::Io(error)) => {
                return Err(anyhow!(error).context("cannot read the input"));
            }
        };
        // A person can try again; a script cannot.
        ensure!(!self.is_piped, slip);
        console::warning(slip);
        self.read(prompt)
    }

    pub fn starts_game(&mut self) -> Result<()> {
        self.games += u32::from(self.is_piped);
        ensure!(
            self.games <= MOST_PIPED_GAMES,
            "piped answers can play {} games in one run. For more, use `oddsbox simulate`",
            grouped(MOST_PIPED_GAMES)
        );
        Ok(())
    }

    pub fn moved(&mut self) {
        self.idle_answers = 0;
    }

    /// Notes an answer that moved nothing on, and gives up on a script that has no others.
    pub fn stayed(&mut self) -> Result<()> {
        self.idle_answers += u32::from(self.is_piped);
        ensure!(
            self.idle_answers < MOST_IDLE_ANSWERS,
            "{MOST_IDLE_ANSWERS} answers in a row moved nothing on. \
             Check that the piped answers fit the questions"
        );
        Ok(())
    }
}
