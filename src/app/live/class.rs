//! A class's rounds and games. Each change is first a line of its file; docs/data.md has the format.

use std::collections::HashSet;

use super::{Board, Entry, Receipt, Results, Round};
use crate::app::address::{self, Screen};
use crate::app::catalog::Rules;
use crate::app::history::Record;
use crate::app::history::code::Code;
use crate::app::lessons::pool::{MOST_SETS_OF_RULES, identity};
use crate::app::report::Group;
use crate::games::Outcome;
use crate::wording::grouped;

const MOST_GAMES: usize = 100_000;
/// So that `pool` takes the whole file.
const MOST_ROUNDS: usize = MOST_SETS_OF_RULES;

pub struct Class {
    id: u32,
    /// Empty only until the first is started or read.
    rounds: Vec<Played>,
    seen: HashSet<u64>,
    is_hidden: bool,
}

struct Played {
    rules: Rules,
    group: Group,
    trace: Vec<(u64, u64)>,
}

/// Adds a line to the class's file, or tells why it cannot.
pub trait Save: FnOnce(String) -> Result<(), String> {}
impl<F: FnOnce(String) -> Result<(), String>> Save for F {}

impl Class {
    pub fn new(id: u32) -> Self {
        Self {
            id,
            rounds: Vec::new(),
            seen: HashSet::new(),
            is_hidden: false,
        }
    }

    /// The line by which a file is known as this class's, whatever its name.
    pub fn id_line(id: u32) -> String {
        format!("class {id}\n")
    }

    pub fn id_in(line: &str) -> Option<u32> {
        line.trim().strip_prefix("class ")?.parse().ok()
    }

    /// Takes up a line that was saved, and returns whether it made sense.
    pub fn read(&mut self, line: &str) -> bool {
        let saved = |_| Ok(());
        match Vec::from_iter(line.split_whitespace())[..] {
            [] => true,
            ["class", _] => Self::id_in(line).is_some(),
            ["hide"] => self.hide(true, saved).is_ok(),
            ["show"] => self.hide(false, saved).is_ok(),
            ["round", number, address] if number.parse() == Ok(self.rounds.len() + 1) => {
                matches!(Screen::at(address), Ok(Screen::Play(rules, _)) if self.start(rules, saved).is_ok())
            }
            [round, code] => {
                let (class, round, code) = (self.id, round.parse().unwrap_or(0), code.to_owned());
                self.take(&Entry { class, round, code }, saved) == Receipt::Counted
            }
            _ => false,
        }
    }

    pub fn has_played(&self, rules: Rules) -> bool {
        self.rounds.iter().any(|round| round.rules == rules)
    }

    pub fn has_started(&self) -> bool {
        !self.rounds.is_empty()
    }

    pub fn games(&self) -> usize {
        self.seen.len()
    }

    pub fn start(&mut self, rules: Rules, save: impl Save) -> Result<(), String> {
        let number = self.rounds.len() + 1;
        if number > MOST_ROUNDS {
            return Err(format!(
                "a class has at most {MOST_ROUNDS} rounds. Start a new class"
            ));
        }
        save(format!("round {number} {}\n", address::play(rules, None)))?;
        self.rounds.push(Played {
            rules,
            group: Group::new(rules),
            trace: Vec::new(),
        });
        Ok(())
    }

    /// It holds even if it cannot be saved: a full disk must not lock the results away.
    pub fn hide(&mut self, is_hidden: bool, save: impl Save) -> Result<(), String> {
        self.is_hidden = is_hidden;
        save(if is_hidden { "hide\n" } else { "show\n" }.to_owned())
    }

    /// A game counts in the round in which it was dealt, even if that is over.
    pub fn take(&mut self, entry: &Entry, save: impl Save) -> Receipt {
        let (code, game, value) = match self.replay(entry) {
            Ok(replayed) => replayed,
            Err(why) => return Receipt::Refused(why),
        };
        if self.seen.contains(&identity(&game)) {
            return Receipt::Counted;
        }
        if let Some(why) = self.why_full() {
            return Receipt::Refused(why);
        }
        if let Err(why) = save(format!("{} {code}\n", entry.round)) {
            return Receipt::Later(why);
        }
        self.seen.insert(identity(&game));
        self.rounds[entry.round - 1].add(&game, value);
        Receipt::Counted
    }

    fn replay(&self, entry: &Entry) -> Result<(Code, Record, i32), String> {
        let round = self.rounds.get(entry.round.wrapping_sub(1));
        let round = round.filter(|_| entry.class == self.id);
        let round = round.ok_or("it was played for another class")?;
        let code = Code::parse(&entry.code).map_err(|why| why.to_string())?;
        if code.rules() != Some(round.rules) {
            return Err("its rules are not those of its round".into());
        }
        let (game, value) = code.play().map_err(|why| why.to_string())?;
        Ok((code, game, value))
    }

    fn why_full(&self) -> Option<String> {
        let most = || grouped(MOST_GAMES as u64);
        (self.games() >= MOST_GAMES).then(|| format!("the class is full, with {} games", most()))
    }

    pub fn present_round(&self) -> Round {
        self.round(self.rounds.len())
    }

    fn round(&self, number: usize) -> Round {
        Round {
            class: self.id,
            number,
            rules: self.rounds[number - 1].rules,
        }
    }

    /// Of the `wanted` round, or else the present one. It knows nothing of phones and links.
    pub fn board(&self, wanted: Option<usize>) -> Board {
        let rounds = self.rounds.len();
        let number = wanted.unwrap_or(rounds).clamp(1, rounds);
        let Played { group, trace, .. } = &self.rounds[number - 1];
        Board {
            round: self.round(number),
            rounds,
            games: group.tally.games(),
            results: (!self.is_hidden).then(|| Results::new(group, trace)),
            joined: 0,
            links: Vec::new(),
            trouble: self.why_full(),
        }
    }
}

impl Played {
    fn add(&mut self, game: &Record, value: i32) {
        self.group.add(game.outcome, value, game.is_aided());
        let tally = &self.group.tally;
        // Each of the first thousand games, and then as many points for every tenfold.
        let step = 10_u64.pow(tally.games().ilog10().saturating_sub(2));
        if tally.games().is_multiple_of(step) {
            self.trace
                .push((tally.games(), tally.count(Outcome::Player)));
        }
    }
}
