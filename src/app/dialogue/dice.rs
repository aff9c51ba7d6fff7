//! What the Dice Game says, and when. Its rules are in `src/games/dice.rs`.
//!
//! Nothing here prints or reads. `open` starts a game, and each answer goes to `answer`. Both tell the
//! `stage` what to say and ask, and the terminal, the window or the page then shows that.

use std::fmt;

use super::{Answer, Gap, Progress, Question, Score, Script, Speech, Stage, State, Tone};
use crate::games::Outcome;
use crate::games::dice::{Game, Round, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Computer,
    User,
}

/// All that the game can say. The words are at the end of this file.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Turn { side: Side, round: u32 },
    Roll { side: Side, value: u32 },
    Difference(u32),
    RoundResult(Outcome),
    Totals { computer: u32, user: u32, ties: u32 },
    GameResult(Outcome),
}

/// What the conversation remembers between two answers.
#[derive(Debug)]
pub(super) struct DiceScript {
    game: Game,
    /// Both rolls are drawn, but only the computer's has been shown.
    round: Round,
}

/// Starts the first round, and asks the user to roll.
pub(super) fn open(rules: Rules, stage: &mut Stage) -> DiceScript {
    let game = Game::new(rules);
    let round = open_round(&game, stage);
    DiceScript { game, round }
}

impl Script for DiceScript {
    fn answer(&mut self, _: Question, answer: Answer, stage: &mut Stage) -> Progress {
        if answer != Answer::Yes {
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

    fn state(&self) -> State<'_> {
        State::Dice(&self.game)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn score(&self) -> Score {
        Score::Totals {
            player: self.game.count(Outcome::Player),
            computer: self.game.count(Outcome::Computer),
        }
    }

    fn measured(&self) -> i32 {
        self.game.margin()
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

impl Speech for Message {
    fn gap(&self) -> Gap {
        match self {
            Self::RoundResult(_) | Self::Totals { .. } => Gap::Below,
            _ => Gap::None,
        }
    }

    fn tone(&self) -> Tone {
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
