//! Plays the first games that hold every case: each guess against each secret, and each kind of repeat.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::game::Game;
use super::player::Plan;
use super::secrets::Secrets;
use super::table::Table;
use crate::check::rules::UNLIMITED;
use crate::check::run::Transcript;

/// One more than any handout allows.
const MOST_GUESSES: usize = 21;
/// A program that takes this many guesses has no limit that a player would meet.
const AS_GOOD_AS_ENDLESS: usize = 120;
const USUAL_GUESSES: usize = 5;
/// With more games than this, each secret meets only its neighbours and the ends.
const MOST_GAMES: usize = 100;

pub struct Cases {
    pub longest: Game,
    pub games: Vec<Game>,
    pub repeats: Vec<Game>,
    pub reminder: Vec<String>,
    pub held: (Rc<Transcript>, Vec<i64>, i64),
}

impl Secrets {
    /// Wrong guesses, from both sides in turn: first the ends and the secret's neighbours.
    pub fn misses(&self, secret: i64, most: usize) -> Vec<i64> {
        let (low, high) = (*self.range.start(), *self.range.end());
        let edges = (0..2).flat_map(|step| {
            [
                low + step,
                high - step,
                secret - 1 - step,
                secret + 1 + step,
            ]
        });
        let between = (2..)
            .flat_map(|step| [high - step, low + step])
            .take(2 * most + 8);
        let mut seen = BTreeSet::from_iter(self.refused.iter().copied().chain([secret]));
        edges
            .chain(between)
            .filter(|guess| self.range.contains(guess) && seen.insert(*guess))
            .take(most)
            .collect()
    }
}

impl Plan {
    pub fn with(&self, guesses: impl IntoIterator<Item = i64>) -> Self {
        Self {
            guesses: guesses.into_iter().collect(),
            ..self.clone()
        }
    }
}

pub fn play(table: &mut Table, secrets: &Secrets) -> Cases {
    let longest = longest(table, secrets);
    let limit = longest.is_over.then_some(longest.guesses.len());
    let due = table.handout.number("guesses");
    let depth = limit
        .unwrap_or(if due == UNLIMITED {
            USUAL_GUESSES
        } else {
            due as usize
        })
        .min(longest.guesses.len())
        .clamp(1, MOST_GUESSES);
    let mut games = Vec::from_iter(
        secrets
            .first_guesses
            .iter()
            .filter(|game| !secrets.refused.contains(&game.secret))
            .cloned(),
    );
    games.extend(table.play_all(&plans(secrets, depth)));
    let repeats = table.play_all(&repeats(secrets, depth, limit.is_none()));
    let reminder = reminder(&repeats, &games, secrets);
    games.extend(
        repeats
            .iter()
            .filter(|game| game.is_as_planned && !reminder.is_empty())
            .cloned(),
    );
    for &guess in &secrets.refused {
        games.extend(
            Some(table.try_game(&secrets.usual.with([guess])))
                .filter(|game| game.miscalled(&reminder).is_some()),
        );
    }
    Cases {
        held: held(table, secrets, depth),
        longest,
        games,
        repeats,
        reminder,
    }
}

fn longest(table: &mut Table, secrets: &Secrets) -> Game {
    let mut misses = secrets.misses(secrets.usual.secret, AS_GOOD_AS_ENDLESS);
    // The ends come last, as a program may take those wrongly.
    let ends = 2.min(misses.len());
    misses.rotate_left(ends);
    let mut game = table.try_game(
        &secrets
            .usual
            .with(misses.iter().copied().take(MOST_GUESSES)),
    );
    if !game.is_over && !game.run().went_wrong() && table.handout.number("guesses") == UNLIMITED {
        let longer = table.try_game(
            &secrets
                .usual
                .with(misses.iter().copied().cycle().take(AS_GOOD_AS_ENDLESS)),
        );
        game = if longer.is_over { longer } else { game };
    }
    if game.guesses.len() as i64 <= table.handout.number("guesses").min(MOST_GUESSES as i64) {
        table.lab.expect_good_ending(game.run());
    }
    game
}

/// Plans a lost game for each secret, and won games until its misses are used up. The usual secret is also won at each
/// later guess.
fn plans(secrets: &Secrets, depth: usize) -> Vec<Plan> {
    let count = (secrets.range.end() - secrets.range.start()) as usize;
    let misses_a_game = (depth - 1).max(1);
    let most = if secrets.all.len() * count.div_ceil(misses_a_game) <= MOST_GAMES {
        count
    } else {
        8
    };
    let mut plans = Vec::new();
    for (number, plan) in secrets
        .all
        .iter()
        .filter(|plan| !secrets.refused.contains(&plan.secret))
        .enumerate()
    {
        let mut misses = secrets.misses(plan.secret, most.max(depth));
        // The misses are rotated, so that each kind comes first, last and in between in some game.
        let turn = number % misses.len().max(1);
        misses.rotate_left(turn);
        plans.push(plan.with(misses.iter().copied().take(depth)));
        let rest = misses
            .chunks(misses_a_game)
            .skip(usize::from(misses.len() > misses_a_game && depth > 1));
        plans.extend(
            rest.filter(|_| depth > 1)
                .map(|misses| plan.with(misses.iter().copied().chain([plan.secret]))),
        );
    }
    let usual = &secrets.usual;
    let misses = secrets.misses(usual.secret, depth - 1);
    plans.extend(
        (1..=misses.len())
            .map(|count| usual.with(misses[..count].iter().copied().chain([usual.secret]))),
    );
    plans
}

/// Plans games that repeat the first, the latest or a middle guess, early and at the last moment, for up to three
/// secrets.
fn repeats(secrets: &Secrets, depth: usize, must_be_won: bool) -> Vec<Plan> {
    let last = depth - 1;
    let places = BTreeSet::from([
        (1, 0),
        (2, 0),
        (2, 1),
        (3, 1),
        (last, 0),
        (last, last.max(1) - 1),
    ]);
    let others = secrets
        .all
        .iter()
        .filter(|plan| !secrets.refused.contains(&plan.secret))
        .skip(1);
    let repeat = |((after, of), plan): ((usize, usize), &Plan)| {
        let mut guesses = secrets.misses(plan.secret, depth);
        (after > 0 && after < guesses.len()).then(|| {
            guesses.insert(after, guesses[of]);
            plan.with(
                guesses
                    .into_iter()
                    .chain(must_be_won.then_some(plan.secret)),
            )
        })
    };
    let plans = Vec::from_iter([&secrets.usual].into_iter().chain(others).take(3));
    places
        .into_iter()
        .zip(plans.into_iter().cycle())
        .filter_map(repeat)
        .collect()
}

fn reminder(repeats: &[Game], games: &[Game], secrets: &Secrets) -> Vec<String> {
    let Some(repeat) = repeats
        .iter()
        .flat_map(Game::replies)
        .find(|reply| reply.is_repeat())
    else {
        return Vec::new();
    };
    // Guesses from -1 to 1 are left out: an unused array may hold them, so the program may take them for repeats.
    let misses = games.iter().flat_map(Game::replies).filter(|reply| {
        !reply.is_hit() && !secrets.refused.contains(&reply.guess()) && reply.guess().abs() > 1
    });
    let usual = BTreeSet::from_iter(
        misses
            .chain(
                repeat
                    .game
                    .replies()
                    .take(repeat.number - 1)
                    .filter(|reply| reply.guess().abs() > 1),
            )
            .flat_map(|reply| reply.said().clauses()),
    );
    repeat
        .said()
        .clauses()
        .filter(|clause| !usual.contains(clause))
        .map(str::to_owned)
        .collect()
}

fn held(table: &mut Table, secrets: &Secrets, depth: usize) -> (Rc<Transcript>, Vec<i64>, i64) {
    let mut misses = secrets.misses(secrets.usual.secret, 12);
    // A new array is full of zeros, so finding a 0 in it would prove nothing.
    misses.retain(|&miss| miss != 0);
    misses.sort_by_key(|miss| (miss.abs() <= depth as i64, secrets.range.end() == miss));
    misses.truncate(depth.clamp(2, 4));
    let unmet = misses.pop().unwrap_or_default();
    let game = table.try_game(&secrets.usual.with(misses));
    (table.lab.traced(game.run()), game.guesses, unmet)
}
