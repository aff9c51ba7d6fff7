//! A game's output as lines of text.

use anstyle::Style;
use anyhow::Result;
use oddsbox::dialogue::{Message, Tone, dice, guess, random};

use crate::console::{self, ADVICE, BOLD, NOTICE};
use crate::session::Output;

pub fn show(outputs: Vec<Output>) -> Result<()> {
    for output in outputs {
        match output {
            Output::Message(message) => console::print(&paragraph(&message))?,
            Output::Scoreboard(table) => console::print(&format!("\n{table}\n"))?,
            Output::NotSaved(why) => console::warning(why),
            other => other.note().into_iter().for_each(console::note),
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
    let (above, below) = match message {
        Message::Dice(dice::Message::RoundResult(_) | dice::Message::Totals { .. })
        | Message::Guess(guess::Message::Welcome | guess::Message::Rules(_))
        | Message::Random(random::Message::Rules(_)) => ("", "\n"),
        Message::Random(random::Message::Turn { .. } | random::Message::Winner { .. }) => {
            ("\n", "")
        }
        _ => ("", ""),
    };
    format!("{above}{style}{message}{style:#}\n{below}")
}
