//! Finds out which answers get a program's turns played, and what it makes of their draws.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::RandomGame;
use super::games::Played;
use super::player::{Plan, Player};
use crate::check::bound::{Seen, without_chance};
use crate::check::finding::{Fact, Finding, Spot, fail, unsure};
use crate::check::reading::choices::{Choices, NAME, STYLES};
use crate::check::reading::sides::{Side, Voice};
use crate::check::reading::{less, mentions, numbers, shows};
use crate::check::run::Pick;
use crate::check::run::{Draw, Ending, Sight};
use crate::check::slips;
use crate::check::transcript::{Role, Transcript};

const MOST_REVERSALS: usize = 4;

/// The player that gets through a game.
pub struct Way {
    pub player: Player,
    /// The numbers and kinds of the first turn's two draws.
    pub draws: [(usize, Draw); 2],
}

/// How the program deals points, by the order of a turn's draws.
pub struct Deal {
    pub ranges: [RangeInclusive<i64>; 2],
    /// Who gets the first draw, if the labels tell.
    pub first: Option<Side>,
}

impl RandomGame<'_> {
    pub(super) fn voice(&self) -> Voice {
        Voice::of(NAME)
    }

    /// Two that give different points, well inside the range.
    fn samples(&self) -> [Pick; 2] {
        let faces = self.bound.faces();
        [37, 62].map(|percent| Pick::face(percent * faces / 100, faces))
    }

    fn with_turns(&self, player: &Player, turns: Vec<[Pick; 2]>) -> Played {
        let run = self.examiner.probe(player.playing(vec![Plan {
            turns,
            ends_after: None,
        }]));
        Played::of(&run, player.faces, 0, &[])
    }

    /// Its first try, with every answer as it reads.
    fn first_player(&self) -> Player {
        let player = Player::new(self.bound.faces());
        let run = self
            .with_turns(&player, vec![self.samples(); 2])
            .run()
            .clone();
        // Where all its draws are small, they are its points all the same.
        let largest = run
            .draws
            .iter()
            .map(|draw| draw.kind.size().unwrap_or(i64::MAX))
            .max();
        Player::new(largest.map_or(player.faces, |size| size.min(player.faces.into()) as u32))
    }

    /// For what can be judged even if no turn is ever played.
    pub(super) fn opening(&self) -> Rc<Transcript> {
        self.full().map_or_else(
            |_| {
                self.with_turns(&self.first_player(), vec![self.samples(); 2])
                    .run()
                    .clone()
            },
            |full| full.run().clone(),
        )
    }

    /// Tries the answers as they read, then each question the other way round, then other spellings,
    /// until so many turns are played.
    fn find_way_to(&self, turns: usize, known: &Player) -> Option<(Player, Played)> {
        let play = |player: &Player| self.with_turns(player, vec![self.samples(); 3]);
        let first = play(known);
        let mut sites: Vec<_> = first
            .run()
            .questions
            .iter()
            .filter(|asked| asked.role != Role::Name)
            .map(|asked| asked.question.site())
            .collect();
        sites.dedup();
        let reversed = sites
            .into_iter()
            .take(MOST_REVERSALS)
            .map(|site| known.reversing(site));
        let players = [known.clone()]
            .into_iter()
            .chain(reversed)
            .chain((1..STYLES).map(|style| known.in_style(style)));
        players
            .map(|player| (play(&player), player))
            .find(|(game, _)| game.turns() >= turns)
            .map(|(game, player)| (player, game))
    }

    pub(super) fn way(&self) -> Fact<&Way> {
        self.way
            .get_or_init(|| self.find_way())
            .as_ref()
            .map_err(Clone::clone)
    }

    fn find_way(&self) -> Fact<Way> {
        let first = self.first_player();
        let Some((player, game)) = self.find_way_to(1, &first) else {
            return Err(self.why_no_turn(self.with_turns(&first, vec![self.samples(); 2]).run()));
        };
        let run = game.run();
        self.examiner.expect_good_ending(run);
        let draws = run
            .draws
            .iter()
            .map(|draw| draw.kind)
            .enumerate()
            .filter(|draw| !draw.1.is_for_variety(player.faces));
        let draws: Vec<_> = draws.collect();
        let is_said_between = !game.said[1].trim().is_empty();
        if draws.len() % 2 == 1 || draws.len() > 2 && !is_said_between {
            let finding = match draws.len() {
                1 => fail("Both sides get the same draw. Call `nextInt` once for each."),
                count => unsure(format!(
                    "It draws {count} numbers between two questions, and a turn has two."
                )),
            };
            return Err(game
                .ending()
                .shows_that(finding.at(Spot::Draw(run.clone(), draws[0].0)))
                .of("points-range"));
        }
        let turn_question = run.asked(Role::Again).next().filter(|_| draws.len() == 2);
        let player = player.knowing(turn_question.map(|asked| asked.question.clone()));
        match self.find_way_to(2, &player) {
            Some((player, _)) => Ok(Way {
                player,
                draws: [draws[0], draws[1]],
            }),
            None => {
                let game = self.with_turns(&player, vec![self.samples(); 3]);
                self.examiner.expect_good_ending(game.run());
                let finding = fail(
                    "The answer that should go on gets no second turn. Play the turns in a loop.",
                );
                let finding = match turn_question {
                    Some(asked) => slips::compared_strings(
                        finding,
                        self.examiner.source,
                        &asked.question.place,
                    )
                    .doubted_if(
                        Choices::of(&asked.question).stated == 0,
                        "Its question does not say which answers it takes.",
                    ),
                    None => finding,
                };
                Err(game.ending().shows_that(finding).of("turn-limit"))
            }
        }
    }

    fn why_no_turn(&self, run: &Rc<Transcript>) -> Finding {
        self.examiner.expect_good_ending(run);
        let last = run.questions.last().map(|asked| &asked.question);
        let is_plain = |question: &&_| Choices::of(question).stated > 0;
        if let Some(question) = last
            .filter(is_plain)
            .filter(|last| run.ending == Ending::Stopped && mentions(&last.prompt, "ready"))
        {
            let finding = fail("It goes on asking after a yes. Keep the new answer.");
            return run
                .all()
                .shows_that(slips::compared_strings(
                    finding,
                    self.examiner.source,
                    &question.place,
                ))
                .of("ready");
        }
        let is_guessed = run
            .questions
            .iter()
            .any(|asked| asked.role != Role::Name && !is_plain(&&asked.question));
        let finding = without_chance(self.examiner.source)
            .doubted_if(is_guessed, "Perhaps no answer got a turn started.");
        run.all().shows_that(finding).of("points-range")
    }

    /// One turn in which only the draw at `place` is not the usual one: what its statement made of it, and
    /// all that was then said and written.
    fn one_turn(&self, place: usize, pick: Pick) -> Fact<(Option<i64>, String)> {
        let (way, mut picks) = (
            self.way()?,
            [Pick::face(self.bound.faces() / 5, self.bound.faces()); 2],
        );
        picks[place] = pick;
        let run = self.examiner.probe(way.player.playing(vec![Plan {
            turns: vec![picks],
            ends_after: Some(1),
        }]));
        let made = run.draws.get(way.draws[place].0).and_then(|draw| draw.made);
        Ok((
            made,
            Played::of(&run, way.player.faces, 0, &[]).ending_and_file(),
        ))
    }

    pub(super) fn points_of(&self, place: usize, pick: Pick) -> Seen {
        let see = || {
            let kind = self.way()?.draws[place].1;
            let face = |pick: Pick| {
                (pick.place as i64).min(
                    kind.size().map_or(pick.faces.into(), |size| {
                        size.min(2 * i64::from(pick.faces))
                    }) - 1,
                )
            };
            let [low, high] = self
                .samples()
                .map(|sample| Ok((face(sample), self.one_turn(place, sample)?)));
            let (samples, (made, text)) = ([low?, high?], self.one_turn(place, pick)?);
            let is_shown_with = |added: &i64| {
                samples.iter().all(|(face, (made, text))| {
                    shows(text, (made.unwrap_or(*face) + added).abs() as f64)
                })
            };
            let added = [0, 1, -1].into_iter().find(is_shown_with).or((!self
                .examiner
                .source
                .has(Sight::AdjustsDraw))
            .then_some(0));
            let own = less(
                &numbers(&text),
                &numbers(
                    &samples[usize::from(pick.place < self.samples()[1].place)]
                        .1
                        .1,
                ),
            );
            let read = |added: i64| {
                [0, -1, 1]
                    .map(|step| face(pick) + added + step)
                    .into_iter()
                    .find(|&points| own.contains(&(points as f64)))
            };
            Fact::Ok(added.and_then(|added| made.map(|made| made + added).or_else(|| read(added))))
        };
        see().ok().flatten().map_or(Seen::Unknown, Seen::Value)
    }

    pub(super) fn deal(&self) -> Fact<&Deal> {
        let find = || {
            let way = self.way()?;
            let range = |place: usize| {
                let (kind, high) = (way.draws[place].1, self.bound.high);
                let own = self
                    .bound
                    .range_of(kind, &|pick| self.points_of(place, pick))
                    .filter(|_| !kind.is_signed(self.bound.faces()));
                own.unwrap_or(0..=kind.size().map_or(high, |size| high.min(size - 1)))
            };
            let mut deal = Deal {
                ranges: [range(0), range(1)],
                first: None,
            };
            if deal.top(self.bound.high) < 5 {
                let finding = unsure("Its points are too few to tell them apart.");
                return Err(finding.of("points-range"));
            }
            // The labels of points that are unlike each other and a turn's number.
            let points = [62, 86]
                .map(|percent| (deal.top(self.bound.high) * percent / 100).max(percent / 20));
            let plan = Plan {
                turns: vec![self.picks(&deal, points)?],
                ends_after: Some(1),
            };
            let game = Played::of(
                &self.examiner.probe(way.player.playing(vec![plan])),
                way.player.faces,
                0,
                &[],
            );
            let texts = [game.ending(), game.file().unwrap_or_default()];
            deal.first = texts
                .into_iter()
                .find_map(|text| self.voice().owner(text, points));
            Ok(deal)
        };
        self.deal.get_or_init(find).as_ref().map_err(Clone::clone)
    }

    /// The draws that give these points, in the order of the draws.
    pub(super) fn picks(&self, deal: &Deal, points: [u32; 2]) -> Fact<[Pick; 2]> {
        let draws = self.way()?.draws;
        Ok([0, 1].map(|place| {
            let (low, high) = deal.ranges[place].clone().into_inner();
            let faces = if draws[place].1 == Draw::Fraction {
                (high - low + 1) as u32
            } else {
                self.bound.faces()
            };
            Pick::face((i64::from(points[place]) - low).max(0) as u32, faces)
        }))
    }
}

impl Deal {
    /// The least that both sides can get.
    pub fn bottom(&self) -> u32 {
        self.ranges
            .iter()
            .map(|range| *range.start())
            .fold(0, i64::max) as u32
    }

    /// The most that both sides can get, and the handout allows.
    pub fn top(&self, most: i64) -> u32 {
        self.ranges
            .iter()
            .map(|range| *range.end())
            .fold(most, i64::min)
            .max(0) as u32
    }
}
