//! Plays each way that one game can follow another.

use super::cases::Cases;
use super::game::Game;
use super::player::{Habits, Plan};
use super::secrets::Secrets;
use super::table::Table;
use crate::check::observe::prompt;
use crate::check::read::Choices;
use crate::check::run::{Call, Drawn, Ending};

/// How many games are played with a program that starts each new one without asking.
const MOST_GAMES: usize = 12;

#[derive(Debug)]
pub struct Again {
    /// A won game and a lost one. Either is left out if it does not end.
    pub endings: Vec<Game>,
    /// The yes and the no that were given.
    pub answers: [String; 2],
    /// Whether the question leaves no doubt that these are its answers.
    pub is_stated: bool,
    pub series: Vec<Series>,
}

/// Games with a yes between them, and a no after the last.
#[derive(Debug)]
pub struct Series {
    pub planned: usize,
    /// The games that were played. Whatever follows the no is kept as one more game.
    pub games: Vec<Game>,
}

impl Again {
    /// A later call that draws secrets from another range than the first call, or adds another number to them.
    pub(super) fn odd_draw(&self, habits: &Habits) -> Option<Call> {
        let added = |draw: &Drawn| Some(draw.made? - draw.value.parse::<i64>().ok()?);
        self.series.iter().find_map(|series| {
            let mut draws = series.games[0]
                .run()
                .draws
                .iter()
                .filter(|it| habits.may_be_secret(&it.call));
            let first = draws.next()?;
            let odd = draws.find(|draw| {
                draw.call != first.call
                    && (draw.call.kind, added(draw)) != (first.call.kind, added(first))
            });
            Some(odd?.call.clone())
        })
    }
}

impl Series {
    pub fn has_ended(&self) -> bool {
        self.games[0].run().ending == Ending::Finished
            && self
                .games
                .iter()
                .skip(self.planned)
                .all(|game| game.prompts.is_empty())
    }

    /// The games after the first that drew their own secret and kept to their plan, so they can be judged like first
    /// games.
    pub fn later_games(&self) -> impl Iterator<Item = &Game> {
        let later = self.games.iter().take(self.planned).skip(1);
        later.filter(|game| {
            game.has_own_draw && !game.guesses.is_empty() && (game.is_as_planned || !game.is_over)
        })
    }
}

pub fn play(table: &mut Table, secrets: &Secrets, cases: &Cases) -> Option<Again> {
    let won = secrets
        .first_guesses
        .iter()
        .find(|game| game.secret == secrets.usual.secret);
    let endings = Vec::from_iter(
        won.into_iter()
            .chain([&cases.longest])
            .filter(|game| game.is_over && !game.guesses.is_empty())
            .cloned(),
    );
    let others = secrets
        .all
        .iter()
        .filter(|it| it.secret != secrets.usual.secret && !secrets.refused.contains(&it.secret));
    let turns = Vec::from_iter(
        [&secrets.usual]
            .into_iter()
            .chain(others.rev().skip(1).take(2)),
    );
    // A later game guesses the previous secret, which shows whether the program kept it. Wins in a row are planned to
    // take different numbers of guesses.
    let like = |ending: &Game, number: usize, plan: &Plan, before: &Plan| {
        let earlier = [before.secret]
            .into_iter()
            .filter(|&secret| secret != plan.secret);
        let misses = earlier.chain(
            secrets
                .misses(plan.secret, ending.guesses.len() + 3)
                .into_iter()
                .filter(|&miss| miss != before.secret),
        );
        let count = if ending.is_hit() {
            [1, 2, 1][number % 3].min(cases.longest.guesses.len().saturating_sub(1))
        } else {
            ending.guesses.len()
        };
        plan.with(
            misses
                .take(count)
                .chain(ending.is_hit().then_some(plan.secret)),
        )
    };
    let plans = |kinds: &[usize]| {
        let secret = |number: usize| turns[number % turns.len()];
        Vec::from_iter(kinds.iter().enumerate().map(|(number, &kind)| {
            like(
                &endings[kind.min(endings.len() - 1)],
                number,
                secret(number),
                secret(number + turns.len() - 1),
            )
        }))
    };
    let first = endings.first()?;
    let asked = endings
        .iter()
        .find_map(|game| Some(&game.run().questions[game.play_again?]));
    let Some(choices) = asked.map(|asked| Choices::of(&prompt(asked, table.handout))) else {
        let plans = plans(
            &[0; MOST_GAMES][..if first.run().ending == Ending::Finished {
                1
            } else {
                MOST_GAMES
            }],
        );
        let series = vec![Series {
            planned: plans.len(),
            games: table.try_games(&plans, None),
        }];
        return Some(Again {
            endings,
            answers: Default::default(),
            is_stated: false,
            series,
        });
    };

    let asking = endings.iter().position(|game| game.play_again.is_some())?;
    let twice = plans(&[asking; 2]);
    let styles = choices.likely();
    let mut marks = styles.iter().map(|answers| {
        let series = Series {
            planned: 2,
            games: table.try_games(&twice, Some(answers)),
        };
        let goes_on = series
            .games
            .get(1)
            .is_some_and(|second| !second.prompts.is_empty());
        (
            answers,
            goes_on && (series.has_ended() || series.games.len() == 2),
        )
    });
    let answers = marks
        .find(|found| found.1)
        .map_or(&styles[0], |found| found.0)
        .clone();
    let ways: &[&[usize]] = match (
        table.handout.demands("play-again") || table.handout.demands("returns-play-again"),
        endings.len(),
    ) {
        (false, _) => &[&[0], &[1]],
        (true, 1) => &[&[0], &[0, 0, 0]],
        (true, _) => &[&[0], &[1], &[0, 1, 1], &[1, 0, 0]],
    };
    let mut series = Vec::new();
    for plans in ways.iter().map(|kinds| plans(kinds)) {
        let games = table.try_games(&plans, Some(&answers));
        if choices.stated > 0 || games.len() > 1 && !games[1].prompts.is_empty() {
            table.lab.expect_good_ending(games[0].run());
        }
        series.push(Series {
            planned: plans.len(),
            games,
        });
    }
    Some(Again {
        endings,
        answers,
        is_stated: choices.stated > 0,
        series,
    })
}
