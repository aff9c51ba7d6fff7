//! `oddsbox play`: opens each game where it belongs, in the terminal or in a window.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;

use anyhow::{Result, bail};
use oddsbox::app::catalog::Rules;
use oddsbox::app::play::Deal;

use crate::cli::PlayOptions;
use crate::stop::{self, Stop};
use crate::store::{self, Session, Store};
use crate::terminal::Terminal;
use crate::{console, system, window};

pub fn run(rules: Option<Rules>, options: &PlayOptions) -> Result<()> {
    let mut launcher = Launcher {
        window_asked_for: options.window,
        window_by_default: !options.terminal && io::stdin().is_terminal() && window::has_display(),
        terminal: Terminal::new(),
    };
    let store = store::data_folder()
        .and_then(|folder| Store::open(folder, options.scoreboard.clone(), !options.no_history));
    let deal = Deal::new(options.seed(), system::fresh_seed);
    let mut session = match store.and_then(|store| Ok(Session::new(store, deal?))) {
        Ok(session) => session,
        Err(error) if launcher.uses_window(rules) => {
            let text = format!("{error:#}");
            console::error(&text);
            window::show_error(&text);
            bail!(Stop::Reported);
        }
        Err(error) => return Err(error),
    };
    // Whether the player quit or was done, the run ends here.
    let ended = launcher.open(&mut session, rules, options.step).map(drop);
    match session.lost_data() {
        true => stop::and_failed(ended, Stop::Reported.into()),
        false => ended,
    }
}

struct Launcher {
    window_asked_for: bool,
    window_by_default: bool,
    terminal: Terminal,
}

impl Launcher {
    /// Opens a game or, without rules, the choice of games. Breaks if the player quits.
    fn open(
        &mut self,
        session: &mut Session,
        rules: Option<Rules>,
        step: bool,
    ) -> Result<ControlFlow<()>> {
        if self.uses_window(rules) {
            match window::play(session, rules) {
                Ok(flow) => return Ok(flow),
                Err(cause) if self.window_asked_for => {
                    bail!("cannot open a window: {cause}. To play without one, use --terminal");
                }
                Err(cause) => {
                    console::note(format_args!(
                        "No window, because {cause}. Playing here instead, as with --terminal."
                    ));
                    self.window_by_default = false;
                }
            }
        }
        if let Some(rules) = rules {
            return self.terminal.play(session, rules, step);
        }
        while let Some((game, steps)) = self.terminal.menu()? {
            if self
                .open(session, Some(game.default_rules()), step || steps)?
                .is_break()
            {
                break;
            }
        }
        Ok(ControlFlow::Break(()))
    }

    fn uses_window(&self, rules: Option<Rules>) -> bool {
        let belongs_in_dialogs =
            rules.is_some_and(|rules| rules.kind().description().is_in_dialogs);
        self.window_asked_for || (self.window_by_default && belongs_in_dialogs)
    }
}
