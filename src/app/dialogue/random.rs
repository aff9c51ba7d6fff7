//! What the Random Game says, and when. Its rules are in `src/games/random.rs`.
//!
//! Nothing here prints or reads. `open` starts a game, and each answer goes to `answer`. Both tell the
//! `stage` what to say and ask, and the terminal, the window or the page then shows that.

use std::fmt;

use super::{
    Answer, Directions, Gap, Hint, Name, Progress, Question, Score, Script, Speech, Stage, State,
    Tone,
};
use crate::app::catalog::GameKind;
use crate::games::Outcome;
use crate::games::random::{Game, Points, Rules};
use crate::wording::count;

/// All that the game can say. The words are at the end of this file.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Rules(Rules),
    NotReady,
    Turn {
        turn: u32,
        of: u32,
    },
    Totals(Name, Points),
    Scored {
        name: Name,
        turn: u32,
        points: Points,
    },
    Bonus {
        percent: u32,
        points: u32,
    },
    Winner {
        name: Name,
        outcome: Outcome,
        totals: Points,
    },
}

/// What the conversation remembers between two answers.
#[derive(Debug)]
pub(super) struct RandomScript {
    game: Game,
}

/// Gives the rules and asks for the name. A player who plays `again` goes straight to turn 1.
pub(super) fn open(rules: Rules, again: bool, stage: &mut Stage) -> RandomScript {
    let game = Game::new(rules);
    let script = RandomScript { game };
    match stage.name.clone() {
        Some(name) if again => script.go_on(name, stage),
        name => {
            stage.say(Message::Rules(rules));
            stage.ask(name.map_or(Question::Name, Question::Ready));
        }
    }
    script
}

impl Script for RandomScript {
    fn answer(&mut self, question: Question, answer: Answer, stage: &mut Stage) -> Progress {
        if let (Question::KeepPlaying, Answer::Hint, Some(position)) =
            (&question, &answer, self.game.position())
        {
            return stage.advise(Hint::for_turn(self.game.rules(), position));
        }
        match (question, answer, stage.name.clone()) {
            (Question::Name, Answer::Name(name), _) => {
                stage.name = Some(name.clone());
                stage.ask(Question::Ready(name));
            }
            (Question::Ready(name), Answer::Yes, _) => self.go_on(name, stage),
            (Question::Ready(_), Answer::No, _) => {
                stage.say(Message::NotReady);
                return Progress::Stayed;
            }
            (Question::KeepPlaying, Answer::Yes, Some(name)) => self.play_turn(name, stage),
            (Question::KeepPlaying, Answer::No, Some(name)) => self.end(name, stage),
            _ => return stage.refuse(),
        }
        Progress::Moved
    }

    fn state(&self) -> State<'_> {
        State::Random(&self.game)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn score(&self) -> Score {
        let Points { player, computer } = self.game.totals();
        Score::Totals { player, computer }
    }

    fn measured(&self) -> i32 {
        self.game.turns_played() as i32
    }
}

impl RandomScript {
    fn play_turn(&mut self, name: Name, stage: &mut Stage) {
        if let Some(points) = self.game.play_turn(&mut stage.chance) {
            stage.moves.push("y".to_owned());
            stage.say(Message::Scored {
                name: name.clone(),
                turn: self.game.turns_played(),
                points,
            });
        }
        self.go_on(name, stage);
    }

    fn end(&mut self, name: Name, stage: &mut Stage) {
        if let Some(points) = self.game.end() {
            stage.moves.push("n".to_owned());
            let percent = self.game.rules().bonus_percent();
            stage.say(Message::Bonus { percent, points });
        }
        self.go_on(name, stage);
    }

    /// Opens the next turn, or declares the winner.
    fn go_on(&self, name: Name, stage: &mut Stage) {
        let totals = self.game.totals();
        if let Some(outcome) = self.game.outcome() {
            stage.say(Message::Winner {
                name,
                outcome,
                totals,
            });
            stage.ask(Question::PlayAgain(GameKind::Random));
        } else {
            stage.say(Message::Turn {
                turn: self.game.turns_played() + 1,
                of: self.game.rules().turns(),
            });
            stage.say(Message::Totals(name, totals));
            stage.ask(Question::KeepPlaying);
        }
    }
}

pub fn directions(rules: Rules) -> Directions {
    let turns = count(rules.turns(), "turn");
    let (points, bonus) = (rules.max_points(), rules.bonus_percent());
    Directions {
        heading: "Rules of the Random Game",
        steps: vec![
            format!("You play against the computer for at most {turns}."),
            format!("Each turn, you both get from 0 to {points} points at random."),
            format!("You may end the game early, but the computer then gets a {bonus}% bonus."),
            "The higher final score takes the game.".to_owned(),
        ],
    }
}

impl Speech for Message {
    fn gap(&self) -> Gap {
        match self {
            Self::Rules(_) => Gap::Below,
            Self::Turn { .. } | Self::Winner { .. } => Gap::Above,
            _ => Gap::None,
        }
    }

    fn tone(&self) -> Tone {
        match *self {
            Self::Turn { .. } => Tone::Heading,
            Self::Winner { outcome, .. } => Tone::Result(outcome),
            _ => Tone::Plain,
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(rules) => directions(*rules).fmt(f),
            Self::NotReady => write!(f, "No hurry. The game starts when you say yes."),
            Self::Turn { turn, of } => write!(f, "Turn {turn} of {of}"),
            Self::Totals(name, Points { player, computer }) => {
                write!(f, "Totals: {name} {player}, Computer {computer}")
            }
            Self::Scored { name, points, .. } => write!(
                f,
                "{name} scores {} this turn, and the computer scores {}.",
                points.player, points.computer
            ),
            Self::Bonus { percent, points } => write!(
                f,
                "You ended the game, so the computer gets its {percent}% bonus: {}.",
                count(*points, "point")
            ),
            Self::Winner {
                name,
                outcome,
                totals: Points { player, computer },
            } => match outcome {
                Outcome::Player => write!(f, "{name} wins, {player} to {computer}!"),
                Outcome::Computer => write!(f, "The computer wins, {computer} to {player}."),
                Outcome::Tie => write!(f, "It's a tie, {player} to {computer}."),
            },
        }
    }
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Random(message)
    }
}
