//! Your own record beside what the odds predict.

use std::collections::HashMap;

use rayon::prelude::*;
use serde_json::{Value, json};

use super::Record;
use crate::app::catalog::Rules;
use crate::app::dialogue::Score;
use crate::app::rows::{self, outcome_key};
use crate::games::Outcome;
use crate::wording::count;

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
        let is_alike = |stats: &&mut Stats| stats.aids() == record.aids();
        match kinds.iter_mut().find(is_alike) {
            Some(stats) => stats.add(record),
            None => kinds.push(Stats::new(record)),
        }
    }
    by_rules.par_iter_mut().for_each(|kinds| {
        let odds = kinds[0].rules.with_best_play().quick_odds();
        let chance = odds.map(|odds| odds.probability(Outcome::Player));
        kinds.iter_mut().for_each(|stats| stats.chance = chance);
        kinds.sort_by_key(|stats| (stats.chosen_seed, stats.hint));
    });
    by_rules.sort_by_key(|kinds| kinds[0].rules.kind());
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
        self.best.aids()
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
        format!("Best: {} (game {})", best.result(), best.id)
    }

    fn row(&self) -> Value {
        json!({
            "game": self.rules.kind().name(),
            "rules": rows::rules_object(self.rules),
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

pub fn json(all: &[Stats]) -> String {
    rows::json(&all.iter().map(Stats::row).collect::<Value>())
}

pub fn csv(all: &[Stats]) -> String {
    let row = |stats: &Stats| {
        let mut row = stats.row();
        row["rules"] = stats.rules.to_string().into();
        row["best"] = stats.best.result().into();
        row
    };
    let columns = "game,rules,hint,chosen_seed,games,wins,losses,ties,expected_wins,\
                   streak_outcome,streak,longest_win_streak,longest_loss_streak,best_id,best";
    rows::csv(columns, all.iter().map(row))
}
