//! A run of games in one tab, which survives a reload.
//!
//! The game under way is kept with the tab's entry for Back and Forward. That works where storage
//! is forbidden, and gives each tab its own game. A duplicated tab starts with a copy of that entry,
//! so no seed that chance picked is used for longer than it must be.

use anyhow::{Result, ensure};
use gloo::utils::history;
use jiff::Timestamp;
use oddsbox::app::catalog::{Rules, seed_flag, seed_of};
use oddsbox::app::dialogue::{Name, Progress, Question};
use oddsbox::app::history::Record;
use oddsbox::app::live::Round;
use oddsbox::app::play::guess::typed_answer;
use oddsbox::app::play::{Deal, Host, Play, Request, Session};
use oddsbox::chance::Seed;
use serde::{Deserialize, Serialize};

use crate::{address, browser, phone, storage};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Input {
    /// As it would be typed in the terminal.
    Say(String),
    RollAll,
}

impl Input {
    /// The session's next game, as these `inputs` leave it.
    pub fn replay(
        inputs: &[Self],
        session: &mut Session<impl Host>,
        rules: Rules,
        again: bool,
    ) -> Play {
        let mut play = Play::new(session, rules, again);
        for input in inputs {
            input.apply(&mut play, session);
        }
        play
    }

    fn apply(&self, play: &mut Play, session: &mut Session<impl Host>) -> Progress {
        let request = match self {
            Self::Say(text) => Request::Answer(typed_answer(text, &play.question())),
            Self::RollAll => Request::RollAll,
        };
        play.act(session, request)
    }
}

/// Format version 1.
#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    seed: i64,
    again: bool,
    name: Option<String>,
    inputs: Vec<Input>,
    /// The result codes of the run's earlier games.
    #[serde(default)]
    codes: Vec<String>,
    /// Of a live class, whose rules then count.
    #[serde(default)]
    round: Option<Round>,
    /// A number for this game, which only a duplicated tab shares.
    #[serde(default)]
    deal: u32,
}

impl Saved {
    fn new(chosen: Option<Seed>, round: Option<Round>) -> Self {
        Self {
            version: 1,
            seed: chosen.map_or_else(browser::fresh_seed, |seed| seed_flag(seed).1),
            again: false,
            name: None,
            inputs: Vec::new(),
            codes: Vec::new(),
            round,
            deal: 0,
        }
    }
}

struct Tab {
    /// A game that is played again after a reload was recorded the first time.
    is_restoring: bool,
    deal: u32,
    codes: Vec<String>,
    round: Option<Round>,
}

impl Tab {
    fn add(&mut self, code: String) {
        if let Some(round) = self.round {
            phone::hand_in(round, &code);
        }
        self.codes.push(code);
    }
}

impl Host for Tab {
    fn now(&self) -> Timestamp {
        browser::now()
    }

    fn record(&mut self, record: Record) -> Result<()> {
        record.code().into_iter().for_each(|code| self.add(code));
        if self.is_restoring {
            return Ok(());
        }
        ensure!(
            !storage::has_dealt(&record, self.deal),
            "it was already finished in another tab, and counts once"
        );
        let is_told = storage::has_unsaved_games();
        ensure!(
            storage::add_dealt(&record, self.deal) || is_told,
            storage::NOT_KEPT
        );
        Ok(())
    }
}

pub struct Sitting {
    pub play: Play,
    session: Session<Tab>,
    saved: Saved,
}

impl Sitting {
    pub fn open(rules: Rules, chosen: Option<Seed>, round: Option<Round>) -> Self {
        let state = history().state().ok().and_then(|state| state.as_string());
        let state = round.and_then(|_| storage::live_game()).or(state);
        let saved = state.and_then(|state| serde_json::from_str(&state).ok());
        Self::restore(
            saved.unwrap_or_else(|| Saved::new(chosen, round)),
            rules,
            chosen,
        )
    }

    /// Leaves this run for a first game of the class's new `round`.
    pub fn follow(&mut self, round: Round) {
        let saved = Saved {
            name: self.name(),
            ..Saved::new(None, Some(round))
        };
        *self = Self::restore(saved, round.rules, None);
    }

    fn restore(mut saved: Saved, rules: Rules, chosen: Option<Seed>) -> Self {
        let rules = saved.round.map_or(rules, |round| round.rules);
        if saved.inputs.is_empty() {
            saved.deal = browser::fresh_seed() as u32;
        }
        if chosen.is_none() && saved.inputs.is_empty() {
            saved.seed = browser::fresh_seed();
        }

        let deal = Deal {
            seed: seed_of(saved.seed, matches!(chosen, Some(Seed::Java(_)))),
            is_chosen: chosen.is_some(),
        };
        let mut tab = Tab {
            is_restoring: true,
            deal: saved.deal,
            codes: Vec::new(),
            round: saved.round,
        };
        // Where storage is forbidden, only this knows of a class's games that have not arrived.
        saved.codes.iter().for_each(|code| tab.add(code.clone()));
        let mut session = Session::new(tab, deal);
        session.intro.name = saved.name.as_deref().and_then(Name::new);
        session.intro.welcomed = saved.again;
        let play = Input::replay(&saved.inputs, &mut session, rules, saved.again);
        session.host.is_restoring = false;
        let sitting = Self {
            play,
            session,
            saved,
        };
        sitting.save();
        sitting
    }

    pub fn take(&mut self, input: Input) -> Progress {
        let progress = input.apply(&mut self.play, &mut self.session);
        match progress {
            Progress::Over { again: true } => {
                self.deal_again();
                let name = self.name();
                let (seed, inputs) = (seed_flag(self.play.game.seed).1, Vec::new());
                self.saved = Saved {
                    seed,
                    again: true,
                    deal: self.session.host.deal,
                    name,
                    inputs,
                    codes: self.session.host.codes.clone(),
                    ..self.saved
                };
            }
            Progress::Over { again: false } | Progress::Quit => {}
            Progress::Moved | Progress::Stayed => self.saved.inputs.push(input),
        }
        self.save();
        progress
    }

    fn deal_again(&mut self) {
        let rules = self.play.game.rules;
        self.session.host.deal = browser::fresh_seed() as u32;
        match self.session.deal.chosen_seed() {
            // The address follows the game, so that the first game's link still leads to that one.
            Some(seed) => browser::rename(&address::play(rules, Some(seed))),
            None => self.session.deal.seed = Seed::Split(browser::fresh_seed()),
        }
        self.play = Play::new(&mut self.session, rules, true);
    }

    fn name(&self) -> Option<String> {
        self.session.intro.name.as_ref().map(Name::to_string)
    }

    pub fn round(&self) -> Option<Round> {
        self.saved.round
    }

    pub fn is_untouched(&self) -> bool {
        self.saved.inputs.is_empty() || matches!(self.play.question(), Question::Ready(_))
    }

    /// Of all games of this run.
    pub fn codes(&self) -> String {
        self.session.host.codes.join("\n")
    }

    fn save(&self) {
        let state = serde_json::to_string(&self.saved).expect("all keys are strings");
        if self.saved.round.is_some() {
            storage::set_live_game(state.clone());
        }
        let _ = history().replace_state(&state.into(), "");
    }
}
