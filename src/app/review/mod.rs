//! Was it skill or luck? The chance to win through a finished game, and what each choice cost.

mod output;
mod plot;
mod summary;

use serde::{Deserialize, Serialize};

use super::catalog::Rules;
use super::dialogue::{Answer, Dialogue, State, rerun};
use super::history::Record;
use crate::games::random::Position;
use crate::games::{Outcome, dice, guess, random};
use crate::odds::backward::Induction;
use crate::odds::{self, finish};
use crate::wording::percent;

/// Less than this is the solver's rounding, and no cost.
const NOISE: f64 = 1e-9;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chances {
    /// With best play from there: at the start, and after each round, guess or choice.
    pub line: Vec<f64>,
    pub moves: Vec<Choice>,
    /// The numbers, from 1, of the guesses that the hints had ruled out.
    ruled_out: Vec<usize>,
    /// How many numbers were still possible at the last guess.
    last_possible: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    /// As the history has it.
    #[serde(rename = "move")]
    pub made: String,
    pub best_move: String,
    /// To win after the move that was made, with best play from there.
    pub chance: f64,
    /// The same for the best move.
    pub best: f64,
}

impl Choice {
    fn cost(&self) -> f64 {
        Some(self.best - self.chance)
            .filter(|&cost| cost > NOISE)
            .unwrap_or(0.0)
    }
}

pub struct Review {
    pub record: Record,
    pub chances: Chances,
}

/// Does a short piece of the work at each call, and gives the result at the last.
pub type Steps = Box<dyn FnMut() -> Option<Chances>>;

impl Chances {
    /// The error says why the game has no review.
    pub fn in_steps(record: &Record) -> Result<Steps, String> {
        match record.rules {
            Rules::Dice(rules) => of_dice(rules, record),
            Rules::Guess(_) => of_guesses(record),
            Rules::Random(rules) => of_turns(rules, record),
        }
    }

    fn of(moves: Vec<Choice>, result: f64) -> Self {
        Self {
            line: moves
                .iter()
                .map(|choice| choice.best)
                .chain([result])
                .collect(),
            moves,
            ..Self::default()
        }
    }
}

/// Plays the game again. Gives what `note` makes of each move and the state before it, and the finished game.
fn notes<T>(
    record: &Record,
    note: impl Fn(State, &Answer) -> Option<T>,
) -> Result<(Vec<T>, Dialogue), String> {
    let (mut notes, mut dialogue) = (
        Vec::new(),
        Dialogue::without_opening(record.rules, record.seed),
    );
    rerun(&mut dialogue, None, &record.moves, |dialogue, _, answer| {
        notes.extend(note(dialogue.state(), &answer));
        dialogue.answer(answer)
    })?;
    Ok((notes, dialogue))
}

/// The chance to win, once the game is over.
fn result(finished: &Dialogue) -> f64 {
    f64::from(finished.outcome() == Some(Outcome::Player))
}

fn of_dice(rules: dice::Rules, record: &Record) -> Result<Steps, String> {
    let (mut margins, finished) = notes(record, |state, _| {
        let State::Dice(game) = state else {
            return None;
        };
        Some(game.margin())
    })?;
    margins.push(finished.measured());
    let mut step = odds::dice::chances_along(rules, margins);
    Ok(Box::new(move || {
        Some(Chances {
            line: step()?,
            ..Chances::default()
        })
    }))
}

fn of_guesses(record: &Record) -> Result<Steps, String> {
    let (guesses, finished) = notes(record, |state, answer| {
        let (State::Guess(game), &Answer::Number(number)) = (state, answer) else {
            return None;
        };
        Some((game.clone(), number))
    })?;
    let is_ruled_out = |(game, number): &(guess::Game, u32)| !game.possible().contains(number);
    let chances = Chances {
        ruled_out: (1..)
            .zip(&guesses)
            .filter(|it| is_ruled_out(it.1))
            .map(|it| it.0)
            .collect(),
        last_possible: guesses.last().map_or(0, |(game, _)| {
            game.possible().end() - game.possible().start() + 1
        }),
        ..Chances::of(guesses.iter().map(of_guess).collect(), result(&finished))
    };
    Ok(Box::new(move || Some(chances.clone())))
}

fn of_guess((game, number): &(guess::Game, u32)) -> Choice {
    Choice {
        made: number.to_string(),
        best_move: guess::Strategy::Best.next_guess(game).to_string(),
        chance: odds::guess::chance_guessing(game, *number),
        best: odds::guess::chance_from(game),
    }
}

fn of_turns(rules: random::Rules, record: &Record) -> Result<Steps, String> {
    let (mut turns, finished) = notes(record, |state, answer| {
        let State::Random(game) = state else {
            return None;
        };
        Some((game.position()?, *answer == Answer::Yes))
    })?;
    let mut induction = Induction::new(rules).map_err(|why| why.to_string())?;
    let choice = move |(position, played_on): (Position, bool), playing_on: f64| {
        let ending_wins = rules.outcome_of_ending(position) == Outcome::Player;
        let option = |plays_on| {
            if plays_on {
                ("y".to_owned(), playing_on)
            } else {
                ("n".to_owned(), f64::from(ending_wins))
            }
        };
        let ((made, chance), (best_move, best)) = (option(played_on), option(!ending_wins));
        Choice {
            made,
            best_move,
            chance,
            best,
        }
    };
    let mut moves = Vec::new();
    Ok(Box::new(move || {
        if let Some(&last @ (position, _)) = turns.last() {
            let rows = induction.towards(position.turn)?;
            let playing_on = rows[position.computer as usize][position.player as usize];
            moves.insert(0, choice(last, playing_on));
            turns.pop();
        }
        turns
            .is_empty()
            .then(|| Chances::of(moves.clone(), result(&finished)))
    }))
}

impl Review {
    pub fn of(record: Record) -> Result<Self, String> {
        Ok(Self {
            chances: finish(Chances::in_steps(&record)?),
            record,
        })
    }

    /// Each move that cost something, with its number from 1.
    fn mistakes(&self) -> impl Iterator<Item = (usize, &Choice)> {
        (1..)
            .zip(&self.chances.moves)
            .filter(|(_, choice)| choice.cost() > 0.0)
    }

    /// A sentence for each mistake, with the better move.
    pub fn advice(&self) -> Vec<String> {
        let doing = |made: &str| match made {
            "y" => "playing on".to_owned(),
            "n" => "ending".to_owned(),
            number => format!("guessing {number}"),
        };
        let sentence = |(number, choice): (usize, &Choice)| {
            let [chance, best] = [choice.chance, choice.best].map(|chance| percent(chance, 1));
            let (made, better) = (doing(&choice.made), doing(&choice.best_move));
            format!(
                "{} {number}: {made} left you a chance of {chance}, and {better} would have left {best}.",
                self.step_name()
            )
        };
        self.mistakes().map(sentence).collect()
    }

    fn step_name(&self) -> &'static str {
        self.record.rules.kind().description().step
    }
}
