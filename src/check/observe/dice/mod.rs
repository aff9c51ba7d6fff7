//! Plays Dice Games until every pair of rolls and every close result has been seen.

mod cases;
mod layout;
mod player;
mod sides;

use std::cmp::Ordering;

use cases::Cases;
use layout::Layout;

use super::{Chance, Said};
use crate::check::handout::Handout;
use crate::check::read::Reader;
use crate::check::rules::Numbers;
use crate::check::run::{Excerpt, Lab};
use crate::games::Outcome;

/// What the played games showed. Each pair is in the order in which the dice are rolled.
#[derive(Debug)]
pub struct Facts {
    pub reader: Reader,
    /// The first game.
    pub usual: Excerpt,
    /// Each whole game, with its number of rounds.
    pub lengths: Vec<(usize, Excerpt)>,
    /// Which of the source's loops plays the rounds.
    pub round_loop: Option<usize>,
    pub dice: [Chance; 2],
    pub is_rolled_anew: [bool; 2],
    /// Whose each die is, if the labels or the messages tell.
    pub owners: Option<[Outcome; 2]>,
    /// What to call each die's side.
    pub names: [String; 2],
    pub rounds: Vec<Round>,
    pub games: Vec<Game>,
}

#[derive(Debug)]
pub struct Round {
    pub rolls: [f64; 2],
    pub said: Said,
}

#[derive(Debug)]
pub struct Game {
    /// The rounds that each die won, and the ties.
    pub counts: [usize; 3],
    /// Where the totals are looked for: after the last round, or from that round on if the numbers after it never vary.
    pub totals: Said,
    pub ending: Said,
    /// Whether every round was a clear win or a tie.
    pub is_clear: bool,
}

/// Why no round could be played by a plan.
#[derive(Debug)]
pub enum Obstacle {
    UnknownQuestion,
    NoChance,
    NoRound,
    TooManyRolls,
    OneRollEachRound,
    /// This many draws change what the program says, which is not two for each round.
    OddRolls(usize),
}

pub type Observed = Result<Facts, (Obstacle, Excerpt)>;

impl Round {
    /// How the first roll compares with the second.
    pub fn order(&self) -> Ordering {
        self.rolls[0].total_cmp(&self.rolls[1])
    }
}

impl Game {
    /// How the first die's wins compare with the second's.
    pub fn order(&self) -> Ordering {
        self.counts[0].cmp(&self.counts[1])
    }
}

impl Facts {
    /// Where it is not known whose the dice are, the first is taken for the computer's.
    pub fn outcome(&self, order: Ordering) -> Outcome {
        let [first, second] = self.owners.unwrap_or([Outcome::Computer, Outcome::Player]);
        match order {
            Ordering::Greater => first,
            Ordering::Less => second,
            Ordering::Equal => Outcome::Tie,
        }
    }
}

pub fn observe(lab: &mut Lab, handout: &Handout) -> Observed {
    let layout = Layout::find(lab, handout)?;
    let mut cases = Cases::new(&layout, handout);
    cases.play_every_pair(lab);
    let mut reader = sides::with_numbered_names(Reader::new(&handout.words), &cases.rounds_said());
    let mut rounds = cases.read_dice(&reader);
    cases.play_every_ending(lab);
    let names = sides::learn_names(&mut reader, &mut rounds);
    let games = cases.games(&reader);
    games
        .iter()
        .take(1)
        .for_each(|game| reader.look_for_a_heading(&game.ending));
    let (owners, names) = sides::owners(&reader, &rounds, &games, &names);
    Ok(Facts {
        usual: layout.usual.all(),
        lengths: cases.lengths(),
        round_loop: layout.round_loop,
        is_rolled_anew: [0, 1].map(|die| layout.is_rolled_anew(die)),
        games,
        dice: cases.dice,
        reader,
        owners,
        names,
        rounds,
    })
}

pub fn own_rules(observed: &Observed) -> Numbers {
    let Some(facts) = observed
        .as_ref()
        .ok()
        .filter(|facts| facts.lengths[0].0 > 2)
    else {
        return Vec::new();
    };
    let sides = facts.dice[0]
        .range()
        .map(|faces| ("sides", (faces.end() - faces.start()) as i64 + 1));
    [("rounds", facts.lengths[0].0 as i64)]
        .into_iter()
        .chain(sides)
        .collect()
}
