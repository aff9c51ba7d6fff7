//! Finds out what each of a program's questions is for. A guess is known in any language: it is the
//! question whose reply depends on the secret.

use std::rc::Rc;

use super::Obstacle;
use super::game::Game;
use super::player::{Plan, Player, Role};
use super::table::Table;
use crate::check::observe::{prompt, rule_asked_for};
use crate::check::read::{Choices, NAME, Prompt};
use crate::check::run::{Asked, Detail, Ending, Excerpt, Pick, Site, Transcript};

const MOST_OPENING_QUESTIONS: usize = 10;

/// How a program takes an answer: the wording of what it says, what it asks next, and whether it goes wrong.
pub type Reaction = (Vec<String>, Option<Site>, bool);

impl Table<'_, '_> {
    pub fn find_the_guess(&mut self) -> Result<(), (Obstacle, Excerpt)> {
        let faces = self.faces();
        let usual = Pick::face(faces / 2, faces);
        loop {
            let run = self.probe(usual, &[]).run().clone();
            let Some(asked) = run.questions.last().filter(|asked| asked.answer.is_none()) else {
                return self.settle_for_the_last_question(&run, Obstacle::NeverAsks);
            };
            if self.habits.role_of(asked).is_some()
                || self.habits.roles.len() == MOST_OPENING_QUESTIONS
            {
                return self.settle_for_the_last_question(&run, Obstacle::UnknownQuestion);
            }
            let prompt = prompt(asked, self.handout);
            let is_guess = asked.question.buttons.is_empty()
                && (self.depends_on_the_secret(&run, usual)
                    || !run.draws.is_empty() && reads_as_a_guess(&prompt));
            let role = if is_guess {
                Role::Guess
            } else {
                self.opening_role(asked)
            };
            self.remember(asked, role);
            if is_guess {
                return Ok(());
            }
        }
    }

    /// For when no question was recognised as the guess, as in a program that treats all guesses alike. Of the
    /// questions with no clear answer, takes one that reads as a guess, or else one that is asked twice.
    fn settle_for_the_last_question(
        &mut self,
        run: &Rc<Transcript>,
        obstacle: Obstacle,
    ) -> Result<(), (Obstacle, Excerpt)> {
        let is_of_the_end =
            |asked: &Asked| !run.draws.is_empty() && prompt(asked, self.handout).asks_again();
        if run.questions.first().is_some_and(is_of_the_end) {
            return Err((Obstacle::NeverAsks, run.excerpt(0..run.questions[0].at)));
        }
        let mut unclear = run
            .questions
            .iter()
            .filter(|asked| asked.question.buttons.is_empty() && self.is_guessed_at(asked));
        let is_asked_twice = |asked: &&Asked| {
            run.questions
                .iter()
                .filter(|other| other.site() == asked.site())
                .count()
                > 1
        };
        let likeliest = unclear
            .clone()
            .find(|asked| prompt(asked, self.handout).asks_guess())
            .or(unclear
                .find(is_asked_twice)
                .filter(|_| !run.draws.is_empty()));
        let Some(site) = likeliest.map(Asked::site) else {
            if run.questions.iter().all(|asked| !self.is_guessed_at(asked)) {
                self.lab.expect_good_ending(run);
            }
            let obstacle = if run
                .questions
                .iter()
                .any(|it| prompt(it, self.handout).plain_answer().is_none())
            {
                Obstacle::UnknownQuestion
            } else {
                obstacle
            };
            return Err((obstacle, run.all()));
        };
        let place = self
            .habits
            .roles
            .iter()
            .position(|known| known.0 == site)
            .unwrap_or(0);
        self.habits.roles.truncate(place + 1);
        self.habits.roles[place].2 = Role::Guess;
        self.habits.guessed_at.take_if(|asked| asked.site() == site);
        Ok(())
    }

    fn depends_on_the_secret(&mut self, run: &Transcript, usual: Pick) -> bool {
        let made = run.draws.iter().rev().find_map(|draw| {
            draw.made
                .filter(|_| !draw.call.kind.is_for_variety(usual.faces))
        });
        let answer = made.unwrap_or(self.handout.number("min") + usual.place as i64);
        let mut reaction = |pick| {
            self.experiment(
                &[Plan {
                    pick,
                    secret: 0,
                    guesses: Vec::new(),
                }],
                None,
                answer,
                run.questions.len() - 1,
            )
        };
        let first = reaction(usual);
        [Pick::bottom(usual.faces), Pick::top(usual.faces)]
            .into_iter()
            .any(|pick| reaction(pick) != first)
    }

    /// Gives the `answer` to the run's `question`, which has no role yet.
    fn experiment(
        &mut self,
        plans: &[Plan],
        again: Option<&[String; 2]>,
        answer: i64,
        question: usize,
    ) -> Reaction {
        let mut player = Player::new(&self.habits, plans, again);
        player.experiment = Some(answer.to_string());
        let run = self.lab.run(&mut player, Detail::Plain);
        self.reaction(&run, question)
    }

    pub fn reaction(&self, run: &Rc<Transcript>, question: usize) -> Reaction {
        let at = |question: usize| {
            run.questions
                .get(question)
                .map_or(usize::MAX, |asked| asked.at)
        };
        let text = self
            .reader
            .text(&run.excerpt(at(question)..at(question + 1)));
        let next = run.questions.get(question + 1).map(Asked::site);
        (
            text.clauses().map(str::to_owned).collect(),
            next,
            run.went_wrong(),
        )
    }

    fn is_guessed_at(&self, asked: &Asked) -> bool {
        let prompt = prompt(asked, self.handout);
        prompt.plain_answer().is_none()
            && rule_asked_for(&prompt, self.handout).is_none()
            && Choices::of(&prompt).stated == 0
    }

    fn opening_role(&mut self, asked: &Asked) -> Role {
        let prompt = prompt(asked, self.handout);
        let choices = Choices::of(&prompt);
        let takes_a_word = !prompt.wants_number
            && prompt.buttons.is_empty()
            && !choices.is_a_pair
            && !prompt.last_line().contains(char::is_numeric);
        let has_found_the_guess = self.habits.roles.iter().any(|known| known.2 == Role::Guess);
        if self.is_guessed_at(asked) && !takes_a_word && !has_found_the_guess {
            self.habits.guessed_at.get_or_insert_with(|| asked.clone());
        }
        match (prompt.plain_answer(), rule_asked_for(&prompt, self.handout)) {
            (Some(answer), _) if prompt.given_answer().is_some() => Role::Menu(answer),
            (Some(answer), _) | (_, Some(answer)) => Role::Aside(answer),
            _ if takes_a_word && !prompt.text.contains(char::is_numeric) => {
                Role::Aside(NAME.to_owned())
            }
            _ if choices.stated > 0
                || prompt.offers_yes_and_no()
                || choices.is_a_pair && !prompt.text.contains('1') =>
            {
                Role::Menu(choices.pick(0, true))
            }
            _ => Role::Menu("1".to_owned()),
        }
    }

    /// Gives a role to the question at which these `games` stopped.
    pub(super) fn learn(&mut self, games: &[Game], plans: &[Plan], again: Option<&[String; 2]>) {
        let game = &games[games.len() - 1];
        let (run, question) = (game.run(), game.run().questions.len() - 1);
        debug_assert_eq!(run.ending, Ending::Stopped);
        let (asked, wording) = (
            &run.questions[question],
            self.wording(&run.questions[question]),
        );
        let prompt = prompt(asked, self.handout);
        let twin = self
            .habits
            .roles
            .iter()
            .find(|known| known.1 == wording && !wording.is_empty())
            .map(|known| known.2.clone());
        let is_a_choice = prompt.offers_yes_and_no() || game.is_hit() && prompt.asks_again();
        let mut reacts_as_to_a_guess = || {
            let plan = &plans[(games.len() - 1).min(plans.len() - 1)];
            let miss = [1, -1, 2, -2]
                .map(|step| plan.secret + step)
                .into_iter()
                .find(|miss| !game.guesses.contains(miss) && *miss > 2);
            self.experiment(plans, again, plan.secret, question)
                != self.experiment(plans, again, miss.unwrap_or(plan.secret + 1), question)
        };
        let role = match (twin, prompt.plain_answer()) {
            _ if !is_a_choice && reacts_as_to_a_guess() => Role::Guess,
            // One helper may ask for a guess and for the choice to play again in the same words.
            (Some(role), _)
                if role != Role::Guess
                    || !is_a_choice
                        && prompt.given_answer().is_none()
                        && !prompt.speaks_of_another_game() =>
            {
                role
            }
            _ if !is_a_choice
                && !game.is_hit()
                && game.guesses.len() < 2
                && reads_as_a_guess(&prompt) =>
            {
                Role::Guess
            }
            (_, Some(answer)) if !prompt.asks_again() => Role::Aside(answer),
            _ if game.guesses.is_empty() && game.play_again.is_none() => self.opening_role(asked),
            // As in "Try again?" after each miss.
            _ if game.guesses.len() == 1 && !game.is_hit() || prompt.is_by_the_way() => {
                Role::Aside(Choices::of(&prompt).pick(0, true))
            }
            _ => Role::Again,
        };
        self.remember(asked, role);
    }

    fn wording(&self, asked: &Asked) -> String {
        let line = self.reader.text(prompt(asked, self.handout).last_line());
        Vec::from_iter(line.clauses()).join(" ")
    }

    fn remember(&mut self, asked: &Asked, role: Role) {
        self.habits
            .roles
            .push((asked.site(), self.wording(asked), role));
    }
}

fn reads_as_a_guess(prompt: &Prompt) -> bool {
    prompt.asks_guess() && prompt.plain_answer().is_none() && !prompt.offers_yes_and_no()
}
