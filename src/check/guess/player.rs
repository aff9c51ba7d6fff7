//! Plays Guessing Games by a plan, and tells a guess's prompt from the other questions.

use crate::check::examiner::Scenario;
use crate::check::reading::choices::{Choices, NAME, Site};
use crate::check::reading::{mentions, wording};
use crate::check::run::Pick;
use crate::check::run::{Draw, Question};
use crate::check::transcript::Role;

const MOST_IDLE_QUESTIONS: usize = 30;
/// A program that draws so often in a row wants another number.
pub const REDRAWS: usize = 20;
/// By then it has asked after a miss on either side, so a new question is not one for a guess.
const GUESSES_TO_SEE_ALL_PROMPTS: usize = 3;

/// What earlier runs have shown about the program.
#[derive(Clone, Debug, Default)]
pub struct Habits {
    /// The question that follows a win.
    pub after_game: Option<Site>,
    /// A question such as "guess again?" that follows a miss.
    pub after_miss: Option<Site>,
    /// Whether it starts the next game without asking.
    pub restarts: bool,
    /// Whether every question before its draw is something else than a guess.
    pub has_menu: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Player {
    habits: Habits,
    /// The lowest and highest number and the guesses, for a program that asks for them.
    rules: [i64; 3],
    /// Each game's draw, and the guesses to make. The run stops where they run out.
    games: Vec<(Pick, Vec<i64>)>,
    /// Which of the play-again question's choices to use. Without it, the run stops there.
    style: Option<usize>,
    game: usize,
    guessed: usize,
    has_drawn: bool,
    draws_in_a_row: usize,
    idle: usize,
    is_leaving: bool,
    prompts: Vec<(Site, String)>,
}

impl Player {
    pub fn new(
        habits: Habits,
        rules: [i64; 3],
        games: Vec<(Pick, Vec<i64>)>,
        style: Option<usize>,
    ) -> Self {
        Self {
            habits,
            rules,
            games,
            style,
            ..Self::default()
        }
    }

    fn role(&self, question: &Question) -> Role {
        let (line, site) = (question.last_line(), Some(question.site()));
        let has_guessed = self.guessed > 0 || self.game > 0;
        let asks_guess = mentions(line, "guess number pick") && !question.asks_again();
        match () {
            () if has_guessed && site == self.habits.after_game => Role::Again,
            () if site == self.habits.after_miss => Role::Ready,
            () if self
                .prompts
                .iter()
                .any(|prompt| Some(&prompt.0) == site.as_ref()) =>
            {
                Role::Move
            }
            () if question.is_pause() => Role::Other,
            () if self.guessed == 0 && !self.is_leaving => self.opening_role(question, asks_guess),
            () if question.offers_yes_and_no() => Role::Again,
            () if asks_guess || self.prompts.iter().any(|prompt| prompt.1 == wording(line)) => {
                Role::Move
            }
            () if question.asks_again() => Role::Again,
            () if self.guessed >= GUESSES_TO_SEE_ALL_PROMPTS && !question.wants_number => {
                Role::Again
            }
            () => Role::Move,
        }
    }

    fn opening_role(&self, question: &Question, asks_guess: bool) -> Role {
        let line = question.last_line();
        let is_menu =
            mentions(line, "ready option select menu difficulty level") && !mentions(line, "guess");
        match () {
            () if self.game > 0 && (question.asks_again() || self.is_near_the_end(question)) => {
                Role::Again
            }
            () if question.offers_yes_and_no() || is_menu && !asks_guess => Role::Ready,
            () if question.asks_name() && !asks_guess => Role::Name,
            () if !self.has_drawn
                && (!asks_guess || self.habits.has_menu || self.rule_asked_for(line).is_some()) =>
            {
                Role::Ready
            }
            () => Role::Move,
        }
    }

    /// As when it did not take the answer to "play again?", and asks for another.
    fn is_near_the_end(&self, question: &Question) -> bool {
        let shared = |site: &Site| site.intersection(&question.site()).count();
        self.habits.after_game.as_ref().is_some_and(|end| {
            self.prompts
                .iter()
                .all(|prompt| shared(end) > shared(&prompt.0) + 1)
        })
    }

    fn rule_asked_for(&self, line: &str) -> Option<i64> {
        let words = [
            "min minimum lower lowest smallest",
            "max maximum upper highest largest",
            "many tries attempts guesses",
        ];
        let place = words.iter().rposition(|list| mentions(line, list))?;
        (!self.has_drawn && !mentions(line, "guess")).then_some(self.rules[place])
    }
}

impl Scenario for Player {
    fn draw(&mut self, draw: Draw) -> Option<Pick> {
        // Some draw the next secret before they ask whether to play again.
        let is_done = self.guessed > 0 && self.guessed == self.games[self.game].1.len();
        let pick = self.games[(self.game + usize::from(is_done)).min(self.games.len() - 1)].0;
        (self.has_drawn, self.draws_in_a_row) = (true, self.draws_in_a_row + 1);
        match () {
            () if self.guessed > 0 && draw.is_for_variety(pick.faces) => {
                Some(Pick::bottom(pick.faces))
            }
            () if self.guessed > 0 && self.habits.restarts => None,
            () if self.draws_in_a_row > REDRAWS => Some(Pick::face(pick.faces / 2, pick.faces)),
            () => Some(pick),
        }
    }

    fn answer(&mut self, question: &Question) -> (Role, Option<String>) {
        let role = self.role(question);
        self.idle = if role == Role::Move { 0 } else { self.idle + 1 };
        self.draws_in_a_row = 0;
        let answer = match role {
            _ if self.idle > MOST_IDLE_QUESTIONS => None,
            Role::Other => Some(String::new()),
            _ if self.is_leaving => None,
            Role::Name => Some(NAME.to_owned()),
            Role::Ready => Some(
                match self
                    .rule_asked_for(question.last_line())
                    .filter(|_| !question.offers_yes_and_no())
                {
                    Some(number) => number.to_string(),
                    None => Choices::of(question).pick(self.idle / 3, true),
                },
            ),
            Role::Move => {
                self.prompts
                    .push((question.site(), wording(question.last_line())));
                let guess = self.games[self.game].1.get(self.guessed);
                self.guessed += usize::from(guess.is_some());
                guess.map(i64::to_string)
            }
            Role::Again => self.style.map(|style| {
                self.is_leaving = self.game + 1 == self.games.len();
                (self.game, self.guessed) = (self.game + usize::from(!self.is_leaving), 0);
                Choices::of(question).pick(style, !self.is_leaving)
            }),
        };
        (role, answer)
    }
}
