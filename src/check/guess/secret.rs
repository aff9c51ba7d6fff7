//! Finds out which secret a program makes of a draw, and how a win shows.

use std::ops::RangeInclusive;

use super::GuessingGame;
use super::games::Played;
use super::player::{Habits, REDRAWS};
use crate::check::bound::{Seen, without_chance};
use crate::check::finding::{Fact, Spot, fail, unsure};
use crate::check::reading::choices::Site;
use crate::check::reading::{has_any, own_clauses};
use crate::check::run::Pick;
use crate::check::run::{Draw, Ending};
use crate::check::table::RUNS;
use crate::check::transcript::Role;

/// The secret of most scenarios.
pub struct Secret {
    pub pick: Pick,
    pub value: i64,
    /// Which of a run's draws it comes from.
    pub draw: usize,
    pub kind: Draw,
    pub habits: Habits,
    /// What the program adds to the number that the draw's own statement makes, if that is known.
    added: Option<i64>,
    /// What it says only after a right guess.
    winning: Vec<String>,
}

/// The first question after the first guess, if it gets to one.
fn next_site(game: &Played) -> Option<Site> {
    let mut later = game
        .run()
        .questions
        .iter()
        .skip_while(|asked| asked.role != Role::Move)
        .skip(1);
    later
        .find(|asked| asked.role != Role::Other)
        .map(|asked| asked.question.site())
}

impl GuessingGame<'_> {
    pub(super) fn secret(&self) -> Fact<&Secret> {
        self.secret
            .get_or_init(|| self.find_secret())
            .as_ref()
            .map_err(Clone::clone)
    }

    /// All that is known before a guess was seen to win.
    fn first_habits(&self) -> Habits {
        let faces = self.bound.faces();
        let run = self
            .probe(
                &Habits::default(),
                Pick::face(faces / 2, faces),
                &[self.bound.high - 1],
            )
            .run()
            .clone();
        let has_menu = |habits: &Habits| {
            !self
                .probe(habits, Pick::face(faces / 2, faces), &[])
                .run()
                .draws
                .is_empty()
        };
        Some(Habits {
            has_menu: true,
            ..Habits::default()
        })
        .filter(|habits| run.draws.is_empty() && has_menu(habits))
        .unwrap_or_default()
    }

    /// Which draw is likeliest to be the secret's, and its kind.
    fn find_draw(&self) -> Fact<(usize, Draw)> {
        let faces = self.bound.faces();
        let game = self.probe(
            &self.first_habits(),
            Pick::face(faces / 2, faces),
            &[self.bound.high - 1],
        );
        self.examiner.expect_good_ending(game.run());
        let (run, opening) = (game.run(), game.after(0));
        let early = run
            .draws
            .iter()
            .filter(|draw| draw.at <= opening.range.end)
            .count();
        let distance = |kind: Draw| kind.size().map_or(1, |size| size.abs_diff(faces.into()));
        let draws = run
            .draws
            .iter()
            .take(early.max(1))
            .map(|draw| draw.kind)
            .enumerate();
        match draws.min_by_key(|draw| distance(draw.1)) {
            _ if game.first_prompt.is_none() && run.ending == Ending::Stopped => Err(opening
                .shows_that(unsure("It asks something that the assignment does not.").of(RUNS))),
            _ if game.first_prompt.is_none() => Err(opening
                .shows_that(fail("It never asks for a guess."))
                .of("win")),
            None => Err(game
                .last()
                .shows_that(without_chance(self.examiner.source))
                .at(Spot::Main)
                .of("secret-range")),
            Some(draw) => Ok(draw),
        }
    }

    /// One that gives a secret well inside the handout's range and the program's own.
    fn usual_pick(&self, draw: usize, kind: Draw) -> (Pick, Option<i64>) {
        let faces = self.bound.faces();
        let own_faces = kind
            .size()
            .map_or(faces, |size| size.clamp(1, faces.into()) as u32);
        let mut face = (own_faces - 1) * 2 / 3;
        // A secret that equals the number of guesses could not be told from it.
        face -= u32::from(face > 1 && self.bound.low + i64::from(face) == self.limit as i64);
        let with_made = |pick| {
            let game = self.probe(&self.first_habits(), pick, &[self.bound.high - 1]);
            (pick, game.run().draws.get(draw).and_then(|draw| draw.made))
        };
        match with_made(Pick::face(face, faces)) {
            (pick, Some(made))
                if kind == Draw::Fraction && made > self.bound.high.max(faces.into()) =>
            {
                let place = pick.place * f64::from(face) / (made - self.bound.low.min(0)) as f64;
                with_made(Pick { place, faces })
            }
            found => found,
        }
    }

    /// The secret is the guess after which the program goes another way than after both its neighbours.
    fn find_secret(&self) -> Fact<Secret> {
        let (draw, kind) = self.find_draw()?;
        let ((pick, made), (low, high)) = (
            self.usual_pick(draw, kind),
            (self.bound.low, self.bound.high),
        );
        let start = made.unwrap_or(pick.place as i64 + low);
        let candidates = [
            start,
            start + low,
            start + 1,
            start - 1,
            start + 2,
            start - 2,
            high - start,
        ];
        let around = |guess: i64| {
            [guess, guess - 1, guess + 1]
                .map(|guess| self.probe(&self.first_habits(), pick, &[guess]))
        };
        let way = |game: &Played| (next_site(game), game.run().went_wrong());
        let goes_its_own_way = |guess: &i64| {
            let [hit, below, above] = around(*guess).each_ref().map(way);
            hit != below && hit != above
        };
        let winning = |guess: i64| {
            let [hit, below, above] = around(guess);
            own_clauses(hit.last(), &[below.last(), above.last()])
        };
        let found = candidates.into_iter().find(goes_its_own_way);
        let found = found.or_else(|| {
            candidates
                .into_iter()
                .find(|&guess| !winning(guess).is_empty())
        });
        let Some(value) = found.or(made.filter(|_| kind.size().is_some())) else {
            return Err(around(start)[0]
                .last()
                .shows_that(unsure("No guess was seen to win."))
                .of("win"));
        };
        let [hit, miss, _] = around(value);
        let (after_hit, after_miss) = (next_site(&hit), next_site(&miss));
        let draws_again = |game: &Played| {
            game.run().draws[draw + 1..]
                .iter()
                .filter(|later| later.kind == kind)
                .count()
        };
        let is_guess = |site: &Option<Site>| {
            *site == after_miss || *site == hit.first_prompt.as_ref().map(|prompt| prompt.site())
        };
        let habits = Habits {
            restarts: after_hit.is_some()
                && is_guess(&after_hit)
                && !hit.is_over
                && draws_again(&hit) > draws_again(&miss),
            after_game: after_hit.clone().filter(|_| !is_guess(&after_hit)),
            after_miss: after_miss
                .clone()
                .filter(|_| miss.play_again.is_some() && after_miss != after_hit),
            ..self.first_habits()
        };
        Ok(Secret {
            pick,
            value,
            draw,
            kind,
            habits,
            added: made.map(|made| value - made),
            winning: winning(value),
        })
    }

    pub(super) fn is_won(&self, game: &Played) -> Fact<bool> {
        Ok(match &self.secret()?.winning[..] {
            [] => game.is_over,
            winning => has_any(game.last(), winning),
        })
    }

    pub(super) fn secret_of(&self, pick: Pick) -> Seen {
        let Ok(secret) = self.secret() else {
            return Seen::Unknown;
        };
        let probe = |guess| self.probe(&secret.habits, pick, &[guess]);
        let (run, usual) = (
            probe(secret.value).run().clone(),
            self.probe(&secret.habits, secret.pick, &[secret.value]),
        );
        if run.draws.len() >= usual.run().draws.len() + REDRAWS {
            return Seen::Redrawn;
        }
        let made = run
            .draws
            .get(secret.draw)
            .and_then(|draw| Some(draw.made? + secret.added?));
        let last_face = secret.kind.size().map_or(pick.faces.into(), |size| {
            size.min(2 * i64::from(pick.faces))
        }) - 1;
        let expected = made.unwrap_or(
            secret.value + (pick.place as i64).min(last_face) - secret.pick.place as i64,
        );
        let near = [
            expected,
            expected + 1,
            expected - 1,
            expected.abs(),
            self.bound.low,
            self.bound.high,
        ];
        let found = near
            .into_iter()
            .find(|&guess| self.is_won(&probe(guess)).unwrap_or(false));
        // A secret that cannot be guessed at all is the fault of another requirement.
        found.or(made).map_or(Seen::Unknown, Seen::Value)
    }

    pub(super) fn own_range(&self) -> Option<RangeInclusive<i64>> {
        self.bound
            .range_of(self.secret().ok()?.kind, &|pick| self.secret_of(pick))
    }
}
