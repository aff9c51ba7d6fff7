//! What the Dice Game says.

use std::fmt;

use super::{Answer, Gap, Progress, Question, Score, Stage, Tone};
use crate::games::Outcome;
use crate::games::dice::{Game, Round, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Computer,
    User,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Turn { side: Side, round: u32 },
    Roll { side: Side, value: u32 },
    Difference(u32),
    RoundResult(Outcome),
    Totals { computer: u32, user: u32, ties: u32 },
    GameResult(Outcome),
}

#[derive(Debug)]
pub(super) struct Script {
    pub game: Game,
    /// Both rolls are drawn, but only the computer's has been shown.
    round: Round,
}

impl Script {
    pub fn open(rules: Rules, stage: &mut Stage) -> Self {
        let game = Game::new(rules);
        let round = open_round(&game, stage);
        Self { game, round }
    }

    pub fn score(&self) -> Score {
        Score::Totals {
            player: self.game.count(Outcome::Player),
            computer: self.game.count(Outcome::Computer),
        }
    }

    pub fn answer(&mut self, answer: &Answer, stage: &mut Stage) -> Progress {
        if *answer != Answer::Yes {
            return stage.refuse();
        }
        self.game.add(self.round);
        stage.say(Message::Roll {
            side: Side::User,
            value: self.round.player,
        });
        stage.say(Message::Difference(self.round.difference()));
        stage.say(Message::RoundResult(self.round.outcome()));
        match self.game.outcome() {
            None => self.round = open_round(&self.game, stage),
            Some(outcome) => {
                stage.say(Message::Totals {
                    computer: self.game.count(Outcome::Computer),
                    user: self.game.count(Outcome::Player),
                    ties: self.game.count(Outcome::Tie),
                });
                stage.say(Message::GameResult(outcome));
                stage.question = None;
            }
        }
        Progress::Moved
    }
}

fn open_round(game: &Game, stage: &mut Stage) -> Round {
    let rolls = Round::roll(game.rules(), &mut stage.chance);
    let round = game.rounds_played() + 1;
    let turn = |side| Message::Turn { side, round };
    stage.say(turn(Side::Computer));
    stage.say(Message::Roll {
        side: Side::Computer,
        value: rolls.computer,
    });
    stage.say(turn(Side::User));
    stage.ask(Question::Roll);
    rolls
}

impl Message {
    pub fn gap(&self) -> Gap {
        match self {
            Self::RoundResult(_) | Self::Totals { .. } => Gap::Below,
            _ => Gap::None,
        }
    }

    pub fn tone(&self) -> Tone {
        match *self {
            Self::Turn { .. } => Tone::Heading,
            Self::RoundResult(outcome) | Self::GameResult(outcome) => Tone::Result(outcome),
            _ => Tone::Plain,
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turn { side, round } => write!(
                f,
                "{side:?} Turn Round #{round}\n- - - - - - - - - - - - - - - -"
            ),
            Self::Roll { value, .. } => write!(f, "Roll: {value}"),
            Self::Difference(by) => write!(f, "The difference between the rolls is {by}."),
            Self::RoundResult(Outcome::Player) => write!(f, "The user wins this round!"),
            Self::RoundResult(Outcome::Computer) => write!(f, "The computer wins this round!"),
            Self::RoundResult(Outcome::Tie) => write!(f, "This round is a tie!"),
            Self::Totals {
                computer,
                user,
                ties,
            } => write!(
                f,
                "Total Number of Computer Wins: {computer}\n\
                 Total Number of User Wins: {user}\n\
                 Total Number of Tie Games: {ties}"
            ),
            Self::GameResult(Outcome::Player) => write!(f, "The User wins the game!"),
            Self::GameResult(Outcome::Computer) => write!(f, "The Computer wins the game!"),
            Self::GameResult(Outcome::Tie) => write!(f, "Tie game!"),
        }
    }
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Dice(message)
    }
}
