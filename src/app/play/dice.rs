//! What the Dice Game's screen shows.

use crate::app::dialogue::Message;
use crate::app::dialogue::dice::{self, Side};
use crate::games::Outcome;
use crate::games::dice::{Game, Round};

/// The three counters, as they stand on the screen.
pub const COUNTERS: [(&str, Outcome); 3] = [
    ("Computer wins", Outcome::Computer),
    ("Ties", Outcome::Tie),
    ("User wins", Outcome::Player),
];

#[derive(Default)]
pub struct View {
    /// Held back until the player rolls, so that the last round stays in view.
    next_computer_roll: u32,
    pub rounds: Vec<Round>,
}

impl View {
    pub(super) fn hear(&mut self, message: Message) {
        if let Message::Dice(dice::Message::Roll { side, value }) = message {
            match side {
                Side::Computer => self.next_computer_roll = value,
                Side::User => self.rounds.push(Round {
                    computer: self.next_computer_roll,
                    player: value,
                }),
            }
        }
    }

    /// The last round's difference and result.
    pub fn round_messages(&self) -> Option<[Message; 2]> {
        let round = self.rounds.last()?;
        let difference = dice::Message::Difference(round.difference());
        Some([
            difference.into(),
            dice::Message::RoundResult(round.outcome()).into(),
        ])
    }
}

pub fn heading(game: &Game) -> String {
    format!(
        "Round {} of {}",
        game.rounds_played().max(1),
        game.rules().rounds()
    )
}

pub fn result(game: &Game) -> Option<Message> {
    Some(dice::Message::GameResult(game.outcome()?).into())
}

pub const LOG_HEADINGS: [&str; 4] = ["Round", "Computer", "User", "Winner"];

pub fn log_row(number: usize, round: Round) -> [String; 4] {
    let winner = match round.outcome() {
        Outcome::Player => format!("User, by {}", round.difference()),
        Outcome::Computer => format!("Computer, by {}", round.difference()),
        Outcome::Tie => "Tie".to_owned(),
    };
    [
        number.to_string(),
        round.computer.to_string(),
        round.player.to_string(),
        winner,
    ]
}
