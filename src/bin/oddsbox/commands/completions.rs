//! `oddsbox completions`, made from the command line's definition.

use anyhow::Result;
use clap_complete::Shell;

use crate::{cli, console};

pub fn run(shell: Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli::command(), "oddsbox", &mut script);
    console::print(&String::from_utf8(script)?)
}
