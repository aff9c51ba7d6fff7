//! One run of games. Every front end plays through this, and it writes down what happens.

use std::{fmt, mem};

use anyhow::{Error, Result};
use jiff::Timestamp;

use super::score_table::WrittenTable;
use super::scoreboard::{Scoreboard, ScoreboardFile};
use crate::app::catalog::{GameKind, Rules};
use crate::app::dialogue::{Answer, Dialogue, Intro, Message, Progress, State, random};
use crate::app::history::Record;
use crate::chance::Seed;
use crate::wording::printable;

/// What a session needs of the world.
pub trait Host {
    fn now(&self) -> Timestamp;

    /// Keeps a finished game, under an id of the host's choosing.
    fn record(&mut self, record: Record) -> Result<()>;

    /// Where the next game's table goes. By default that is no file, and it is only shown.
    fn open_scoreboard(&mut self) -> Result<Box<dyn ScoreboardFile>> {
        Ok(Box::new(String::new()))
    }
}

/// Something for a front end to show.
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    Message(Message),
    Scoreboard(WrittenTable),
    Note(Note),
}

/// A remark about a game that is no part of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    ScoreboardSaved {
        place: String,
    },
    /// The game has ended, and these deal it again.
    DealAgain(Rules, Seed),
    NotSaved {
        what: &'static str,
        why: String,
    },
}

impl Note {
    pub fn is_problem(&self) -> bool {
        matches!(self, Self::NotSaved { .. })
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&match self {
            Self::ScoreboardSaved { place } => format!("The scoreboard is saved in {place}"),
            Self::DealAgain(rules, seed) => {
                format!("Play this game again: {}", rules.play_command(*seed))
            }
            Self::NotSaved { what, why } => format!("{what} was not saved: {why}"),
        }))
    }
}

/// What deals a run's next game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub seed: Seed,
    /// Whether it follows from a seed that the player gave.
    pub is_chosen: bool,
}

impl Deal {
    pub fn new(chosen: Option<Seed>, fresh: impl FnOnce() -> Result<i64>) -> Result<Self> {
        let seed = chosen.map_or_else(|| fresh().map(Seed::Split), Ok)?;
        Ok(Self {
            seed,
            is_chosen: chosen.is_some(),
        })
    }

    pub fn chosen_seed(self) -> Option<Seed> {
        self.is_chosen.then_some(self.seed)
    }
}

pub struct Session<H> {
    pub host: H,
    pub deal: Deal,
    pub intro: Intro,
    lost_data: bool,
}

/// One game of a session.
pub struct Game {
    pub rules: Rules,
    pub seed: Seed,
    dialogue: Dialogue,
    scoreboard: Option<Scoreboard>,
    output: Vec<Output>,
}

impl Game {
    pub fn dialogue(&self) -> &Dialogue {
        &self.dialogue
    }

    /// The table as far as it is written.
    pub fn table_so_far(&self) -> Option<WrittenTable> {
        self.scoreboard.as_ref().map(Scoreboard::so_far)
    }

    /// What has come up since the last call.
    pub fn take_output(&mut self) -> Vec<Output> {
        mem::take(&mut self.output)
    }
}

impl AsRef<Dialogue> for Game {
    fn as_ref(&self) -> &Dialogue {
        &self.dialogue
    }
}

impl<H: Host> Session<H> {
    pub fn new(host: H, deal: Deal) -> Self {
        Self {
            host,
            deal,
            intro: Intro::default(),
            lost_data: false,
        }
    }

    pub fn lost_data(&self) -> bool {
        self.lost_data
    }

    /// Deals the next game; `again` after a yes to "play again?".
    pub fn start(&mut self, rules: Rules, again: bool) -> Game {
        let intro = Intro {
            again,
            ..self.intro.clone()
        };
        self.intro.welcomed |= rules.kind() == GameKind::Guess;
        let seed = self.deal.seed;
        let mut game = Game {
            rules,
            seed,
            dialogue: Dialogue::start(rules, seed.generator(), intro),
            scoreboard: None,
            output: Vec::new(),
        };
        self.catch_up(&mut game);
        game
    }

    pub fn answer(&mut self, game: &mut Game, answer: Answer) -> Progress {
        let was_running = game.dialogue.outcome().is_none();
        let progress = game.dialogue.answer(answer);
        self.catch_up(game);
        if was_running && let Some(record) = self.record_of(game) {
            if let Err(error) = self.host.record(record) {
                self.report_loss(game, "This game's history entry", &error);
            }
            game.output
                .push(Output::Note(Note::DealAgain(game.rules, game.seed)));
        }
        progress
    }

    /// Takes in what the dialogue has said and drawn.
    fn catch_up(&mut self, game: &mut Game) {
        self.deal.seed = game.seed.next(game.dialogue.generator());
        self.intro.name = game.dialogue.name().cloned();
        for message in game.dialogue.take_messages() {
            game.output.push(Output::Message(message.clone()));
            if let Message::Random(message) = message {
                self.keep_score(game, &message);
            }
        }
    }

    fn keep_score(&mut self, game: &mut Game, message: &random::Message) {
        let (Rules::Random(rules), Some(name)) = (game.rules, game.dialogue.name()) else {
            return;
        };
        if let random::Message::Turn { turn: 1, .. } = message {
            game.scoreboard = Some(Scoreboard::start(self.host.open_scoreboard(), rules, name));
        }
        let Some(scoreboard) = &mut game.scoreboard else {
            return;
        };
        match *message {
            random::Message::Scored { turn, points, .. } => scoreboard.add_turn(turn, points),
            random::Message::Bonus { points, .. } => scoreboard.add_bonus(points),
            random::Message::Winner { totals, .. } => {
                let (table, place) = scoreboard.finish(totals);
                game.output.push(Output::Scoreboard(table));
                game.output
                    .extend(place.map(|place| Output::Note(Note::ScoreboardSaved { place })));
            }
            _ => {}
        }
        if let Some(error) = scoreboard.take_error() {
            self.report_loss(game, "The scoreboard", &error);
        }
    }

    /// None until the game is over.
    fn record_of(&self, game: &Game) -> Option<Record> {
        let dialogue = &game.dialogue;
        let is_named = matches!(dialogue.state(), State::Random(_));
        Some(Record {
            outcome: dialogue.outcome()?,
            id: 0,
            time: Timestamp::from_second(self.host.now().as_second()).unwrap_or_default(),
            rules: game.rules,
            seed: game.seed,
            moves: dialogue.moves().to_vec(),
            name: dialogue.name().filter(|_| is_named).cloned(),
            score: dialogue.score(),
            hint: dialogue.hinted(),
            chosen_seed: self.deal.is_chosen,
        })
    }

    fn report_loss(&mut self, game: &mut Game, what: &'static str, error: &Error) {
        self.lost_data = true;
        let why = format!("{error:#}");
        game.output.push(Output::Note(Note::NotSaved { what, why }));
    }
}
