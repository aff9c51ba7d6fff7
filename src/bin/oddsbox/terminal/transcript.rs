//! A game's output as lines of text.

use anstyle::Style;
use anyhow::Result;
use oddsbox::app::dialogue::{Gap, Message, Tone};
use oddsbox::app::play::Output;

use crate::console::{self, ADVICE, BOLD, NOTICE};

pub fn show(outputs: Vec<Output>) -> Result<()> {
    for output in outputs {
        match output {
            Output::Message(message) => console::print(&paragraph(&message))?,
            Output::Scoreboard(table) => console::print(&format!("\n{}\n", table.text()))?,
            Output::Note(note) => console::game_note(&note),
        }
    }
    Ok(())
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
