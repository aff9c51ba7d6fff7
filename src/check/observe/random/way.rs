//! Finds out which answers get a program's turns played, and what it makes of their draws.

use std::rc::Rc;

use super::Obstacle;
use super::game::Game;
use super::plans::Deal;
use super::plans::MOST_TURNS;
use super::player::{Player, Role, Script};
use super::table::Table;
use crate::check::observe::said::Sample;
use crate::check::observe::{Chance, Said, shuffled, sightings};
use crate::check::read::{Choices, Counting};
use crate::check::run::{Asked, Pick, Transcript};
use crate::games::Outcome;

const MOST_REVERSALS: usize = 4;

impl<'a> Table<'a, '_> {
    /// A script of `turns` turns with middling points.
    fn plain_script(&self, turns: usize) -> Script {
        let faces = self.player.faces;
        Script {
            turns: vec![[37, 62].map(|percent| Pick::face(percent * faces / 100, faces)); turns],
            is_ended: false,
        }
    }

    fn try_turns(&mut self, player: &Player<'a>) -> (Rc<Transcript>, Player<'a>) {
        self.run(player.clone(), vec![self.plain_script(3)])
    }

    /// Tries the answers as they read, then each question the other way round, then other spellings,
    /// until a run makes `draws` draws for points. That player is kept, and its run becomes `first`.
    fn get_to(&mut self, draws: usize) -> Option<(Rc<Transcript>, Player<'a>)> {
        let known = self.player.clone();
        let (run, done) = self.try_turns(&known);
        self.first = Some((run.clone(), done.roles.clone()));
        let mut sites = Vec::from_iter(
            run.questions
                .iter()
                .zip(&done.roles)
                .filter(|(_, role)| **role != Role::Name)
                .map(|(asked, _)| asked.site()),
        );
        sites.dedup();
        let reversing = sites.into_iter().take(MOST_REVERSALS).map(|site| {
            let mut player = known.clone();
            player.reversed.push(site);
            player
        });
        let respelling = (1..Choices::STYLES).map(|style| {
            let mut player = known.clone();
            player.style = style;
            player
        });
        if done.courses[0].draws.len() >= draws {
            return Some((run, done));
        }
        for player in reversing.chain(respelling) {
            let (run, done) = self.try_turns(&player);
            if done.courses[0].draws.len() >= draws {
                (self.player, self.first) = (player, Some((run.clone(), done.roles.clone())));
                return Some((run, done));
            }
        }
        self.lab.expect_good_ending(&run);
        None
    }

    /// Finds the answers that get turns played, and returns the two draws of a turn.
    pub(super) fn find_the_way(&mut self) -> Result<[Chance; 2], Obstacle> {
        // If all of a program's draws are small, they are its points, and must not be taken for draws that vary a
        // message.
        let run = self.try_turns(&self.player.clone()).0;
        let largest = run
            .draws
            .iter()
            .map(|draw| draw.call.kind.size().unwrap_or(i64::MAX))
            .max();
        self.player.faces = largest.map_or(self.player.faces, |size| {
            size.min(self.player.faces.into()) as u32
        });

        let (run, done) = self.get_to(1).ok_or(Obstacle::NoTurn)?;
        self.lab.expect_good_ending(&run);
        let draws = &done.courses[0].draws;
        let is_silent = |from: usize, to: usize| {
            run.text[run.draws[draws[from]].at..run.draws[draws[to]].at]
                .trim()
                .is_empty()
        };
        if draws.len() % 2 == 1 || draws.len() > 2 && is_silent(0, 2) {
            return Err(Obstacle::OddDraws(draws.len()));
        }
        let question = done
            .roles
            .iter()
            .position(|role| *role == Role::Again)
            .filter(|_| draws.len() == 2);
        self.player.turn_question =
            Some(question.map(|number| Asked::clone(&run.questions[number])));
        // A reversal that was found for the turn's question may have been taken for another's.
        self.get_to(4).ok_or(Obstacle::NoSecondTurn)?;
        let faces = self.handout.number("max-points") as u32 + 1;
        Ok([0, 1].map(|place| Chance::both_ends(&run.draws[draws[place]].call, faces)))
    }

    /// How many turns the program plays if the player never ends the game, up to `MOST_TURNS`.
    pub fn length(&mut self) -> usize {
        let (_, done) = self.run(self.player.clone(), vec![self.plain_script(MOST_TURNS)]);
        (done.courses[0].draws.len() / 2).max(2)
    }

    /// Finds the points that each try gives. A try is played with two tries of the other draw, which tells its number
    /// from a total.
    pub fn read_points(&mut self, points: &mut [Chance; 2], length: usize) {
        let [first, second] = points.each_ref().map(|chance| chance.tries.len());
        let pairs = (0..first.max(second))
            .flat_map(|one| [1, second / 2].map(|step| [one % first, (one + step) % second]));
        let mut turns: Vec<([usize; 2], [Option<i64>; 2], Said)> = Vec::new();
        // The last turn's message may run into the ending.
        for pairs in shuffled(Vec::from_iter(pairs), 1).chunks(length - 1) {
            let picks = pairs
                .iter()
                .map(|pair| [0, 1].map(|draw| points[draw].tries[pair[draw]].pick));
            let (run, done) = self.run(
                self.player.clone(),
                vec![Script {
                    turns: picks.collect(),
                    is_ended: false,
                }],
            );
            let draws = done.courses[0].draws.chunks_exact(2);
            let starts = Vec::from_iter(
                draws
                    .clone()
                    .map(|draws| run.draws[draws[0]].at)
                    .chain([usize::MAX]),
            );
            for ((pair, draws), edges) in pairs.iter().zip(draws).zip(starts.windows(2)) {
                turns.push((
                    *pair,
                    [0, 1].map(|draw| run.draws[draws[draw]].made),
                    Said::new(&self.reader, run.excerpt(edges[0]..edges[1])),
                ));
            }
        }
        Chance::read_pair(
            points,
            &Vec::from_iter(turns.iter().map(|(pair, made, said)| Sample {
                picks: *pair,
                made: *made,
                said,
            })),
        );
    }

    /// Whether a turn's first draw is the computer's. The labels of the points, the totals and the file's columns vote,
    /// because one of them may be wrong.
    pub fn computer_draws_first(&mut self, deal: &Deal) -> bool {
        let games = Vec::from_iter(
            (0..3).map(|seed| self.play(deal, &[deal.ended_after(2, seed)]).remove(0)),
        );
        let games = Vec::from_iter(games.iter().filter(|game| game.points.len() == 2));
        let vote = |said: fn(&Game) -> Option<&Said>, numbers: fn(&Game) -> [i64; 2]| {
            let texts: Vec<&Said> = games.iter().map(|game| said(game)).collect::<Option<_>>()?;
            let marks = [0, 1].map(|draw| {
                let cases = Vec::from_iter(
                    games
                        .iter()
                        .zip(&texts)
                        .map(|(game, said)| (&said.text, numbers(game)[draw].into())),
                );
                sightings(&cases).first()?.right.last().copied()
            });
            let labels =
                texts
                    .first()?
                    .labels(&self.reader, &[marks[0]?, marks[1]?], Counting::Points);
            labels[0]
                .map(|label| label.owner == Outcome::Computer)
                .or(labels[1].map(|label| label.owner == Outcome::Player))
        };
        let votes = [
            vote(|game| game.said.get(2), Game::totals),
            vote(|game| game.said.get(2), |game| game.points[1]),
            vote(|game| game.file.as_ref(), |game| game.points[1]),
        ];
        let votes = Vec::from_iter(votes.into_iter().flatten());
        match votes[..] {
            [first, second, third] if first != second => third,
            _ => votes.first() == Some(&true),
        }
    }
}
