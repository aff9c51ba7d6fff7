//! Plays Guessing Games until every secret has met every guess, and each game has followed each other.

mod cases;
mod game;
mod habits;
mod lists;
mod player;
mod secrets;
mod series;
mod table;

use std::rc::Rc;

pub use game::{Game, Reply};
pub use lists::Lists;
pub use series::{Again, Series};
use table::Table;

use super::Chance;
use crate::check::handout::Handout;
use crate::check::read::Reader;
use crate::check::rules::{Numbers, UNLIMITED};
use crate::check::run::{Asked, Call, Excerpt, Lab, Transcript};

#[derive(Debug)]
pub struct Facts {
    pub reader: Reader,
    pub secret: Chance,
    /// A call that draws the secret of later games from another range than the first game's.
    pub odd_draw: Option<Call>,
    /// Whether the program draws a new secret for each guess.
    pub redraws: bool,
    /// A question before the first guess whose answer oddsbox had to guess.
    pub guessed_at: Option<Asked>,
    /// For each secret, the game whose first guess is that secret.
    pub first_guesses: Vec<Game>,
    /// A game of misses alone, for as long as the program takes them.
    pub longest: Game,
    /// Games of guesses that the program takes as they are meant.
    pub games: Vec<Game>,
    /// Games of misses, one of which is made twice.
    pub repeats: Vec<Game>,
    /// The clauses that answer a repeat, and no usual miss.
    pub reminder: Vec<String>,
    /// Games in which a new guess got the `reminder`.
    pub miscalled: Vec<Game>,
    /// What happens after a game, or `None` if no game ends.
    pub again: Option<Again>,
    /// A traced run of a few misses, those misses, and a number that was never guessed in it.
    pub held: (Rc<Transcript>, Vec<i64>, i64),
}

/// Why no game could be played by a plan.
#[derive(Debug)]
pub enum Obstacle {
    UnknownQuestion,
    NeverAsks,
    NoChance,
    NoSecret,
}

pub type Observed = Result<Facts, (Obstacle, Excerpt)>;

impl Facts {
    /// The program's own number of guesses, if it has one.
    pub fn limit(&self) -> Option<usize> {
        self.longest.is_over.then_some(self.longest.guesses.len())
    }
}

pub fn observe(lab: &mut Lab, handout: &Handout) -> Observed {
    let mut table = Table::new(lab, handout);
    table.find_the_guess()?;
    let secrets = secrets::find(&mut table)?;
    let mut cases = cases::play(&mut table, &secrets);
    let again = series::play(&mut table, &secrets, &cases);
    let later = again
        .iter()
        .flat_map(|again| &again.series)
        .flat_map(Series::later_games);
    cases.games.extend(Vec::from_iter(later.cloned()));
    let (miscalled, games) = cases
        .games
        .into_iter()
        .partition(|game| game.miscalled(&cases.reminder).is_some());
    Ok(Facts {
        odd_draw: again
            .as_ref()
            .and_then(|again| again.odd_draw(&table.habits)),
        secret: secrets.chance,
        redraws: table.habits.redraws,
        guessed_at: table.habits.guessed_at,
        reader: table.reader,
        first_guesses: secrets.first_guesses,
        longest: cases.longest,
        repeats: cases.repeats,
        reminder: cases.reminder,
        held: cases.held,
        games,
        miscalled,
        again,
    })
}

pub fn own_rules(observed: &Observed) -> Numbers {
    let Ok(facts) = observed else {
        return Vec::new();
    };
    let range = facts
        .secret
        .range()
        .into_iter()
        .flat_map(|range| [("min", *range.start() as i64), ("max", *range.end() as i64)]);
    range
        .chain([(
            "guesses",
            facts.limit().map_or(UNLIMITED, |limit| limit as i64),
        )])
        .collect()
}
