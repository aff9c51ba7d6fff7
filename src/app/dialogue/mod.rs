//! A game as a conversation: it says things, asks one question, and takes an answer.
//!
//! Every front end drives this, so each sentence is written once.

mod answer;
pub mod dice;
mod directions;
pub mod guess;
mod hint;
mod name;
mod question;
pub mod random;
mod rerun;
mod score;

use std::{fmt, mem};

pub use answer::{Answer, narrow, tidy};
pub use directions::Directions;
pub use hint::Hint;
pub use name::Name;
pub use question::{Question, Unclear};
pub use rerun::rerun;
pub use score::Score;

use crate::app::catalog::Rules;
use crate::chance::JavaRandom;
use crate::games::{self, Outcome};

/// Something that a game says. It is data, so that a window can draw what a terminal prints.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Dice(dice::Message),
    Guess(guess::Message),
    Random(random::Message),
    Hint(Hint),
    Unclear(Unclear),
}

/// How a message should feel. Its words always say the same, so colour is never the only sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Heading,
    Notice,
    Advice,
    Result(Outcome),
}

/// Where a transcript sets a message off by an empty line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    None,
    Above,
    Below,
}

/// One game's messages, whose `Display` is their words.
pub trait Speech: fmt::Display {
    fn tone(&self) -> Tone;

    fn gap(&self) -> Gap {
        Gap::None
    }
}

impl Speech for Hint {
    fn tone(&self) -> Tone {
        Tone::Advice
    }
}

impl Speech for Unclear {
    fn tone(&self) -> Tone {
        Tone::Notice
    }
}

impl Message {
    fn speech(&self) -> &dyn Speech {
        match self {
            Self::Dice(message) => message,
            Self::Guess(message) => message,
            Self::Random(message) => message,
            Self::Hint(hint) => hint,
            Self::Unclear(unclear) => unclear,
        }
    }

    pub fn tone(&self) -> Tone {
        self.speech().tone()
    }

    pub fn gap(&self) -> Gap {
        self.speech().gap()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.speech().fmt(f)
    }
}

/// What an answer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Nothing was spent or drawn, and the question stands.
    Stayed,
    Moved,
    /// The answer to "play again?", handed back to the caller, which owns that loop.
    Over {
        again: bool,
    },
    Quit,
}

/// What the run has already told and asked the player.
#[derive(Clone, Debug, Default)]
pub struct Intro {
    pub name: Option<Name>,
    pub welcomed: bool,
    /// The player has just said yes to "play again?".
    pub again: bool,
}

/// The state of whichever game is being played.
#[derive(Clone, Copy, Debug)]
pub enum State<'a> {
    Dice(&'a games::dice::Game),
    Guess(&'a games::guess::Game),
    Random(&'a games::random::Game),
}

/// One game, from its first message to its last question.
#[derive(Debug)]
pub struct Dialogue {
    script: Box<dyn Script>,
    stage: Stage,
}

/// One game's side of the conversation.
trait Script: fmt::Debug {
    /// Plays the `answer` to the `question`, says what came of it, and asks the next.
    fn answer(&mut self, question: Question, answer: Answer, stage: &mut Stage) -> Progress;
    fn state(&self) -> State<'_>;
    fn outcome(&self) -> Option<Outcome>;
    fn score(&self) -> Score;
    /// Its value in the game's distribution.
    fn measured(&self) -> i32;

    /// When the player wants no other game.
    fn say_goodbye(&self, _: &mut Stage) {}
}

/// What every game's script works with.
#[derive(Debug)]
struct Stage {
    chance: JavaRandom,
    name: Option<Name>,
    said: Vec<Message>,
    question: Option<Question>,
    moves: Vec<String>,
    hinted: bool,
}

impl Stage {
    fn say(&mut self, message: impl Into<Message>) {
        self.said.push(message.into());
    }

    fn ask(&mut self, question: Question) {
        self.question = Some(question);
    }

    fn advise(&mut self, hint: Hint) -> Progress {
        self.hinted = true;
        self.say(Message::Hint(hint));
        Progress::Stayed
    }

    fn refuse(&mut self) -> Progress {
        self.said
            .extend(self.question.clone().map(Unclear).map(Message::Unclear));
        Progress::Stayed
    }
}

impl Dialogue {
    pub fn start(rules: Rules, chance: JavaRandom, intro: Intro) -> Self {
        let mut stage = Stage {
            chance,
            name: intro.name,
            said: Vec::new(),
            question: None,
            moves: Vec::new(),
            hinted: false,
        };
        let script: Box<dyn Script> = match rules {
            Rules::Dice(rules) => Box::new(dice::open(rules, &mut stage)),
            Rules::Guess(rules) => Box::new(guess::open(rules, intro.welcomed, &mut stage)),
            Rules::Random(rules) => Box::new(random::open(rules, intro.again, &mut stage)),
        };
        Self { script, stage }
    }

    /// What was said since the last call.
    pub fn take_messages(&mut self) -> Vec<Message> {
        mem::take(&mut self.stage.said)
    }

    /// The open question, until the conversation is over.
    pub fn question(&self) -> Option<&Question> {
        self.stage.question.as_ref()
    }

    pub fn answer(&mut self, answer: Answer) -> Progress {
        let stage = &mut self.stage;
        match (stage.question.clone(), answer) {
            (None, answer) => Progress::Over {
                again: answer == Answer::Yes,
            },
            (_, Answer::Quit) => Progress::Quit,
            (Some(Question::PlayAgain(_)), answer @ (Answer::Yes | Answer::No)) => {
                let again = answer == Answer::Yes;
                if !again {
                    self.script.say_goodbye(stage);
                }
                stage.question = None;
                Progress::Over { again }
            }
            (Some(Question::PlayAgain(_)), _) => stage.refuse(),
            (Some(question), answer) => self.script.answer(question, answer, stage),
        }
    }

    pub fn state(&self) -> State<'_> {
        self.script.state()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.script.outcome()
    }

    pub fn score(&self) -> Score {
        self.script.score()
    }

    /// Its value in the game's distribution.
    pub fn measured(&self) -> i32 {
        self.script.measured()
    }

    pub fn name(&self) -> Option<&Name> {
        self.stage.name.as_ref()
    }

    pub fn generator(&self) -> &JavaRandom {
        &self.stage.chance
    }

    /// The choices that counted, as a player would type them.
    pub fn moves(&self) -> &[String] {
        &self.stage.moves
    }

    pub fn hinted(&self) -> bool {
        self.stage.hinted
    }
}
