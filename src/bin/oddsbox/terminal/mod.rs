//! Playing in a terminal, or through pipes.

mod input;
mod lines;
pub mod transcript;

use std::fmt::Write;
use std::ops::ControlFlow;

use anyhow::{Result, bail};
use oddsbox::catalog::{GameKind, Rules};
use oddsbox::dialogue::{Answer, Progress, Question, tidy};

use crate::cli::games;
use crate::console::{self, BOLD, NOTICE};
use crate::session::Session;
use input::{Input, Prompt};

pub struct Terminal {
    input: Input,
    step: bool,
}

impl Terminal {
    pub fn new(step: bool) -> Self {
        let input = Input::new();
        Self { input, step }
    }

    /// Plays until the player wants no more of this game. Breaks if they quit the program.
    pub fn play(&mut self, session: &mut Session, rules: Rules) -> Result<ControlFlow<()>> {
        let mut game = session.start(rules, false);
        loop {
            transcript::show(game.take_output())?;
            let Some(question) = game.dialogue().question() else {
                return Ok(ControlFlow::Continue(()));
            };
            let answer = self.ask(question)?;
            match session.answer(&mut game, answer) {
                Progress::Quit => return Ok(ControlFlow::Break(())),
                Progress::Stayed => self.input.stayed()?,
                Progress::Moved | Progress::Over { again: false } => self.input.moved(),
                Progress::Over { again: true } => {
                    self.input.moved();
                    console::print("\n")?;
                    game = session.start(rules, true);
                }
            }
        }
    }

    fn ask(&mut self, question: &Question) -> Result<Answer> {
        let text = question.prompt();
        let prompt = match question {
            Question::Roll if !self.step => return Ok(Answer::Yes),
            Question::Roll => Prompt::Pause(&text),
            Question::Name => Prompt::Text(&text),
            _ => Prompt::Choice(&text),
        };
        Ok(match (self.input.read(prompt)?, question) {
            (Some(line), _) => Answer::read(&line, question),
            (None, Question::PlayAgain(_)) => Answer::No,
            (None, _) => bail!("the input ended before the game did. Answer \"{question}\" or q"),
        })
    }

    /// The game that the player picks, unless they quit.
    pub fn menu(&mut self) -> Result<Option<GameKind>> {
        let mut menu = format!("\n{BOLD}oddsbox: three games of chance{BOLD:#}\n\n");
        for (number, game) in (1..).zip(GameKind::ALL) {
            let (title, summary) = (game.title(), game.summary());
            writeln!(menu, "  {BOLD}{number}{BOLD:#}  {title:<15} {summary}")?;
        }
        writeln!(menu, "  {BOLD}q{BOLD:#}  Quit\n")?;
        console::print(&menu)?;
        while let Some(line) = self.input.read(Prompt::Choice("Which game? "))? {
            let choice = tidy(&line);
            if Answer::means_quit(&choice) {
                break;
            }
            let numbered = (1..)
                .zip(GameKind::ALL)
                .find(|(n, _)| choice.parse() == Ok(*n));
            let named = choice.replace(' ', "").parse().ok();
            if let Some(game) = numbered.map(|(_, game)| game).or(named) {
                self.input.moved();
                console::print("\n")?;
                return Ok(Some(game));
            }
            let tip = games::suggestion(&choice);
            console::print(&format!(
                "{NOTICE}Please type 1, 2 or 3, a game's name, or q to quit.{tip}{NOTICE:#}\n"
            ))?;
            self.input.stayed()?;
        }
        Ok(None)
    }
}
