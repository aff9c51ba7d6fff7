//! The menu of the games.

use std::fmt::Write;

use anyhow::Result;
use oddsbox::app::catalog::{GameKind, game_suggestion};
use oddsbox::app::dialogue::{Answer, tidy};
use oddsbox::wording::listed;

use super::Terminal;
use super::input::Prompt;
use crate::console::{self, BOLD, NOTICE};

const STEP_KEY: &str = "r";

impl Terminal {
    /// The game that the player picks, and whether roll by roll, unless they quit.
    pub fn menu(&mut self) -> Result<Option<(GameKind, bool)>> {
        let mut menu = format!("\n{BOLD}oddsbox: three games of chance{BOLD:#}\n\n");
        for (number, game) in (1..).zip(GameKind::ALL) {
            let (title, summary) = (game.title(), game.description().summary);
            writeln!(menu, "  {BOLD}{number}{BOLD:#}  {title:<15} {summary}")?;
        }
        writeln!(menu, "  {BOLD}q{BOLD:#}  Quit\n")?;
        writeln!(
            menu,
            "Roll by roll: type {BOLD}{STEP_KEY}{BOLD:#} to throw the dice one at a time.\n"
        )?;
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
            let stepped = choice
                .eq_ignore_ascii_case(STEP_KEY)
                .then_some(GameKind::Dice);
            if let Some(game) = numbered.map(|(_, game)| game).or(named).or(stepped) {
                self.input.moved();
                console::print("\n")?;
                return Ok(Some((game, stepped.is_some())));
            }
            let (numbers, tip) = (
                listed(1..=GameKind::ALL.len(), "or"),
                game_suggestion(&choice),
            );
            console::print(&format!(
                "{NOTICE}Please type {numbers}, a game's name, or q to quit.{tip}{NOTICE:#}\n"
            ))?;
            self.input.stayed()?;
        }
        Ok(None)
    }
}
