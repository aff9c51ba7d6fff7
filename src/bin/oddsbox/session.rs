//! One run of games. Both front ends play through this, and it writes down what happens.

use std::mem;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use jiff::Timestamp;
use oddsbox::catalog::{GameKind, Rules};
use oddsbox::chance::Seed;
use oddsbox::dialogue::{Answer, Dialogue, Intro, Message, Progress, random};
use oddsbox::games::Outcome;

use crate::store::{Record, Score, Scoreboard, Store};

/// Something for a front end to show.
#[derive(Clone, Debug)]
pub enum Output {
    Message(Message),
    /// The table as read back from its file.
    Scoreboard(String),
    ScoreboardSaved(PathBuf),
    /// The game has ended, and these deal it again.
    DealAgain(Rules, Seed),
    /// What was not saved, and why.
    NotSaved(String),
}

impl Output {
    /// Its sentence, if it is a remark about the game and no part of it.
    pub fn note(&self) -> Option<String> {
        match self {
            Self::Message(_) | Self::Scoreboard(_) => None,
            Self::ScoreboardSaved(path) => {
                Some(format!("The scoreboard is saved in {}", path.display()))
            }
            Self::DealAgain(rules, seed) => Some(format!(
                "Play this game again: {}",
                play_command(*rules, *seed)
            )),
            Self::NotSaved(why) => Some(why.clone()),
        }
    }
}

pub struct Session {
    /// Deals the next game.
    seed: Seed,
    seed_is_chosen: bool,
    intro: Intro,
    /// None in a replay, which writes nothing.
    store: Option<Store>,
    lost_data: bool,
}

/// One game of a session.
pub struct Game {
    pub rules: Rules,
    seed: Seed,
    dialogue: Dialogue,
    scoreboard: Option<Scoreboard>,
    output: Vec<Output>,
}

impl Game {
    pub fn dialogue(&self) -> &Dialogue {
        &self.dialogue
    }

    /// What has come up since the last call.
    pub fn take_output(&mut self) -> Vec<Output> {
        mem::take(&mut self.output)
    }
}

impl Session {
    pub fn new(seed: Option<Seed>, store: Option<Store>) -> Result<Self> {
        Ok(Self {
            seed: seed_or_fresh(seed)?,
            seed_is_chosen: seed.is_some(),
            intro: Intro::default(),
            store,
            lost_data: false,
        })
    }

    /// The next game's seed, if it follows from one that the player chose.
    #[cfg(feature = "window")]
    pub fn chosen_seed(&self) -> Option<Seed> {
        self.seed_is_chosen.then_some(self.seed)
    }

    #[cfg(feature = "window")]
    pub fn reseed(&mut self, seed: Option<Seed>) -> Result<()> {
        (self.seed, self.seed_is_chosen) = (seed_or_fresh(seed)?, seed.is_some());
        Ok(())
    }

    #[cfg(feature = "window")]
    pub fn store(&self) -> Option<&Store> {
        self.store.as_ref()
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
        let mut game = Game {
            rules,
            seed: self.seed,
            dialogue: Dialogue::start(rules, self.seed.generator(), intro),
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
        if was_running && let Some(outcome) = game.dialogue.outcome() {
            self.record(game, outcome);
            game.output.push(Output::DealAgain(game.rules, game.seed));
        }
        progress
    }

    /// Takes in what the dialogue has said and drawn.
    fn catch_up(&mut self, game: &mut Game) {
        self.seed = game.seed.next(game.dialogue.generator());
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
            game.scoreboard = Some(Scoreboard::start(
                self.store.as_ref().map(Store::scoreboard_file),
                rules,
                name,
            ));
        }
        let Some(scoreboard) = &mut game.scoreboard else {
            return;
        };
        match *message {
            random::Message::Scored { turn, points, .. } => scoreboard.add_turn(turn, points),
            random::Message::Bonus { points, .. } => scoreboard.add_bonus(points),
            random::Message::Winner { totals, .. } => {
                let (table, path) = scoreboard.finish(totals);
                game.output.push(Output::Scoreboard(table));
                game.output.extend(path.map(Output::ScoreboardSaved));
            }
            _ => {}
        }
        if let Some(error) = scoreboard.take_error() {
            self.report_loss(game, "The scoreboard", &error);
        }
    }

    fn record(&mut self, game: &mut Game, outcome: Outcome) {
        let dialogue = &game.dialogue;
        let is_named = game.rules.kind() == GameKind::Random;
        let record = Record {
            id: 0, // the history assigns it
            time: Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default(),
            rules: game.rules,
            seed: game.seed,
            moves: dialogue.moves().to_vec(),
            name: dialogue.name().filter(|_| is_named).cloned(),
            outcome,
            score: Score::of(dialogue.state()),
            hint: dialogue.hinted(),
            chosen_seed: self.seed_is_chosen,
        };
        if let Some(Err(error)) = self.store.as_ref().map(|store| store.record(record)) {
            self.report_loss(game, "This game's history entry", &error);
        }
    }

    fn report_loss(&mut self, game: &mut Game, what: &str, error: &anyhow::Error) {
        self.lost_data = true;
        let text = format!("{what} was not saved: {error:#}");
        game.output.push(Output::NotSaved(text));
    }
}

fn seed_or_fresh(seed: Option<Seed>) -> Result<Seed> {
    seed.map_or_else(|| fresh_seed().map(Seed::Split), Ok)
}

pub fn fresh_seed() -> Result<i64> {
    getrandom::u64()
        .map(u64::cast_signed)
        .map_err(|error| anyhow!("the system gives no random seed ({error}). Use --seed"))
}

pub fn play_command(rules: Rules, seed: Seed) -> String {
    let (flag, value) = seed_flag(seed);
    format!("oddsbox play {} --{flag} {value}", rules.arguments())
}

/// The flag that gives this seed, without its dashes, and its value.
pub fn seed_flag(seed: Seed) -> (&'static str, i64) {
    match seed {
        Seed::Split(value) => ("seed", value),
        Seed::Java(value) => ("java-seed", value),
    }
}
