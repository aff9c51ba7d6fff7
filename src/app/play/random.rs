//! What the Random Game's screen shows.

use std::collections::VecDeque;

use super::WrittenTable;
use crate::app::dialogue::{Message, Name, random};
use crate::games::random::Game;

#[derive(Default)]
pub struct View {
    /// Messages that each wait for an OK before the question is shown.
    pub dialogs: VecDeque<random::Message>,
    /// Shown with the winner.
    pub bonus: Option<String>,
    pub winner: Option<Message>,
    pub scoreboard: Option<WrittenTable>,
    /// Shown with the question.
    pub turn: String,
    pub name: Option<Name>,
    pub remark: Option<Message>,
}

impl View {
    pub(super) fn hear(&mut self, message: Message) {
        use random::Message::{Bonus, Rules, Scored, Totals, Turn, Winner};
        match message {
            Message::Random(dialog @ (Rules(_) | Scored { .. } | Winner { .. })) => {
                self.winner = matches!(dialog, Winner { .. }).then(|| dialog.clone().into());
                self.dialogs.push_back(dialog);
            }
            Message::Random(Bonus { .. }) => self.bonus = Some(message.to_string()),
            Message::Random(Turn { .. }) => self.turn = message.to_string(),
            Message::Random(Totals(name, _)) => self.name = Some(name),
            remark => self.remark = Some(remark),
        }
    }

    pub(super) fn forget_last_answer(&mut self) {
        self.dialogs.clear();
        self.remark = None;
    }

    pub(super) fn dismiss(&mut self) {
        self.dialogs.pop_front();
    }
}

/// What ending the game now would give the computer.
pub fn with_bonus(game: &Game) -> String {
    let rules = game.rules();
    format!(
        "If you end now, the computer has {} with its {}% bonus.",
        rules.with_bonus(game.totals().computer),
        rules.bonus_percent()
    )
}
