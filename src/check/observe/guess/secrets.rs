//! Finds out which draw is the secret's, and which secret the program makes of each pick.

use std::ops::RangeInclusive;

use super::Obstacle;
use super::game::Game;
use super::habits::Reaction;
use super::player::{Plan, REDRAWS};
use super::table::Table;
use crate::check::observe::chance::{Chance, MOST_TRIED};
use crate::check::run::{Call, Excerpt, Pick};

pub struct Secrets {
    pub chance: Chance,
    /// The numbers to play with: the program's own range, but an end that overshoots the handout's by one is trimmed.
    pub range: RangeInclusive<i64>,
    /// The plan for a secret well inside the range.
    pub usual: Plan,
    /// A plan for each secret that was found in the range, lowest first.
    pub all: Vec<Plan>,
    pub first_guesses: Vec<Game>,
    /// The secrets that do not win when they are guessed, though others do.
    pub refused: Vec<i64>,
}

pub fn find(table: &mut Table) -> Result<Secrets, (Obstacle, Excerpt)> {
    let call = table.find_the_call()?;
    let (pick, made) = table.usual_pick(&call);
    let secret = table
        .usual_secret(pick, made)
        .ok_or_else(|| (Obstacle::NoSecret, table.probe(pick, &[0]).run().all()))?;
    let usual = Plan {
        pick,
        secret,
        guesses: vec![secret],
    };
    let misses = table.settle_in(&usual);

    let mut chance = Chance::both_ends(&call, table.faces());
    let won = table.play(&usual);
    let winning = Vec::from_iter(
        won.last()
            .clauses()
            .filter(|clause| misses.iter().all(|miss| !miss.last().says(clause)))
            .map(str::to_owned),
    );
    let wins = |game: &Game| {
        !game.guesses.is_empty()
            && (game.is_over && !misses[0].is_over
                || !winning.is_empty() && winning.iter().all(|clause| game.last().says(clause)))
    };
    let mut found: Vec<(Plan, Game)> = Vec::new();
    for tried in &mut chance.tries {
        let Some((plan, game)) = table.secret_of(tried.pick, &usual, made, &call, &wins) else {
            continue;
        };
        (tried.number, tried.shown_in) = (Some(plan.secret as f64), Some(game.run().all()));
        found.push((plan, game));
    }
    chance.is_seen = true;
    found.push((usual.clone(), won));
    found.sort_by_key(|found| found.0.secret);
    found.dedup_by_key(|found| found.0.secret);

    let trimmed = |own: i64, due: i64, is_beyond: bool| {
        if is_beyond && own.abs_diff(due) == 1 {
            due
        } else {
            own
        }
    };
    let [low, high] = [found[0].0.secret, found[found.len() - 1].0.secret];
    let [min, max] = ["min", "max"].map(|rule| table.handout.number(rule));
    let range = match high - low {
        ..3 => min..=max,
        _ => trimmed(low, min, low < min)..=trimmed(high, max, high > max),
    };
    found.retain(|found| range.contains(&found.0.secret) || found.0.secret == secret);
    found
        .iter()
        .for_each(|found| table.lab.expect_good_ending(found.1.run()));
    let any_wins = found.iter().any(|found| wins(&found.1));
    let refused = found
        .iter()
        .filter(|found| any_wins && !wins(&found.1))
        .map(|found| found.0.secret)
        .collect();
    let (all, first_guesses) = found.into_iter().unzip();
    Ok(Secrets {
        chance,
        range,
        usual,
        all,
        first_guesses,
        refused,
    })
}

impl Table<'_, '_> {
    fn reaction_to(&mut self, pick: Pick, guess: i64) -> Reaction {
        let game = self.probe(pick, &[guess]);
        self.reaction(
            game.run(),
            game.prompts.first().copied().unwrap_or(usize::MAX - 1),
        )
    }

    /// Finds the call that draws the secret. Of several calls, it is the one whose pick changes the reply to a guess.
    fn find_the_call(&mut self) -> Result<Call, (Obstacle, Excerpt)> {
        let faces = self.faces();
        let game = self.probe(
            Pick::face(faces / 2, faces),
            &[self.handout.number("max") - 1],
        );
        let run = game.run();
        let mut calls: Vec<&Call> = Vec::new();
        run.draws
            .iter()
            .for_each(|draw| calls.extend((!calls.contains(&&draw.call)).then_some(&draw.call)));
        calls.sort_by_key(|call| {
            call.kind
                .size()
                .map_or(1, |size| size.abs_diff(faces.into()))
        });
        let mut matters = |call: &&Call| {
            self.habits.decoys = calls
                .iter()
                .filter(|other| *other != call)
                .map(|&other| other.clone())
                .collect();
            let guess = run
                .draws
                .iter()
                .find(|draw| draw.call == **call)
                .and_then(|draw| draw.made);
            let guess = guess.unwrap_or(self.handout.number("min") + i64::from(faces / 2));
            let [low, high] = [Pick::bottom(faces), Pick::face(faces / 2, faces)]
                .map(|pick| self.reaction_to(pick, guess));
            low != high
        };
        let found = calls
            .iter()
            .copied()
            .filter(|_| calls.len() > 1)
            .find(&mut matters)
            .or(calls.first().copied());
        let Some(call) = found else {
            self.lab.expect_good_ending(run);
            return Err((Obstacle::NoChance, run.all()));
        };
        self.habits.decoys = calls
            .into_iter()
            .filter(|other| *other != call)
            .cloned()
            .collect();
        self.habits.secret = Some(call.clone());
        Ok(call.clone())
    }

    /// A pick that gives a secret well inside the range, and the number that the draw's statement computes from it.
    fn usual_pick(&mut self, call: &Call) -> (Pick, Option<i64>) {
        let faces = self.faces();
        let own = call
            .kind
            .size()
            .map_or(faces, |size| size.min(faces.into()) as u32);
        let pick = Pick::face((own - 1) * 2 / 3, faces);
        (
            pick,
            made_in(&self.probe(pick, &[self.handout.number("max") - 1]), call),
        )
    }

    /// Finds the secret of `pick`: the guess that the program treats differently from both its neighbours.
    fn usual_secret(&mut self, pick: Pick, made: Option<i64>) -> Option<i64> {
        let [min, max] = ["min", "max"].map(|rule| self.handout.number(rule));
        let start = made.unwrap_or(pick.place as i64 + min);
        let near = [0, min, 1, -1, 2, -2]
            .map(|step| start + step)
            .into_iter()
            .chain([max - start]);
        let candidates = Vec::from_iter(
            near.chain((min..=max).filter(|_| made.is_none() && self.faces() <= MOST_TRIED)),
        );
        let mut stands_out = |guess: &i64, differs: fn(&Reaction, &Reaction) -> bool| {
            let hit = self.reaction_to(pick, *guess);
            [-1, 1]
                .iter()
                .all(|step| differs(&hit, &self.reaction_to(pick, guess + step)))
        };
        let by_course = candidates
            .iter()
            .find(|guess| stands_out(guess, |hit, miss| hit.1 != miss.1));
        by_course
            .or_else(|| {
                candidates
                    .iter()
                    .find(|guess| stands_out(guess, |hit, miss| hit.0 != miss.0))
            })
            .copied()
            .or(made)
    }

    /// Learns the questions after a win and after a miss, and when the secret is drawn. Returns a game with a miss on
    /// each side of the secret.
    fn settle_in(&mut self, usual: &Plan) -> [Game; 2] {
        let with = |steps: &[i64]| Plan {
            guesses: steps.iter().map(|step| usual.secret + step).collect(),
            ..usual.clone()
        };
        self.try_game(usual);
        let misses = [-1, 1].map(|step| self.try_game(&with(&[step])));
        let secret = self.habits.secret.clone();
        let others = misses
            .iter()
            .flat_map(|miss| &miss.run().draws)
            .filter(|draw| Some(&draw.call) != secret.as_ref());
        self.habits
            .decoys
            .extend(others.map(|draw| draw.call.clone()));
        let draws = |game: &Game| {
            game.run()
                .draws
                .iter()
                .filter(|draw| Some(&draw.call) == secret.as_ref())
                .count()
        };
        let at_first = draws(&self.probe(usual.pick, &[]));
        let twice = self.try_game(&with(&[-1, 1]));
        self.habits.draws_late = at_first == 0;
        // With only two guesses, the draw after the second may be the next game's.
        self.habits.redraws = twice.guesses.len() == 2
            && draws(&misses[0]) > at_first
            && draws(&twice) > draws(&misses[0]);
        misses
    }

    /// Finds the secret of `pick`, and returns its plan and the game that guesses it at once. `None` if the program
    /// draws again, or no secret is found.
    fn secret_of(
        &mut self,
        pick: Pick,
        usual: &Plan,
        usual_made: Option<i64>,
        call: &Call,
        wins: &dyn Fn(&Game) -> bool,
    ) -> Option<(Plan, Game)> {
        if self.lab.has_had_enough() {
            return None;
        }
        let face = |pick: Pick| call.kind.face(pick);
        let mut first_guess = |secret: i64| {
            let plan = Plan {
                pick,
                secret,
                guesses: vec![secret],
            };
            let game = self.try_game(&plan);
            (plan, game)
        };
        let first = first_guess(usual.secret + face(pick) - face(usual.pick));
        if first.1.run().draws.len() > REDRAWS {
            return None;
        }
        let made = made_in(&first.1, call)
            .zip(usual_made)
            .map(|(made, usual_made)| made + usual.secret - usual_made);
        let expected = made.unwrap_or(first.0.secret);
        let first = if expected == first.0.secret {
            first
        } else {
            first_guess(expected)
        };
        if wins(&first.1) || first.1.guesses.is_empty() {
            return Some(first);
        }
        let count = i64::from(pick.faces);
        let near = [
            expected + 1,
            expected - 1,
            expected.abs(),
            expected - count,
            expected + count,
            expected + 2,
            expected - 2,
        ];
        let other = near
            .into_iter()
            .map(first_guess)
            .find(|found| wins(&found.1) && !first.1.run().went_wrong());
        // A secret that cannot be guessed at all is a secret all the same.
        other.or(Some(first).filter(|_| made.is_some() || call.kind.size().is_some()))
    }
}

fn made_in(game: &Game, call: &Call) -> Option<i64> {
    game.run()
        .draws
        .iter()
        .find(|draw| draw.call == *call)?
        .made
}
