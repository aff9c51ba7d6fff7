//! `oddsbox completions`, made from the command line's definition.

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;
use oddsbox::app::catalog::GameKind;

use crate::{cli, console};

pub fn run(shell: Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut offered(&cli::command()).version(env!("CARGO_PKG_VERSION")),
        "oddsbox",
        &mut script,
    );
    console::print(&String::from_utf8(script)?)
}

/// The generator would offer hidden flags too, and files for any value that it knows nothing of.
fn offered(command: &Command) -> Command {
    let game = command.get_name().parse::<GameKind>().ok();
    let with_values = |arg: Arg| match game {
        Some(game) if arg.get_id() == "strategy" => {
            let setups = game.default_rules().default_setups().into_iter();
            arg.value_parser(PossibleValuesParser::new(
                setups.filter_map(|setup| setup.strategy_name()),
            ))
        }
        _ if arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown => {
            arg.value_hint(ValueHint::Other)
        }
        _ => arg,
    };
    let shown = command.get_arguments().filter(|arg| !arg.is_hide_set());
    Command::new(command.get_name().to_owned())
        .about(command.get_about().cloned().unwrap_or_default())
        .disable_help_subcommand(command.is_disable_help_subcommand_set())
        .args(shown.cloned().map(with_values))
        .subcommands(command.get_subcommands().map(offered))
}
