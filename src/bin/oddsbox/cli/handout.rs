//! The flags of a handout's numbers, which `check` and `assignment` share.

use clap::error::ErrorKind;
use clap::{ArgMatches, Command};
use oddsbox::app::catalog::GameKind;
use oddsbox::app::numbers;
use oddsbox::check::Rule;
use oddsbox::course::assignment::Assignment;

/// A game, and the numbers that were given for it.
pub struct RuleFlags {
    pub game: GameKind,
    pub given: Vec<(&'static str, i64)>,
}

impl RuleFlags {
    /// With the matches of the game's own flags.
    pub fn from(matches: &ArgMatches) -> Result<(Self, &ArgMatches), clap::Error> {
        let named = matches
            .subcommand()
            .and_then(|(name, inner)| Some((name.parse().ok()?, inner)));
        let (game, matches) =
            named.ok_or_else(|| clap::Error::new(ErrorKind::MissingSubcommand))?;
        let given =
            Rule::of(game).filter_map(|rule| Some((rule.name(), *matches.get_one(rule.name())?)));
        Ok((
            Self {
                game,
                given: given.collect(),
            },
            matches,
        ))
    }

    pub fn assignment(&self) -> Result<Assignment, clap::Error> {
        Assignment::new(self.game, &self.given)
            .map_err(|fix| clap::Error::raw(ErrorKind::ValueValidation, fix))
    }
}

/// Gives the flags of the `game`'s rules the ranges that can be checked.
pub fn with_checkable_rules(game: GameKind, command: Command) -> Command {
    Rule::of(game).fold(command, |command, rule| {
        let (least, most) = rule.range().into_inner();
        let or_word = rule
            .word()
            .map(|word| format!(", or {}", word.0))
            .unwrap_or_default();
        command.mut_arg(rule.name(), |flag| {
            flag.help(format!(
                "{}, from {least} to {most}{or_word} [default: {}]",
                rule.setting.label,
                rule.default()
            ))
            .default_value(None)
            .value_parser(move |text: &str| match rule.word() {
                Some((word, number)) if text.eq_ignore_ascii_case(word) => Ok(number),
                _ => numbers::signed(text, rule.range()),
            })
        })
    })
}
