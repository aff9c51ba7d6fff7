//! Did our class match the odds? Games from histories and result codes, each played again.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use crate::app::catalog::Rules;
use crate::app::history::code::{Code, CodeError};
use crate::app::history::{Reader, Record};
use crate::app::report::{Findings, Group, Report};
use crate::odds::Odds;
use crate::wording::count;

/// Each needs its exact odds, so crafted codes could otherwise ask for any amount of work.
const MOST_SETS_OF_RULES: usize = 50;
pub const NO_GAME: &str =
    "holds no game. Give result codes, which start with ODDS1-, or a history.jsonl";

#[derive(Default)]
pub struct Pool {
    groups: Vec<(Rules, Group)>,
    /// Of each game's code. Two of a million games share one once in ten million pools.
    seen: HashSet<u64>,
    hasher: RandomState,
    damaged: u64,
    newer: u64,
    differing: u64,
    left_out: u64,
}

impl Pool {
    /// Takes any text, and returns whether it had a game in it.
    pub fn read(&mut self, lines: impl Iterator<Item = impl AsRef<str>>) -> bool {
        let (mut reader, mut has_records, mut has_codes) =
            (Reader::new(String::new()), false, false);
        let mut may_be_history = false;
        for line in lines {
            let line = line.as_ref();
            may_be_history |= line.contains('{');
            if may_be_history {
                reader.read(line, |record| {
                    has_records = true;
                    self.add_record(&record);
                });
            }
            Code::all_in(line, |code| {
                has_codes |= code.is_ok();
                self.add(code, None);
            });
        }
        if has_records && !has_codes {
            self.damaged += reader.unreadable();
        }
        has_records || has_codes
    }

    pub fn add_record(&mut self, record: &Record) {
        self.add(Code::of(record).ok_or(CodeError::NoGame), Some(record));
    }

    fn add(&mut self, code: Result<Code, CodeError>, stored: Option<&Record>) {
        let played = code.and_then(|code| Ok((self.hasher.hash_one(&code), code.play()?)));
        match played {
            Err(CodeError::Damaged) => self.damaged += 1,
            Err(CodeError::Newer) => self.newer += 1,
            Err(CodeError::NoGame) => self.differing += 1,
            Ok((_, (game, _)))
                if stored.is_some_and(|stored| {
                    (stored.outcome, stored.score) != (game.outcome, game.score)
                }) =>
            {
                self.differing += 1
            }
            Ok((hash, (game, value))) => {
                if self.seen.insert(hash) {
                    self.count(&game, value);
                }
            }
        }
    }

    fn count(&mut self, game: &Record, value: i32) {
        let place = self
            .groups
            .iter()
            .position(|(rules, _)| *rules == game.rules)
            .unwrap_or(self.groups.len());
        if place == MOST_SETS_OF_RULES {
            self.left_out += 1;
            return;
        } else if place == self.groups.len() {
            let tally = game.rules.with_best_play().simulation(0).tally().clone();
            self.groups.push((game.rules, Group { tally, aided: 0 }));
        }
        let group = &mut self.groups[place].1;
        group.tally.add_outcome(game.outcome, 1);
        group.tally.add_value(value, 1);
        group.aided += u64::from(game.hint || game.chosen_seed);
    }

    /// For each set of rules, the one with the most games first.
    pub fn groups(&self) -> Vec<(Rules, Group)> {
        let mut groups = self.groups.clone();
        groups.sort_by_key(|(_, group)| std::cmp::Reverse(group.tally.games()));
        groups
    }

    pub fn warnings(&self) -> Vec<String> {
        let too_many =
            format!("their rules are beyond the first {MOST_SETS_OF_RULES} sets. Pool those apart");
        let reasons = [
            (self.damaged, "cut short or mistyped. Ask for a new copy"),
            (self.newer, "of a newer kind. Update oddsbox"),
            (
                self.differing,
                "seed and moves do not replay to that result",
            ),
            (self.left_out, &too_many),
        ];
        let warning = |(results, why): (u64, &str)| {
            (results > 0).then(|| format!("{} left out: {why}", count(results, "result")))
        };
        reasons.into_iter().filter_map(warning).collect()
    }
}

pub fn report(rules: Rules, group: Group, exact: Option<Odds>) -> Report {
    Report {
        setup: rules.with_best_play(),
        findings: Findings::Pooled { group, exact },
    }
}
