//! Plays games with chosen points, and cuts each into what was said after every turn's draws.

use std::rc::Rc;

use super::RandomGame;
use super::player::Plan;
use crate::check::finding::{Fact, unsure};
use crate::check::reading::numbers;
use crate::check::reading::sides::Side;
use crate::check::run::{Ending, Question};
use crate::check::transcript::{Excerpt, Role, Transcript};
use crate::games::random::Points;

/// In percent of the most. No two of them or of their early totals are alike, or like a turn's number.
const POINTS: [[u32; 2]; 10] = [
    [37, 62],
    [58, 19],
    [23, 84],
    [71, 33],
    [44, 77],
    [86, 26],
    [29, 91],
    [63, 48],
    [52, 12],
    [18, 69],
];
/// The turns of a game that is ended early.
pub const EARLY: usize = 2;
/// More than any handout allows.
const MOST_TURNS: usize = 32;

/// One game of a run.
#[derive(Clone)]
pub struct Played {
    pub points: Vec<Points>,
    /// What was said before the first turn's draws, and then after each turn's.
    pub said: Vec<Excerpt>,
}

impl Played {
    /// From the offset `start` on.
    pub fn of(run: &Rc<Transcript>, faces: u32, start: usize, points: &[Points]) -> Self {
        let draws = run
            .draws
            .iter()
            .filter(|draw| draw.at >= start && !draw.kind.is_for_variety(faces));
        let said = run.parts(start, draws.step_by(2).map(|draw| draw.at));
        Self {
            points: points[..points.len().min(said.len() - 1)].to_vec(),
            said,
        }
    }

    pub fn turns(&self) -> usize {
        self.said.len() - 1
    }

    pub fn ending(&self) -> &Excerpt {
        &self.said[self.turns()]
    }

    pub fn run(&self) -> &Rc<Transcript> {
        &self.said[0].run
    }

    pub fn totals(&self, turns: usize) -> Points {
        let sum = |side: fn(&Points) -> u32| self.points.iter().take(turns).map(side).sum();
        Points {
            player: sum(|points| points.player),
            computer: sum(|points| points.computer),
        }
    }

    pub fn play_again(&self) -> Option<&Question> {
        self.run()
            .asked(Role::Again)
            .next()
            .map(|asked| &asked.question)
    }

    /// A crash ends it too, and what that cuts off is the crash's fault.
    pub fn is_over(&self) -> bool {
        self.run().ending != Ending::Stopped || self.play_again().is_some()
    }

    /// The one with the most numbers.
    pub fn file(&self) -> Option<&str> {
        self.run()
            .files
            .values()
            .max_by_key(|content| numbers(content).len())
            .map(String::as_str)
    }

    pub fn ending_and_file(&self) -> String {
        format!("{}\n{}", &**self.ending(), self.file().unwrap_or_default())
    }
}

impl RandomGame<'_> {
    /// In the program's own range, if that is a wrong one.
    pub(super) fn scaled(&self, percents: impl IntoIterator<Item = [u32; 2]>) -> Fact<Vec<Points>> {
        let deal = self.deal()?;
        let scale = |percent: u32| (percent * deal.top(self.bound.high) / 100).max(deal.bottom());
        Ok(percents
            .into_iter()
            .map(|[player, computer]| Points {
                player: scale(player),
                computer: scale(computer),
            })
            .collect())
    }

    pub(super) fn usual(&self, turns: usize) -> Fact<Vec<Points>> {
        self.scaled(POINTS.into_iter().cycle().take(turns))
    }

    pub(super) fn plan(&self, points: &[Points], ends_after: Option<usize>) -> Fact<Plan> {
        let deal = self.deal()?;
        let picks = |&Points { player, computer }: &Points| {
            self.picks(
                deal,
                if deal.first == Some(Side::Computer) {
                    [computer, player]
                } else {
                    [player, computer]
                },
            )
        };
        Ok(Plan {
            turns: points.iter().map(picks).collect::<Fact<_>>()?,
            ends_after,
        })
    }

    fn probe(&self, points: &[Points], ends_after: Option<usize>) -> Fact<Played> {
        let player = &self.way()?.player;
        let run = self
            .examiner
            .probe(player.playing(vec![self.plan(points, ends_after)?]));
        Ok(Played::of(&run, player.faces, 0, points))
    }

    pub(super) fn play(&self, points: &[Points], ends_after: Option<usize>) -> Fact<Played> {
        self.probe(points, ends_after)
            .inspect(|game| self.examiner.expect_good_ending(game.run()))
    }

    /// A game that goes on for as long as the program lets it.
    pub(super) fn full(&self) -> Fact<&Played> {
        let find = || {
            let full = self.probe(&self.usual(MOST_TURNS)?, None)?;
            if full.turns() <= self.turns {
                self.examiner.expect_good_ending(full.run());
            }
            Ok(full)
        };
        self.full.get_or_init(find).as_ref().map_err(Clone::clone)
    }

    /// The program's own number of turns, if a game that goes on ends well.
    pub(super) fn own_turns(&self) -> Fact<Option<usize>> {
        let full = self.full()?;
        Ok(
            (full.is_over() && (full.turns() <= self.turns || !full.run().went_wrong()))
                .then(|| full.turns()),
        )
    }

    /// A game that the player ends after these turns.
    pub(super) fn ended_after(&self, points: &[Points]) -> Fact<Played> {
        let game = self.play(points, Some(points.len()))?;
        match game.is_over() && game.run().asked(Role::Move).next().is_some() {
            true => Ok(game),
            false => Err(game
                .ending()
                .shows_that(unsure("No game could be ended early."))
                .of("turn-shown")),
        }
    }

    pub(super) fn early(&self) -> Fact<Played> {
        self.ended_after(&self.usual(EARLY)?)
    }

    /// Those of the full and the early game that come to their end: at least one.
    pub(super) fn finished_games(&self) -> Fact<Vec<Played>> {
        let full = self.own_turns()?.and(self.full().ok().cloned());
        match Vec::from_iter(full.into_iter().chain(self.early())) {
            games if games.is_empty() => Err(self
                .full()?
                .ending()
                .shows_that(unsure("No game ended.").of("turn-limit"))),
            games => Ok(games),
        }
    }
}
