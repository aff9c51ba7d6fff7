//! Plays planned games, and learns the program's questions on the way.

use std::rc::Rc;

use super::game::Game;
use super::player::{Course, Habits, Plan, Player};
use crate::check::handout::Handout;
use crate::check::observe::Said;
use crate::check::read::Reader;
use crate::check::run::{Detail, Ending, Lab, Pick, Transcript};

/// More than any program has, even one that asks for each guess in a line of its own.
const MOST_QUESTIONS: usize = 80;

pub struct Table<'a, 'p> {
    pub lab: &'a mut Lab<'p>,
    pub handout: &'a Handout,
    pub reader: Reader,
    pub habits: Habits,
}

impl<'a, 'p> Table<'a, 'p> {
    pub fn new(lab: &'a mut Lab<'p>, handout: &'a Handout) -> Self {
        let habits = Habits {
            redraws: true,
            ..Habits::default()
        };
        Self {
            lab,
            handout,
            reader: Reader::new(&handout.words),
            habits,
        }
    }

    /// How many secrets the handout has.
    pub fn faces(&self) -> u32 {
        (self.handout.number("max") - self.handout.number("min") + 1) as u32
    }

    /// Plays one game, and stops at any question that is not yet known.
    pub fn probe(&mut self, pick: Pick, guesses: &[i64]) -> Game {
        let plans = [Plan {
            pick,
            secret: 0,
            guesses: guesses.to_vec(),
        }];
        let mut player = Player::new(&self.habits, &plans, None);
        let run = self.lab.run(&mut player, Detail::Plain);
        self.cut(&run, &plans, &player.courses).remove(0)
    }

    /// Plays one game, without counting a bad ending against the program.
    pub fn try_game(&mut self, plan: &Plan) -> Game {
        self.try_games(std::slice::from_ref(plan), None).remove(0)
    }

    pub fn play(&mut self, plan: &Plan) -> Game {
        let game = self.try_game(plan);
        self.lab.expect_good_ending(game.run());
        game
    }

    pub fn play_all(&mut self, plans: &[Plan]) -> Vec<Game> {
        plans
            .iter()
            .map_while(|plan| (!self.lab.has_had_enough()).then(|| self.play(plan)))
            .collect()
    }

    /// Plays the `plans` in one run, and starts over whenever it learns a new question. What follows the last "no" is
    /// returned as one more game.
    pub fn try_games(&mut self, plans: &[Plan], again: Option<&[String; 2]>) -> Vec<Game> {
        loop {
            let mut player = Player::new(&self.habits, plans, again);
            let run = self.lab.run(&mut player, Detail::Plain);
            let games = self.cut(&run, plans, &player.courses);
            if !player.has_met_a_stranger || self.habits.roles.len() >= MOST_QUESTIONS {
                return games;
            }
            self.learn(&games, plans, again);
        }
    }

    fn cut(&self, run: &Rc<Transcript>, plans: &[Plan], courses: &[Course]) -> Vec<Game> {
        let (mut start, at) = (0, |question: usize| run.questions[question].at);
        let game = |(number, course): (usize, &Course)| {
            let plan = &plans[number.min(plans.len() - 1)];
            let taken = course
                .prompts
                .iter()
                .filter(|&&question| run.questions[question].answer.is_some())
                .count();
            let end = course.play_again.or(course.restart).map_or(usize::MAX, at);
            let edges = Vec::from_iter(
                [start]
                    .into_iter()
                    .chain(course.prompts.iter().copied().map(at))
                    .chain([end]),
            );
            start = end;
            let is_over = end < usize::MAX || run.ending == Ending::Finished;
            let said = edges
                .windows(2)
                .take(taken + 1)
                .map(|pair| Said::new(&self.reader, run.excerpt(pair[0]..pair[1])));
            let mut said = Vec::from_iter(said);
            // If the next game starts unasked, its opening is removed from this game's last reply.
            if let (Some(_), [opening, .., last]) = (course.restart, &mut said[..]) {
                last.text.pieces.retain(|piece| {
                    opening
                        .pieces
                        .iter()
                        .all(|first| first.wording != piece.wording)
                });
            }
            Game {
                secret: plan.secret,
                guesses: plan.guesses[..taken].to_vec(),
                said,
                prompts: course.prompts.clone(),
                play_again: course.play_again,
                is_over,
                is_as_planned: is_over && taken == plan.guesses.len(),
                has_own_draw: course.draws > 0,
            }
        };
        courses.iter().enumerate().map(game).collect()
    }
}
