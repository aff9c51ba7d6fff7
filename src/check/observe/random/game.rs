//! One Random Game, cut into what was said after each turn.

use std::rc::Rc;

use crate::check::observe::{Due, Said};
use crate::check::run::Transcript;

#[derive(Clone, Debug)]
pub struct Game {
    /// The player's and the computer's points in each turn that was played.
    pub points: Vec<[i64; 2]>,
    /// What was said before the first turn's points and after each turn's, up to the player's choice to end.
    pub said: Vec<Said>,
    /// For each entry of `said`, the index of its question whether to go on, if it has one.
    pub offers: Vec<Option<usize>>,
    /// All that follows the last points, or the choice to end.
    pub ending: Said,
    /// The `ending`, without the last turn's own message and the table's rows.
    pub result: Said,
    /// What this game wrote to the file.
    pub file: Option<Said>,
    pub play_again: Option<usize>,
    /// Whether the player chose to end the game.
    pub is_ended: bool,
    pub is_over: bool,
    pub is_as_planned: bool,
}

impl Game {
    pub fn run(&self) -> &Rc<Transcript> {
        &self.ending.excerpt.run
    }

    pub fn totals_after(&self, turns: usize) -> [i64; 2] {
        [0, 1].map(|side| self.points[..turns].iter().map(|points| points[side]).sum())
    }

    pub fn totals(&self) -> [i64; 2] {
        self.totals_after(self.points.len())
    }

    /// The bonus that the computer gets if the player ends the game.
    pub fn bonus(&self, percent: i64) -> Due {
        Due {
            number: (self.totals()[1] * percent) as f64 / 100.0,
            may_round: true,
        }
    }

    /// Both totals, with the bonus added to the computer's.
    pub fn final_totals(&self, percent: i64) -> [Due; 2] {
        let ([player, computer], bonus) = (self.totals(), self.bonus(percent));
        [
            player.into(),
            Due {
                number: computer as f64 + bonus.number,
                ..bonus
            },
        ]
    }

    /// The game's file without the turns' rows: its heading, and what follows the last turn.
    pub fn below_the_turns(&self) -> Option<Said> {
        let (mut file, mut start) = (self.file.clone()?, 0);
        for points in &self.points {
            let has = |side: usize| {
                file.pieces[start..]
                    .iter()
                    .position(|piece| piece.numbers.contains(&(points[side] as f64)))
            };
            start += match [has(0), has(1)] {
                [Some(one), Some(other)]
                    if one.abs_diff(other) == 1
                        && file.pieces[start + one].numbers.len() < 3
                        && file.pieces[start + other].numbers.len() < 3
                        && !file.pieces[start + one.max(other)].numbers.contains(&0.0) =>
                {
                    one.max(other)
                }
                rows => rows.into_iter().flatten().min()?,
            } + 1;
        }
        // The heading is kept, because it tells whose each column is.
        let first_row = file
            .pieces
            .iter()
            .position(|piece| !piece.numbers.is_empty())
            .unwrap_or(0)
            .min(start);
        file.text.pieces.drain(first_row..start);
        Some(file)
    }
}
