//! Playing: the session, and what each game's screen shows. A view hears the dialogue's messages
//! and keeps what should be in sight; a front end draws it.

pub mod dice;
pub mod guess;
pub mod pace;
pub mod random;
mod replay;
mod score_table;
mod scoreboard;
mod session;

pub use replay::Replay;
pub use score_table::{TableLine, WrittenTable};
pub use scoreboard::ScoreboardFile;
pub use session::{Deal, Game, Host, Note, Output, Session};

use super::catalog::Rules;
use super::dialogue::{Answer, Message, Progress, Question, State};

/// A second click this soon after one that answered a question was meant for the same question.
pub const DOUBLE_CLICK_SECONDS: f64 = 0.4;
/// Enter and Space start another game only after they have rested this long beside the result.
pub const RESULT_SECONDS: f64 = 0.8;

/// A game on a screen.
pub struct Play {
    pub game: Game,
    pub views: Views,
    pub notes: Vec<Note>,
}

/// Only the view of the game in play hears anything.
#[derive(Default)]
pub struct Views {
    pub dice: dice::View,
    pub guess: guess::View,
    pub random: random::View,
}

/// What a player can do on a screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Answer(Answer),
    RollAll,
    /// Closes the message that waits for an OK.
    Dismiss,
}

impl Play {
    pub fn new(session: &mut Session<impl Host>, rules: Rules, again: bool) -> Self {
        let mut play = Self {
            game: session.start(rules, again),
            views: Views::default(),
            notes: Vec::new(),
        };
        play.listen();
        play
    }

    pub fn state(&self) -> State<'_> {
        self.game.dialogue().state()
    }

    /// The Dice Game ends without a question, but a screen needs one to go on from.
    pub fn question(&self) -> Question {
        let question = self.game.dialogue().question().cloned();
        question.unwrap_or(Question::PlayAgain(self.game.rules.kind()))
    }

    pub fn is_over(&self) -> bool {
        self.game.dialogue().outcome().is_some()
    }

    pub fn waits_for_ok(&self) -> bool {
        !self.views.random.dialogs.is_empty()
    }

    pub fn act(&mut self, session: &mut Session<impl Host>, request: Request) -> Progress {
        let mut progress = Progress::Moved;
        match request {
            Request::Answer(answer) => {
                progress = session.answer(&mut self.game, answer);
                self.views.guess.forget_last_answer(progress);
                self.views.random.forget_last_answer();
            }
            Request::RollAll => {
                while self.question() == Question::Roll {
                    session.answer(&mut self.game, Answer::Yes);
                }
            }
            Request::Dismiss => self.views.random.dismiss(),
        }
        self.listen();
        progress
    }

    fn listen(&mut self) {
        for output in self.game.take_output() {
            match output {
                Output::Message(message) => self.hear(message),
                Output::Scoreboard(table) => self.views.random.scoreboard = Some(table),
                Output::Note(note) => self.notes.push(note),
            }
        }
    }

    fn hear(&mut self, message: Message) {
        match self.game.rules {
            Rules::Dice(_) => self.views.dice.hear(message),
            Rules::Guess(_) => self.views.guess.hear(message),
            Rules::Random(_) => self.views.random.hear(message),
        }
    }
}
