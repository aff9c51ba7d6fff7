//! Did our class match the odds? Games from histories and result codes, each played again.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::app::catalog::{Rules, seed_flag};
use crate::app::history::code::{Code, CodeError};
use crate::app::history::finder::{Finder, Found, Line};
use crate::app::history::{self, Entries, Record, Unreadable};
use crate::app::report::{Findings, Group, Report};
use crate::odds::Odds;
use crate::wording::count;

/// Each needs its exact odds, so crafted codes could otherwise ask for any amount of work.
pub const MOST_SETS_OF_RULES: usize = 50;
/// For each warning: a whole class, but no flood.
const MOST_NAMED_LINES: usize = 40;
pub const NO_GAME: &str =
    "holds no game. Give result codes, which start with ODDS, or a history.jsonl";

#[derive(Clone, Default)]
pub struct Pool {
    groups: Vec<(Rules, Group)>,
    /// By [`identity`]: whether every copy of the game had a hint or a chosen seed.
    seen: HashMap<u64, bool>,
    left_out: BTreeMap<Reason, LeftOut>,
    /// The lines that gave neither a game nor a warning, since a short piece of a code looks like any word.
    passed_over: LeftOut,
    /// Of the line that is being read, in a live class's file.
    round: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    Damaged,
    Newer,
    Differing,
    TooManyRules,
}

#[derive(Clone, Default)]
struct LeftOut {
    results: u64,
    /// Where the first of them are.
    places: Vec<String>,
    has_more_places: bool,
}

impl LeftOut {
    fn add(&mut self, place: impl FnOnce() -> Option<String>) {
        self.results += 1;
        if self.has_more_places {
            return;
        }
        match place().filter(|place| self.places.last() != Some(place)) {
            Some(place) if self.places.len() < MOST_NAMED_LINES => self.places.push(place),
            unnamed => self.has_more_places = unnamed.is_some(),
        }
    }

    fn places(&self) -> String {
        self.places.join("; ")
            + if self.has_more_places {
                "; and more"
            } else {
                ""
            }
    }
}

impl Pool {
    /// Takes any text, which the warnings call `name`, and returns whether it had a game in it.
    pub fn read(&mut self, name: &str, lines: impl Iterator<Item = impl AsRef<str>>) -> bool {
        let (mut finder, mut entries) = (Finder::default(), Entries::default());
        let (mut has_codes, mut has_records, mut may_be_history) = (false, false, false);
        let (mut is_a_class, mut passed_over) = (false, self.passed_over.clone());
        let place = |Line { number, quote }| Some(format!("line {number} of {name} (“{quote}”)"));
        let mut take_found = |pool: &mut Self, found: Found| match found {
            Found::Code(line, code) => {
                has_codes |= code.is_ok();
                pool.add(code, None, || place(line));
            }
            Found::Nothing(line) => passed_over.add(|| place(line)),
        };
        let mut take_entry = |pool: &mut Self, at: u64, text: &str| {
            let ((record, length), place) = (history::entry(text), || {
                Some(format!("line {at} of {name}"))
            });
            has_records |= record.is_ok();
            match record {
                Ok(record) => pool.add_stored(&record, place),
                Err(_) if !was_a_game(text, has_records) => {}
                Err(Unreadable::Newer) => pool.leave_out(Reason::Newer, place),
                Err(Unreadable::Damaged(_)) => pool.leave_out(Reason::Damaged, place),
            }
            length
        };
        for (number, line) in (1..).zip(lines) {
            let line = line.as_ref();
            is_a_class |= line
                .trim_start_matches('\u{FEFF}')
                .starts_with("round 1 #/play/");
            self.round = line
                .split(' ')
                .next()
                .and_then(|round| round.parse().ok())
                .filter(|_| is_a_class);
            may_be_history |= line.contains(['{', '}']);
            if may_be_history {
                entries.line_number = number - 1;
                entries.read(line, |at, text| take_entry(self, at, text));
            }
            finder.read(number, line, |found| take_found(self, found));
        }
        entries.finish(|at, text| take_entry(self, at, text));
        finder.finish(|found| take_found(self, found));
        self.round = None;
        // Those files are our own, and their damage has been named.
        if !is_a_class && !has_records {
            self.passed_over = passed_over;
        }
        has_records || has_codes
    }

    pub fn add_record(&mut self, record: &Record) {
        self.add_stored(record, || None);
    }

    fn add_stored(&mut self, record: &Record, place: impl FnOnce() -> Option<String>) {
        self.add(
            Code::of(record).ok_or(CodeError::NoGame),
            Some(record),
            place,
        );
    }

    fn add(
        &mut self,
        code: Result<Code, CodeError>,
        stored: Option<&Record>,
        place: impl FnOnce() -> Option<String>,
    ) {
        let differs = |game: &Record| {
            stored
                .is_some_and(|stored| (stored.outcome, stored.score) != (game.outcome, game.score))
        };
        let counted = match code.and_then(|code| code.play()) {
            Err(CodeError::Damaged) => Err(Reason::Damaged),
            Err(CodeError::Newer) => Err(Reason::Newer),
            Ok((game, value)) if !differs(&game) => self.count(&game, value),
            Ok(_) | Err(CodeError::NoGame) => Err(Reason::Differing),
        };
        if let Err(reason) = counted {
            self.leave_out(reason, place);
        }
    }

    fn count(&mut self, game: &Record, value: i32) -> Result<(), Reason> {
        let (is_aided, identity) = (game.is_aided(), identity(game));
        let known = self
            .groups
            .iter()
            .position(|(rules, group)| (*rules, group.round) == (game.rules, self.round));
        if let Some(was_aided) = self.seen.get_mut(&identity) {
            // The original outweighs a friend's copy from its link, whichever comes first.
            if let Some(index) =
                known.filter(|&index| *was_aided && !is_aided && self.groups[index].1.aided > 0)
            {
                *was_aided = false;
                self.groups[index].1.aided -= 1;
            }
            return Ok(());
        }
        self.seen.insert(identity, is_aided);
        let index = known.unwrap_or(self.groups.len());
        if index == MOST_SETS_OF_RULES {
            return Err(Reason::TooManyRules);
        } else if known.is_none() {
            self.groups.push((
                game.rules,
                Group {
                    round: self.round,
                    ..Group::new(game.rules)
                },
            ));
        }
        self.groups[index].1.add(game.outcome, value, is_aided);
        Ok(())
    }

    fn leave_out(&mut self, reason: Reason, place: impl FnOnce() -> Option<String>) {
        self.left_out.entry(reason).or_default().add(place);
    }

    /// How many lines gave no game, and which. None if there are none.
    pub fn passed_over(&self) -> Option<(String, String)> {
        let lines = Some(self.passed_over.results).filter(|&lines| lines > 0)?;
        Some((
            format!("{} gave no game", count(lines, "other line")),
            self.passed_over.places(),
        ))
    }

    pub fn has_all_of(&self, other: &Self) -> bool {
        other.seen.keys().all(|game| self.seen.contains_key(game))
    }

    /// For each set of rules, and each round of a live class. The one with the most games is first.
    pub fn groups(&self) -> Vec<(Rules, Group)> {
        let mut groups = self.groups.clone();
        groups.sort_by_key(|(_, group)| std::cmp::Reverse(group.tally.games()));
        groups
    }

    pub fn warnings(&self) -> Vec<String> {
        let warning = |(reason, left_out): (&Reason, &LeftOut)| {
            let why = match reason {
                Reason::Damaged => "cut short or mistyped. Ask for a new copy",
                Reason::Newer => "of a newer kind. Update oddsbox",
                Reason::Differing => "seed and moves do not replay to that result",
                Reason::TooManyRules => &format!(
                    "their rules are beyond the first {MOST_SETS_OF_RULES} sets. Pool those apart"
                ),
            };
            let see = if left_out.places.is_empty() {
                ""
            } else {
                ". See "
            };
            format!(
                "{} left out: {why}{see}{}",
                count(left_out.results, "result"),
                left_out.places()
            )
        };
        self.left_out.iter().map(warning).collect()
    }
}

/// A game is its rules, seed and moves, however the player came by them. Two of a million games
/// share an identity once in ten million pools.
pub fn identity(game: &Record) -> u64 {
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    hasher.hash_one((game.rules, seed_flag(game.seed), &game.moves))
}

/// A chat has other lines, and other JSON, than a history's.
fn was_a_game(text: &str, follows_games: bool) -> bool {
    let keys = [
        "\"version\":",
        "\"rules\":",
        "\"moves\":",
        "\"score\":",
        "\"chosen_seed\":",
    ];
    follows_games && text.starts_with("{\"")
        || keys.iter().filter(|&key| text.contains(key)).count() > 1
}

pub fn report(rules: Rules, group: Group, exact: Option<Odds>) -> Report {
    Report {
        setup: rules.with_best_play(),
        findings: Findings::Pooled { group, exact },
    }
}
