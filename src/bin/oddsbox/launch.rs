//! `oddsbox play`: opens each game where it belongs.

use std::ops::ControlFlow;

use anyhow::{Result, bail};
use oddsbox::catalog::Rules;

use crate::cli::PlayOptions;
use crate::exit::Stop;
use crate::session::Session;
use crate::store::Store;
use crate::terminal::Terminal;

pub fn play(rules: Option<Rules>, options: &PlayOptions) -> Result<()> {
    if options.window {
        bail!("this build has no window. Use --terminal");
    }
    let mut session = Session::new(options.seed(), Store::open(options.scoreboard.clone())?)?;
    let mut terminal = Terminal::new(options.step);
    match rules {
        Some(rules) => drop(terminal.play(&mut session, rules)?),
        None => {
            while let Some(game) = terminal.menu()? {
                if terminal.play(&mut session, game.default_rules())? == ControlFlow::Break(()) {
                    break;
                }
            }
        }
    }
    if session.lost_data() {
        bail!(Stop::NotSaved);
    }
    Ok(())
}
