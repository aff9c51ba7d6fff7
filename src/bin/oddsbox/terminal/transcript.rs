//! A game's output as lines of text.

use anstyle::Style;
use anyhow::Result;
use oddsbox::app::dialogue::{Gap, Message, Tone};
use oddsbox::app::play::Output;

use crate::console::{self, ADVICE, BOLD, NOTICE};

/// What was not saved is told even if the rest cannot be printed.
pub fn show(outputs: Vec<Output>) -> Result<()> {
    let mut printed = Ok(());
    for output in outputs {
        match output {
            Output::Note(note) if printed.is_ok() || note.is_problem() => console::game_note(&note),
            Output::Note(_) => {}
            Output::Message(message) => {
                printed = printed.and_then(|()| console::print(&paragraph(&message)))
            }
            Output::Scoreboard(table) => {
                printed = printed.and_then(|()| console::print(&format!("\n{}\n", table.text())))
            }
        }
    }
    printed
}

fn paragraph(message: &Message) -> String {
    let style = match message.tone() {
        Tone::Plain => Style::new(),
        Tone::Heading => BOLD,
        Tone::Notice => NOTICE,
        Tone::Advice => ADVICE,
        Tone::Result(outcome) => console::outcome_style(outcome),
    };
    let (above, below) = match message.gap() {
        Gap::None => ("", ""),
        Gap::Above => ("\n", ""),
        Gap::Below => ("", "\n"),
    };
    format!("{above}{style}{message}{style:#}\n{below}")
}
