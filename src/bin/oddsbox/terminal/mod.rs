//! Playing in a terminal, or through pipes.

mod editor;
mod input;
pub mod marks;
mod menu;
pub mod report;
pub mod table;
pub mod transcript;

use std::ops::ControlFlow;

use anyhow::{Result, bail};
use input::{Input, Prompt};
use oddsbox::app::catalog::Rules;
use oddsbox::app::dialogue::{Answer, Progress, Question};

use crate::console;
use crate::store::Session;

pub struct Terminal {
    input: Input,
}

impl Terminal {
    pub fn new() -> Self {
        let input = Input::new();
        Self { input }
    }

    /// Plays until the player wants no more of this game. Breaks if they quit the program. With
    /// `step`, each roll waits for Enter.
    pub fn play(
        &mut self,
        session: &mut Session,
        rules: Rules,
        step: bool,
    ) -> Result<ControlFlow<()>> {
        self.input.starts_game()?;
        let mut game = session.start(rules, false);
        loop {
            transcript::show(game.take_output())?;
            let Some(question) = game.dialogue().question() else {
                return Ok(ControlFlow::Continue(()));
            };
            let answer = self.ask(question, step)?;
            match session.answer(&mut game, answer) {
                Progress::Quit => return Ok(ControlFlow::Break(())),
                Progress::Stayed => self.input.stayed()?,
                Progress::Moved | Progress::Over { again: false } => self.input.moved(),
                Progress::Over { again: true } => {
                    self.input.moved();
                    self.input.starts_game()?;
                    console::print("\n")?;
                    game = session.start(rules, true);
                }
            }
        }
    }

    fn ask(&mut self, question: &Question, step: bool) -> Result<Answer> {
        let text = question.prompt();
        let prompt = match question {
            Question::Roll if !step => return Ok(Answer::Yes),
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
}
