//! Your own record beside what the odds predict.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::Record;
use crate::app::catalog::{Rules, Setup};
use crate::app::dialogue::Score;
use crate::app::rows::{self, outcome_key};
use crate::games::Outcome;
use crate::odds::Odds;
use crate::wording::{count, grouped};

/// The games of one set of rules. Those with a hint or a chosen seed have statistics of their own,
/// so that they cannot flatter the rest.
pub struct Stats {
    rules: Rules,
    counts: [u64; 3],
    longest_streaks: [u64; 3],
    /// The last outcome, and how often in a row it came.
    streak: (Outcome, u64),
    best: Record,
    /// With best play. Unknown for rules that are too large to solve at once.
    chance: Option<f64>,
}

/// Takes in the games one by one, so that none has to be kept.
#[derive(Default)]
pub struct Gatherer {
    blocks: Vec<Block>,
    places: HashMap<Rules, usize>,
}

/// All games of one set of rules. It is never empty.
pub struct Block(Vec<Stats>);

impl Gatherer {
    pub fn add(&mut self, record: &Record) {
        let place = *self.places.entry(record.rules).or_insert_with(|| {
            self.blocks.push(Block(Vec::new()));
            self.blocks.len() - 1
        });
        let Block(kinds) = &mut self.blocks[place];
        match kinds
            .iter_mut()
            .find(|stats| stats.best.aids() == record.aids())
        {
            Some(stats) => stats.add(record),
            None => kinds.push(Stats::new(record)),
        }
    }

    /// By game, and then in the order in which each set of rules was first played.
    /// `quick_odds` is [`Setup::quick_odds`], or a store of its results.
    pub fn finish(mut self, quick_odds: impl Fn(Setup) -> Option<Odds>) -> Vec<Block> {
        for Block(kinds) in &mut self.blocks {
            let odds = quick_odds(kinds[0].rules.with_best_play());
            let chance = odds.map(|odds| odds.probability(Outcome::Player));
            kinds.iter_mut().for_each(|stats| stats.chance = chance);
            kinds.sort_by_key(|stats| (stats.best.chosen_seed, stats.best.hint));
        }
        self.blocks.sort_by_key(|block| block.rules().kind());
        self.blocks
    }
}

impl Block {
    pub fn rules(&self) -> Rules {
        self.0[0].rules
    }

    /// The games that were left to chance and to the player.
    pub fn unaided(&self) -> Option<&Stats> {
        self.0.first().filter(|stats| stats.best.aids().is_empty())
    }

    /// One line on the others.
    pub fn aided(&self) -> Option<String> {
        let aided = &self.0[usize::from(self.unaided().is_some())..];
        let counts =
            Outcome::ALL.map(|outcome| aided.iter().map(|stats| stats.count(outcome)).sum());
        (!aided.is_empty()).then(|| format!("With a hint or a chosen seed, {}", in_words(counts)))
    }
}

/// `3 games: won 2, lost 0, tied 1`.
fn in_words(counts: [u64; 3]) -> String {
    let (games, [wins, losses, ties]) = (
        count(counts.iter().sum::<u64>(), "game"),
        counts.map(grouped),
    );
    format!("{games}: won {wins}, lost {losses}, tied {ties}")
}

impl Stats {
    fn new(first: &Record) -> Self {
        let mut stats = Self {
            rules: first.rules,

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

    fn count(&self, outcome: Outcome) -> u64 {
        self.counts[outcome as usize]
    }

    fn games(&self) -> u64 {
        self.counts.iter().sum()
    }

    fn expected_wins(&self) -> Option<f64> {
        self.chance.map(|chance| chance * self.games() as f64)
    }

    pub fn summary(&self) -> String {
        let expected = self
            .expected_wins()
            .map(|wins| format!(". {} {wins:.1} wins", self.expects()));
        in_words(self.counts) + &expected.unwrap_or_default()
    }

    /// Won, expected, lost and tied: each figure with its label and its outcome.
    pub fn figures(&self) -> [(String, &'static str, Option<Outcome>); 4] {
        let counted = |label, outcome| (grouped(self.count(outcome)), label, Some(outcome));
        let expected = self
            .expected_wins()
            .map_or("?".to_owned(), |wins| format!("{wins:.1}"));
        [
            counted("Won", Outcome::Player),
            (expected, self.expects(), None),
            counted("Lost", Outcome::Computer),
            counted("Tied", Outcome::Tie),
        ]
    }

    fn expects(&self) -> &'static str {
        match self.rules.with_best_play().strategy() {
            Some(_) => "Best play expects",
            None => "The odds expect",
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
            "hint": self.best.hint,
            "chosen_seed": self.best.chosen_seed,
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

pub fn json(blocks: &[Block]) -> String {
    rows::json(
        &blocks
            .iter()
            .flat_map(|block| &block.0)
            .map(Stats::row)
            .collect::<Value>(),
    )
}

pub fn csv(blocks: &[Block]) -> String {
    let row = |stats: &Stats| {
        let mut row = stats.row();
        row["rules"] = stats.rules.to_string().into();
        row["best"] = stats.best.result().into();
        row
    };
    let columns = "game,rules,hint,chosen_seed,games,wins,losses,ties,expected_wins,\
                   streak_outcome,streak,longest_win_streak,longest_loss_streak,best_id,best";
    rows::csv(columns, blocks.iter().flat_map(|block| &block.0).map(row))
}
