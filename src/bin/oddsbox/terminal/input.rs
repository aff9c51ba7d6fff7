//! Asking for a line: with a line editor for a person, with an echo for a script.

use std::io::{self, IsTerminal, StdinLock};

use anyhow::{Context, Result, anyhow, bail, ensure};
use oddsbox::app::dialogue::tidy;
use oddsbox::wording::is_control;
use rustyline::error::ReadlineError;
use rustyline::{
    Cmd, ConditionalEventHandler, Config, DefaultEditor, Event, EventContext, EventHandler,
    KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use crate::console;
use crate::lines::{LineError, Lines};
use crate::stop::Stop;

const LONGEST_LINE: usize = 4096;
const TOO_LONG: &str = "a line of input is longer than 4 KiB. Give one short answer on each line";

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
    /// Only when all three streams are a terminal, since the editor draws on it.
    editor: Option<DefaultEditor>,
    lines: Lines<StdinLock<'static>>,
    idle_answers: u32,
}

impl Input {
    pub fn new() -> Self {
        let is_interactive =
            io::stdin().is_terminal() && io::stdout().is_terminal() && io::stderr().is_terminal();
        Self {
            editor: is_interactive.then(editor).flatten(),
            lines: Lines::new(io::stdin().lock(), LONGEST_LINE),
            idle_answers: 0,
        }
    }

    /// The next line, unless the input has ended.
    pub fn read(&mut self, prompt: Prompt) -> Result<Option<String>> {
        let (Prompt::Choice(text) | Prompt::Text(text) | Prompt::Pause(text)) = prompt;
        if let Some(editor) = &mut self.editor {
            return edit(editor, text);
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
            (Ok(Some(_)), _) if shown_on_terminal && io::stdin().is_terminal() => {}
            (Ok(Some(line)), Prompt::Text(_)) => {
                write(&format!("{}\n", line.replace(is_control, "").trim()))?;
            }
            (Ok(Some(line)), _) => write(&format!("{}\n", tidy(line)))?,
            _ => write("\n")?,
        }
        line.map_err(|error| match error {
            LineError::TooLong(_) => anyhow!(TOO_LONG),
            LineError::NotText(_) => anyhow!("the input is not UTF-8. Save it as UTF-8"),
            LineError::Io(error) => anyhow!(error).context("cannot read the input"),
        })
    }

    pub fn moved(&mut self) {
        self.idle_answers = 0;
    }

    /// Notes an answer that moved nothing on, and gives up on a script that has no others.
    pub fn stayed(&mut self) -> Result<()> {
        self.idle_answers += u32::from(!io::stdin().is_terminal());
        ensure!(
            self.idle_answers < MOST_IDLE_ANSWERS,
            "{MOST_IDLE_ANSWERS} answers in a row moved nothing on. \
             Check that the piped answers fit the questions"
        );
        Ok(())
    }
}

fn editor() -> Option<DefaultEditor> {
    // Without bracketed paste, each pasted line is an answer of its own.
    let config = Config::builder().bracketed_paste(false).build();
    let mut editor = DefaultEditor::with_config(config).ok()?;
    editor.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(LengthLimit)));
    Some(editor)
}

fn edit(editor: &mut DefaultEditor, prompt: &str) -> Result<Option<String>> {
    loop {
        match editor.readline(prompt) {
            Ok(line) if line.len() > LONGEST_LINE => console::warning(TOO_LONG),
            Ok(line) => return Ok(Some(line)),
            Err(ReadlineError::Eof) => return Ok(None),
            Err(ReadlineError::Interrupted) => bail!(Stop::Interrupted),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                console::warning("that was not UTF-8. Set the terminal's encoding to UTF-8");
            }
            Err(error) => return Err(error).context("cannot read from the terminal"),
        }
    }
}

/// Stops a line from growing once it is too long to be an answer.
struct LengthLimit;

impl ConditionalEventHandler for LengthLimit {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, edit: &EventContext) -> Option<Cmd> {
        let is_typing = matches!(
            event.get(0),
            Some(KeyEvent(KeyCode::Char(_), Modifiers::NONE))
        );
        (is_typing && edit.line().len() > LONGEST_LINE).then_some(Cmd::Noop)
    }
}
