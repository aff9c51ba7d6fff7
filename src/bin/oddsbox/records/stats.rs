//! `oddsbox stats`: your own record beside what the odds predict.

use std::collections::HashMap;

use anyhow::Result;
use oddsbox::catalog::Rules;
use oddsbox::games::Outcome;
use oddsbox::wording::{count, grouped};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{aids, load, print, result};
use crate::cli::{Filter, Format};
use crate::console::BOLD;
use crate::formats::{self, outcome_key};
use crate::plan::Plan;
use crate::store::{Record, Score};

/// The games of one set of rules. Those with a hint or a chosen seed have statistics of their own,
/// so that they cannot flatter the rest.
pub struct Stats {
    pub rules: Rules,
    hint: bool,
    chosen_seed: bool,
    counts: [u64; 3],
    longest_streaks: [u64; 3],
    /// The last outcome, and how often in a row it came.
    streak: (Outcome, u64),
    best: Record,
    /// With best play. Unknown for rules that are too large to solve at once.
    chance: Option<f64>,
}

/// By game, and then in the order in which each set of rules was first played.
pub fn gather(records: &[Record]) -> Vec<Stats> {
    let mut by_rules: Vec<Vec<Stats>> = Vec::new();
    let mut places = HashMap::new();
    for record in records {
        let place = *places.entry(record.rules).or_insert_with(|| {
            by_rules.push(Vec::new());
            by_rules.len() - 1
        });
        let kinds = &mut by_rules[place];
        let is_alike = |stats: &&mut Stats| stats.aids() == aids(record.hint, record.chosen_seed);
        match kinds.iter_mut().find(is_alike) {
            Some(stats) => stats.add(record),
            None => kinds.push(Stats::new(record)),
        }
    }
    by_rules.par_iter_mut().for_each(|kinds| {
        let odds = Plan::best(kinds[0].rules).quick_odds();
        let chance = odds.map(|odds| odds.probability(Outcome::Player));
        kinds.iter_mut().for_each(|stats| stats.chance = chance);
        kinds.sort_by_key(|stats| (stats.chosen_seed, stats.hint));
    });
    by_rules.sort_by_key(|kinds| kinds[0].rules.kind() as u8);
    by_rules.into_iter().flatten().collect()
}

impl Stats {
    fn new(first: &Record) -> Self {
        let mut stats = Self {
            rules: first.rules,
            hint: first.hint,
            chosen_seed: first.chosen_seed,
            counts: [0; 3],
            longest_streaks: [0; 3],
            streak: (first.outcome, 0),
            best: first.clone(),
            chance: None,
        };
        stats.add(first);
        stats
    }

    fn add(&mut self, record: &Record) {
        let outcome = record.outcome;
        let before = if self.streak.0 == outcome {
            self.streak.1
        } else {
            0
        };
        self.streak = (outcome, before + 1);
        self.counts[outcome as usize] += 1;
        let longest = &mut self.longest_streaks[outcome as usize];
        *longest = self.streak.1.max(*longest);
        if merit(record) > merit(&self.best) {
            self.best = record.clone();
        }
    }

    fn aids(&self) -> &'static str {
        aids(self.hint, self.chosen_seed)
    }

    pub fn count(&self, outcome: Outcome) -> u64 {
        self.counts[outcome as usize]
    }

    fn games(&self) -> u64 {
        self.counts.iter().sum()
    }

    pub fn expected_wins(&self) -> Option<f64> {
        self.chance.map(|chance| chance * self.games() as f64)
    }

    /// `12 games`, `3 games with hint`.
    pub fn heading(&self) -> String {
        let games = count(self.games(), "game");
        match self.aids() {
            "" => games,
            aids => format!("{games} with {aids}"),
        }
    }

    pub fn streaks(&self) -> String {
        let noun = |outcome| match outcome {
            Outcome::Player => "win",
            Outcome::Computer => "loss",
            Outcome::Tie => "tie",
        };
        let longest = |outcome| count(self.longest_streaks[outcome as usize], noun(outcome));
        format!(
            "Streak: {} now; at most {} and {} in a row",
            count(self.streak.1, noun(self.streak.0)),
            longest(Outcome::Player),
            longest(Outcome::Computer)
        )
    }

    pub fn best(&self) -> String {
        let best = &self.best;
        format!(
            "Best: {} (game {})",
            result(best.outcome, best.score),
            best.id
        )
    }

    fn row(&self) -> Value {
        json!({
            "game": self.rules.kind().name(),
            "rules": formats::rules_object(self.rules),
            "hint": self.hint,
            "chosen_seed": self.chosen_seed,
            "games": self.games(),
            "wins": self.count(Outcome::Player),
            "losses": self.count(Outcome::Computer),
            "ties": self.count(Outcome::Tie),
            "expected_wins": self.expected_wins(),
            "streak_outcome": outcome_key(self.streak.0),
            "streak": self.streak.1,
            "longest_win_streak": self.longest_streaks[Outcome::Player as usize],
            "longest_loss_streak": self.longest_streaks[Outcome::Computer as usize],
            "best_id": self.best.id,
            "best": self.best.score,
        })
    }
}

/// A win beats all else; then a larger lead or fewer guesses is better.
fn merit(record: &Record) -> (bool, i64) {
    let degree = match record.score {
        Score::Totals { player, computer } => i64::from(player) - i64::from(computer),
        Score::Guesses { guesses, .. } => -i64::from(guesses),
    };
    (record.outcome == Outcome::Player, degree)
}

pub fn stats(filter: &Filter) -> Result<()> {
    let all = gather(&load(filter.game)?);
    let output = match filter.format {
        Format::Text => text(&all),
        Format::Json => formats::json(&all.iter().map(Stats::row).collect::<Value>()),
        Format::Csv => csv(&all),
    };
    print(&output, all.is_empty(), filter.game, filter.format)
}

fn text(all: &[Stats]) -> String {
    let entry = |stats: &Stats| {
        let [wins, losses, ties] = stats.counts.map(grouped);
        let expected = match stats.expected_wins() {
            Some(wins) => format!(". Best play would expect {wins:.1} wins"),
            None => String::new(),
        };
        format!(
            "  {}\n    Won {wins}, lost {losses}, tied {ties}{expected}\n    {}\n    {}\n",
            stats.heading(),
            stats.streaks(),
            stats.best()
        )
    };
    let section = |kinds: &[Stats]| {
        let (rules, entries) = (kinds[0].rules, kinds.iter().map(entry).collect::<String>());
        format!("{BOLD}{}{BOLD:#}: {rules}\n{entries}", rules.kind().title())
    };
    let sections = all.chunk_by(|a, b| a.rules == b.rules).map(section);
    sections.collect::<Vec<_>>().join("\n")
}

fn csv(all: &[Stats]) -> String {
    let row = |stats: &Stats| {
        let mut row = stats.row();
        row["rules"] = stats.rules.to_string().into();
        row["best"] = result(stats.best.outcome, stats.best.score).into();
        row
    };
    let columns = "game,rules,hint,chosen_seed,games,wins,losses,ties,expected_wins,\
                   streak_outcome,streak,longest_win_streak,longest_loss_streak,best_id,best";
    formats::csv(columns, all.iter().map(row))
}
