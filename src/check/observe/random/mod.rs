//! Plays Random Games to every close result, ended at the first, the last and the one-but-last chance.

mod game;
mod plans;
mod player;
mod table;
mod way;

use std::rc::Rc;

pub use game::Game;
use plans::Deal;
pub use player::Role;
use table::Table;

use super::{Chance, Due, Said, sightings};
use crate::check::handout::Handout;
use crate::check::read::{NAME, Reader};
use crate::check::rules::Numbers;
use crate::check::run::{Lab, Site, Transcript};

/// How many times the player answers "not ready" in the game that tests that question.
pub const REFUSALS: usize = 3;

#[derive(Debug)]
pub struct Facts {
    pub reader: Reader,
    /// The first game, or as much of it as could be played.
    pub first: Rc<Transcript>,
    /// What each of its questions was taken for.
    pub roles: Vec<Role>,
    /// All that the program says before the first turn's points.
    pub opening: Said,
    pub play: Result<Play, Obstacle>,
}

/// What the played games showed. In each pair, the player's value comes first and the computer's second.
#[derive(Debug)]
pub struct Play {
    pub points: [Chance; 2],
    /// The questions whose answers work the other way round than they read.
    pub reversed: Vec<Site>,
    /// A game that the player never ends.
    pub longest: Game,
    pub games: Vec<Game>,
    /// A game that starts with refusals, and how often the program asked in it whether the player is ready.
    pub refusing: (Game, usize),
    /// Games with a yes between them, and a no after the last.
    pub series: Vec<Series>,
}

#[derive(Debug)]
pub struct Series {
    pub planned: usize,
    pub games: Vec<Game>,
}

/// Why no turn could be played by a plan.
#[derive(Debug)]
pub enum Obstacle {
    NoTurn,
    NoSecondTurn,
    /// This many numbers were drawn between two questions, where a turn has two.
    OddDraws(usize),
    TooFewPoints,
}

pub fn observe(lab: &mut Lab, handout: &Handout) -> Facts {
    let mut reader = Reader::new(&handout.words);
    reader.largest_number = 2.0 * (handout.number("turns") * handout.number("max-points")) as f64;
    let mut table = Table::new(lab, handout, reader);
    let way = table.find_the_way();
    let (first, roles) = table.first.clone().expect("it has been tried");
    let start = first
        .draws
        .iter()
        .find(|draw| table.player.is_for_points(&draw.call));
    let opening = Said::new(
        &table.reader,
        first.excerpt(0..start.map_or(usize::MAX, |draw| draw.at)),
    );
    let play = way.and_then(|calls| play(&mut table, calls));
    Facts {
        reader: table.reader,
        first,
        roles,
        opening,
        play,
    }
}

fn play(table: &mut Table, mut points: [Chance; 2]) -> Result<Play, Obstacle> {
    let length = table.length();
    table.read_points(
        &mut points,
        length.min(table.handout.number("turns") as usize + 1),
    );
    let mut deal = Deal::new(&points, table.handout, length).ok_or(Obstacle::TooFewPoints)?;
    if table.computer_draws_first(&deal) {
        deal.swap_sides();
        points.swap(0, 1);
    }
    let longest = table.play(&deal, &[deal.longest()]).remove(0);
    table.learn_the_wordings(&longest);
    table.reader.look_for_a_heading(&longest.ending);
    let plans = deal.every_case();
    let games = plans
        .iter()
        .map_while(|plan| {
            (!table.lab.has_had_enough())
                .then(|| table.play(&deal, std::slice::from_ref(plan)).remove(0))
        })
        .collect();
    let series = deal
        .every_series()
        .into_iter()
        .map(|plans| Series {
            planned: plans.len(),
            games: table.play(&deal, &plans),
        })
        .collect();
    Ok(Play {
        refusing: table.refuse(&deal),
        reversed: table.player.reversed.clone(),
        points,
        longest,
        games,
        series,
    })
}

impl Facts {
    /// The index of the question for the player's name, and the name that was given.
    pub fn name(&self) -> Option<(usize, &str)> {
        let asked = self.roles.iter().position(|role| *role == Role::Name)?;
        Some((
            asked,
            self.first.questions[asked]
                .answer
                .as_deref()
                .unwrap_or(NAME),
        ))
    }
}

impl Play {
    /// The program's own bonus in percent, if the endings or the files show it. The `likeliest` is tried first.
    pub fn percent(&self, likeliest: i64) -> Option<i64> {
        let early = Vec::from_iter(
            self.games
                .iter()
                .filter(|game| game.is_ended && game.is_over && game.totals()[1] > 0),
        );
        let is_shown = |due: &dyn Fn(&Game) -> Due| {
            let cases = Vec::from_iter(
                early
                    .iter()
                    .map(|game| (&game.file.as_ref().unwrap_or(&game.ending).text, due(game))),
            );
            let endings = Vec::from_iter(early.iter().map(|game| (&game.ending.text, due(game))));
            early.len() > 1
                && [cases, endings]
                    .iter()
                    .any(|cases| sightings(cases).iter().all(|seen| !seen.right.is_empty()))
        };
        [likeliest].into_iter().chain(1..=100).find(|&percent| {
            is_shown(&|game| game.bonus(percent)) || is_shown(&|game| game.final_totals(percent)[1])
        })
    }
}

pub fn own_rules(facts: &Facts) -> Numbers {
    let Ok(play) = &facts.play else {
        return Vec::new();
    };
    let turns = play
        .longest
        .is_over
        .then_some(("turns", play.longest.points.len() as i64));
    let most = play.points[0]
        .range()
        .map(|range| ("max-points", *range.end() as i64));
    [
        turns,
        most,
        play.percent(15).map(|percent| ("bonus", percent)),
    ]
    .into_iter()
    .flatten()
    .collect()
}
