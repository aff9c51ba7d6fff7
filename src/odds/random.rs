//! The Random Game's odds, by dynamic programming over both totals.

use super::{Odds, Steps, finish};
use crate::distribution::{Distribution, Measure, unless_certain};
use crate::games::Outcome;
use crate::games::random::{Move, Position, Rules, Strategy};
use crate::wording::grouped;

/// The most points still to play for that the solver takes on. Its table has the square of this
/// many cells: 50 MB.
const LIMIT: u32 = 2500;
/// The same for an answer that nobody should have to wait for: 8 MB.
#[cfg(feature = "app")]
const QUICK_LIMIT: u32 = 1000;

/// The rules have too many positions to solve.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "exact odds need turns × max-points to be at most {}, and these rules make it {}",
    grouped(LIMIT),
    grouped(*.0)
)]
pub struct TooLarge(u32);

/// The Random Game's odds, with the distribution of the turns scored.
///
/// # Errors
///
/// If [`Rules::max_total`] is above 2,500.
pub fn random(rules: Rules, strategy: Strategy) -> Result<Odds, TooLarge> {
    random_with(rules, |position| strategy.choose(rules, position))
}

/// As [`random()`], for a strategy of your own. It must depend on the position alone.
///
/// ```
/// use oddsbox::games::Outcome;
/// use oddsbox::games::random::{Move, Rules};
///
/// let odds = oddsbox::odds::random_with(Rules::default(), |_| Move::End)?;
/// assert_eq!(odds.probability(Outcome::Tie), 1.0);
/// # Ok::<(), oddsbox::odds::TooLarge>(())
/// ```
pub fn random_with(rules: Rules, strategy: impl Fn(Position) -> Move) -> Result<Odds, TooLarge> {
    steps(rules, strategy).map(finish)
}

pub(crate) fn steps(
    rules: Rules,
    strategy: impl Fn(Position) -> Move,
) -> Result<impl Steps, TooLarge> {
    if rules.max_total() > LIMIT {
        return Err(TooLarge(rules.max_total()));
    }
    Ok(solve(rules, Position::START, strategy))
}

/// Whether these rules are solved at once and in little memory.
#[cfg(feature = "app")]
pub(crate) fn is_quick(rules: Rules) -> bool {
    rules.max_total() <= QUICK_LIMIT
}

/// The chance to win by playing the turn at `start`, and best after it, if that is quick to find.
#[cfg(feature = "app")]
pub(crate) fn chance_playing_on(rules: Rules, start: Position) -> Option<f64> {
    let strategy = |position: Position| match position.turn == start.turn {
        true => Move::KeepPlaying,
        false => Strategy::Best.choose(rules, position),
    };
    (points_left(rules, start) <= QUICK_LIMIT)
        .then(|| finish(solve(rules, start, strategy)).probability(Outcome::Player))
}

fn points_left(rules: Rules, position: Position) -> u32 {
    (rules.turns() + 1 - position.turn) * rules.max_points()
}

/// Follows the probability of every pair of totals, turn by turn, and takes out the games that end.
fn solve(rules: Rules, start: Position, strategy: impl Fn(Position) -> Move) -> impl Steps {
    let mut table = Table::new(start, points_left(rules, start));
    let mut endings = Vec::new();
    move || {
        if table.origin.turn > rules.turns() {
            endings
                .push(table.take(|position| Some(Outcome::of(position.player, position.computer))));
            return Some(summed_up(start, &endings));
        }
        endings.push(table.take(|position| {
            (strategy(position) == Move::End).then(|| rules.outcome_of_ending(position))
        }));
        table.play_turn(rules.max_points());
        None
    }
}

/// `endings` has the probability of each outcome, for each number of turns from `start` on.
fn summed_up(start: Position, endings: &[[f64; 3]]) -> Odds {
    // The total is 1 but for rounding. Dividing by it makes what is certain exactly 1.
    let outcomes = endings.iter().copied().fold([0.0; 3], add);
    let turns: Vec<f64> = endings.iter().map(|ending| ending.iter().sum()).collect();
    let (outcomes_total, turns_total): (f64, f64) = (outcomes.iter().sum(), turns.iter().sum());
    Odds::without_fractions(
        std::array::from_fn(|outcome| {
            let others = outcomes[(outcome + 1) % 3] + outcomes[(outcome + 2) % 3];
            unless_certain(outcomes[outcome] / outcomes_total, others)
        }),
        Distribution::new(
            Measure::Turns,
            start.turn as i32 - 1,
            turns.iter().map(|share| share / turns_total).collect(),
        ),
    )
}

fn add(a: [f64; 3], b: [f64; 3]) -> [f64; 3] {
    std::array::from_fn(|outcome| a[outcome] + b[outcome])
}

/// `rows[c][p]` is the probability that the game is still on, with the computer `c` points and the
/// player `p` points beyond `origin`. It grows with each turn.
struct Table {
    origin: Position,
    rows: Vec<Vec<f64>>,
    final_side: usize,
}

impl Table {
    fn new(origin: Position, points_left: u32) -> Self {
        Self {
            origin,
            rows: vec![vec![1.0]],
            final_side: points_left as usize + 1,
        }
    }

    /// Removes the games that `ending` gives an outcome, and adds them up by outcome.
    fn take(&mut self, ending: impl Fn(Position) -> Option<Outcome>) -> [f64; 3] {
        let origin = self.origin;
        let take_row = |(row, computer): (&mut Vec<f64>, u32)| {
            let mut taken = [0.0; 3];
            let cells = row.iter_mut().zip(origin.player..);
            for (cell, player) in cells.filter(|(cell, _)| **cell > 0.0) {
                if let Some(outcome) = ending(Position {
                    player,
                    computer,
                    ..origin
                }) {
                    taken[outcome as usize] += std::mem::take(cell);
                }
            }
            taken
        };
        let rows = self.rows.iter_mut().zip(origin.computer..);
        rows.map(take_row).fold([0.0; 3], add)
    }

    /// Spreads each cell evenly over the next `0..=max_points` cells, across and then down.
    fn play_turn(&mut self, max_points: u32) {
        let window = max_points as usize + 1;
        let side = self.rows.len() + window - 1;
        let weight = 1.0 / (window * window) as f64;
        self.origin.turn += 1;
        self.rows.resize(side, Vec::new());
        for row in &mut self.rows {
            // Room for the last turn at once: growing in steps would leave holes in the heap.
            row.reserve_exact(self.final_side - row.len());
            row.iter_mut().for_each(|cell| *cell *= weight);
            row.resize(side, 0.0);
            sum_windows(row, window, 0.0, |sum, cell| *sum += cell);
        }
        sum_windows(&mut self.rows, window, vec![0.0; side], |sums, row| {
            sums.iter_mut()
                .zip(row)
                .for_each(|(sum, cell)| *sum += cell);
        });
    }
}

/// Replaces each item with the sum of the `window` items that end there.
///
/// Cut into blocks of that size, a window is the start of one block and the end of the one before
/// (van Herk's method). Nothing is subtracted, so even the rarest position keeps its probability.
fn sum_windows<T: Clone>(items: &mut [T], window: usize, zero: T, add: impl Fn(&mut T, &T)) {
    for start in (0..items.len()).step_by(window).rev() {
        let (earlier, block) = items.split_at_mut(start);
        let length = block.len().min(window);
        for index in 1..length {
            let (before, item) = block.split_at_mut(index);
            add(&mut item[0], &before[index - 1]);
        }
        let mut end_of_earlier = zero.clone();
        for (index, item) in (0..window - 1).rev().zip(earlier.iter().rev()) {
            add(&mut end_of_earlier, item);
            if index < length {
                add(&mut block[index], &end_of_earlier);
            }
        }
    }
}
