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
        let mut dialogue = Dialogue::without_opening(record.rules, record.seed);
        let (mut margins, mut guesses, mut turns) = (Vec::new(), Vec::new(), Vec::new());
        rerun(&mut dialogue, None, &record.moves, |dialogue, _, answer| {
            match (dialogue.state(), &answer) {
                (State::Dice(game), _) => margins.push(game.margin()),
                (State::Guess(game), &Answer::Number(number)) => {
                    guesses.push((game.clone(), number))
                }
                (State::Random(game), _) => turns.extend(
                    game.position()
                        .map(|position| (position, answer == Answer::Yes)),
                ),
                (State::Guess(_), _) => {}
            }
            dialogue.answer(answer)
        })?;
        let result = f64::from(dialogue.outcome() == Some(Outcome::Player));
        match record.rules {
            Rules::Dice(rules) => Ok(of_dice(
                rules,
                [margins, vec![dialogue.measured()]].concat(),
            )),
            Rules::Guess(_) => Ok(Box::new(move || {
                let is_ruled_out =
                    |(game, number): &(guess::Game, u32)| !game.possible().contains(number);
                Some(Self {
                    ruled_out: (1..)
                        .zip(&guesses)
                        .filter(|it| is_ruled_out(it.1))
                        .map(|it| it.0)
                        .collect(),
                    last_possible: guesses.last().map_or(0, |(game, _)| {
                        game.possible().end() - game.possible().start() + 1
                    }),
                    ..Self::of(guesses.iter().map(of_guess).collect(), result)
                })
            })),
            Rules::Random(rules) => of_turns(rules, turns, result).map_err(|why| why.to_string()),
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

fn of_dice(rules: dice::Rules, margins: Vec<i32>) -> Steps {
    let mut step = odds::dice::chances_along(rules, margins);
    Box::new(move || {
        Some(Chances {
            line: step()?,
            ..Chances::default()
        })
    })
}

fn of_guess((game, number): &(guess::Game, u32)) -> Choice {
    Choice {
        made: number.to_string(),
        best_move: guess::Strategy::Best.next_guess(game).to_string(),
        chance: odds::guess::chance_guessing(game, *number),
        best: odds::guess::chance_from(game),
    }
}

/// Each position comes with whether the player played on there.
fn of_turns(
    rules: random::Rules,
    mut turns: Vec<(Position, bool)>,
    result: f64,
) -> Result<Steps, odds::TooLarge> {
    let mut induction = Induction::new(rules)?;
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
        turns.is_empty().then(|| Chances::of(moves.clone(), result))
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
        match self.record.rules {
            Rules::Dice(_) => "Round",
            Rules::Guess(_) => "Guess",
            Rules::Random(_) => "Turn",
        }
    }
}
