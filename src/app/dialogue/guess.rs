//! What the Guessing Game says, and when. Its rules are in `src/games/guess.rs`.
//!
//! Nothing here prints or reads. `open` starts a game, and each answer goes to `answer`. Both tell the
//! `stage` what to say and ask, and the terminal, the window or the page then shows that.

use std::cmp::Ordering;
use std::fmt;

use super::question::range_reminder;
use super::{
    Answer, Directions, Gap, Hint, Progress, Question, Score, Script, Speech, Stage, State, Tone,
    Unclear,
};
use crate::app::catalog::GameKind;
use crate::games::Outcome;
use crate::games::guess::{Game, GuessError, Rules};
use crate::wording::count;

/// All that the game can say. The words are at the end of this file.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Welcome,
    Rules(Rules),
    NewSecret,
    Guessed(Vec<u32>),
    GuessesLeft(u32),
    Missed { guess: u32, secret_is_less: bool },
    Repeated { guess: u32, guessed: Vec<u32> },
    OutOfRange(Rules),
    Won { guesses: u32 },
    Lost { secret: u32 },
    Farewell,
}

/// What the conversation remembers between two answers.
#[derive(Debug)]
pub(super) struct GuessScript {
    game: Game,
}

/// Gives the rules, draws the secret, and asks for the first guess.
pub(super) fn open(rules: Rules, welcomed: bool, stage: &mut Stage) -> GuessScript {
    if !welcomed {
        stage.say(Message::Welcome);
    }
    stage.say(Message::Rules(rules));
    stage.say(Message::NewSecret);
    let game = Game::new(rules, &mut stage.chance);
    let script = GuessScript { game };
    script.say_status(stage);
    stage.ask(Question::Guess(rules));
    script
}

impl Script for GuessScript {
    fn answer(&mut self, _: Question, answer: Answer, stage: &mut Stage) -> Progress {
        let rules = self.game.rules();
        match answer {
            Answer::Number(guess) => match self.game.guess(guess) {
                Ok(secret_is) => return self.after_guess(guess, secret_is, stage),
                Err(GuessError::Repeated) => {
                    let guessed = self.game.guessed().to_vec();
                    stage.say(Message::Repeated { guess, guessed });
                    stage.say(Message::GuessesLeft(self.game.guesses_left()));
                    return Progress::Stayed;
                }
                Err(_) => stage.say(Message::OutOfRange(rules)),
            },
            Answer::Hint => return stage.advise(Hint::for_guess(&self.game)),
            Answer::OutOfRange => stage.say(Message::OutOfRange(rules)),
            _ => stage.say(super::Message::Unclear(Unclear(Question::Guess(rules)))),
        }
        self.say_status(stage);
        Progress::Stayed
    }

    fn state(&self) -> State<'_> {
        State::Guess(&self.game)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn score(&self) -> Score {
        Score::Guesses {
            guesses: self.game.guessed().len() as u32,
            secret: self.game.secret().unwrap_or_default(),
        }
    }

    fn measured(&self) -> i32 {
        self.game.guessed().len() as i32
    }

    fn say_goodbye(&self, stage: &mut Stage) {
        stage.say(Message::Farewell);
    }
}

impl GuessScript {
    fn after_guess(&self, guess: u32, secret_is: Ordering, stage: &mut Stage) -> Progress {
        stage.moves.push(guess.to_string());
        if secret_is.is_ne() {
            stage.say(Message::Missed {
                guess,
                secret_is_less: secret_is.is_lt(),
            });
        }
        match self.game.secret() {
            None => self.say_status(stage),
            Some(secret) => {
                let guesses = self.game.guessed().len() as u32;
                stage.say(match secret_is {
                    Ordering::Equal => Message::Won { guesses },
                    _ => Message::Lost { secret },
                });
                stage.ask(Question::PlayAgain(GameKind::Guess));
            }
        }
        Progress::Moved
    }

    fn say_status(&self, stage: &mut Stage) {
        stage.say(Message::Guessed(self.game.guessed().to_vec()));
        stage.say(Message::GuessesLeft(self.game.guesses_left()));
    }
}

pub fn directions(rules: Rules) -> Directions {
    let guesses = count(rules.guesses(), "guess");
    let (min, max) = (rules.min(), rules.max());
    Directions {
        heading: "Rules of the guessing game",
        steps: vec![
            format!("You've got {guesses} to guess my secret number"),
            format!(
                "The number is a whole number that's between {min} and {max} (inclusive at both ends)"
            ),
            "I'll give you hints about the number, if you don't guess right.".to_owned(),
        ],
    }
}

impl Speech for Message {
    fn gap(&self) -> Gap {
        match self {
            Self::Welcome | Self::Rules(_) => Gap::Below,
            _ => Gap::None,
        }
    }

    fn tone(&self) -> Tone {
        match self {
            Self::Welcome => Tone::Heading,
            Self::Repeated { .. } | Self::OutOfRange(_) => Tone::Notice,
            Self::Won { .. } => Tone::Result(Outcome::Player),
            Self::Lost { .. } => Tone::Result(Outcome::Computer),
            _ => Tone::Plain,
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |guessed: &[u32]| guessed.iter().map(|n| format!(" {n}")).collect::<String>();
        match self {
            Self::Welcome => write!(f, "Welcome, new player! Let's play the guessing game!"),
            Self::Rules(rules) => directions(*rules).fmt(f),
            Self::NewSecret => write!(f, "Ok, I just thought of a new number for you to guess."),
            Self::Guessed(guessed) => write!(f, "So far, you've guessed:{}", list(guessed)),
            Self::GuessesLeft(left) => write!(f, "You have {} left", count(*left, "guess")),
            Self::Missed {
                guess,
                secret_is_less,
            } => write!(
                f,
                "I'm sorry, but my secret number is not {guess}, my secret number is {} than {guess}",
                if *secret_is_less { "less" } else { "greater" }
            ),
            Self::Repeated { guess, guessed } => write!(
                f,
                "You've already guessed {guess}, so far, you've guessed:{}",
                list(guessed)
            ),
            Self::OutOfRange(rules) => write!(f, "That's out of range. {}", range_reminder(*rules)),
            Self::Won { guesses } => write!(
                f,
                "Great guess!!! That's my number!! You _SOO_ win!!\n\
                 You've won! It took you {}.",
                count(*guesses, "guess")
            ),
            Self::Lost { secret } => {
                write!(f, "You're out of guesses! My secret number was {secret}.")
            }
            Self::Farewell => write!(f, "Have a nice day!"),
        }
    }
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Guess(message)
    }
}
