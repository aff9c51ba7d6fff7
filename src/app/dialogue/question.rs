//! The questions that the games ask.

use std::fmt;

use super::Name;
use crate::app::catalog::GameKind;
use crate::games::guess::Rules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Name,
    Ready(Name),
    KeepPlaying,
    Roll,
    Guess(Rules),
    PlayAgain(GameKind),
}

const PLAY_AGAIN: &str = "Want to play again";

impl Question {
    /// The question for someone who types the answer.
    pub fn prompt(&self) -> String {
        match self {
            Self::PlayAgain(GameKind::Guess) => {
                format!("{PLAY_AGAIN} (type 1 for yes, and 0 for no) ")
            }
            Self::Ready(_) | Self::PlayAgain(_) => format!("{self} (y/n) "),
            Self::KeepPlaying => format!("{self} (y/n, or ? for a hint) "),
            Self::Name | Self::Roll | Self::Guess(_) => format!("{self} "),
        }
    }

    /// What to say to an answer that does not fit.
    pub(super) fn wanted(&self) -> String {
        match self {
            Self::Name => format!("Please type a name of 1 to {} characters.", Name::LONGEST),
            Self::Guess(rules) => format!("That's not a whole number. {}", range_reminder(*rules)),
            Self::Roll => self.to_string(),
            Self::Ready(_) | Self::KeepPlaying | Self::PlayAgain(_) => {
                "Please answer yes (y or 1) or no (n or 0), or type q to quit.".to_owned()
            }
        }
    }
}

pub(super) fn range_reminder(rules: Rules) -> String {
    let (min, max) = (rules.min(), rules.max());
    format!("Please guess a number between {min} and {max}.")
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name => write!(f, "What is your name?"),
            Self::Ready(name) => write!(f, "Hello, {name}. Ready?"),
            Self::KeepPlaying => write!(f, "Keep playing?"),
            Self::Roll => write!(f, "Press Enter to roll."),
            Self::Guess(_) => write!(f, "Your next guess?"),
            Self::PlayAgain(_) => write!(f, "{PLAY_AGAIN}?"),
        }
    }
}

/// The answer did not fit this question.
#[derive(Clone, Debug, PartialEq)]
pub struct Unclear(pub Question);

impl fmt::Display for Unclear {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.wanted())
    }
}
