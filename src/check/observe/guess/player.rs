//! Plays Guessing Games by a plan. It stops at a question that it has not met.

use crate::check::run::{Asked, Call, Pick, Scenario, Site};

const MOST_IDLE_QUESTIONS: usize = 12;
/// A program that draws more often than this in a row is rejecting the pick, and gets another.
pub const REDRAWS: usize = 20;

/// What a question is for.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Guess,
    Again,
    /// A question that gets this answer before a game. After a game, it is taken to ask whether to play again.
    Menu(String),
    /// A question that always gets this answer.
    Aside(String),
}

/// What earlier runs have shown about the program.
#[derive(Clone, Default)]
pub struct Habits {
    /// Each known question: its site, the wording of its last line, and its role.
    pub roles: Vec<(Site, String, Role)>,
    /// The draws that have nothing to do with the secret.
    pub decoys: Vec<Call>,
    pub secret: Option<Call>,
    /// Whether the program draws a new secret for each guess. If not, a new secret marks a new game.
    pub redraws: bool,
    /// Whether the program draws its secret only after the first guess.
    pub draws_late: bool,
    pub guessed_at: Option<Asked>,
}

impl Habits {
    pub fn role_of(&self, asked: &Asked) -> Option<&Role> {
        let site = asked.site();
        self.roles
            .iter()
            .find(|known| known.0 == site)
            .map(|known| &known.2)
    }

    /// Whether `call` may draw a secret. The test is loose, as a later game may use another line and another range.
    pub fn may_be_secret(&self, call: &Call) -> bool {
        let is_like = |secret: &Call| match [secret, call].map(|it| it.kind.size()) {
            [Some(usual), Some(own)] => own > usual / 2,
            _ => secret.kind == call.kind,
        };
        !self.decoys.contains(call) && self.secret.as_ref().is_none_or(is_like)
    }
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub pick: Pick,
    pub secret: i64,
    /// The guesses to make. The run stops if the program asks for more.
    pub guesses: Vec<i64>,
}

/// What the player met in one game. Questions are given by their index in the run.
#[derive(Clone, Default)]
pub struct Course {
    pub prompts: Vec<usize>,
    pub play_again: Option<usize>,
    /// The next game's first question for a guess, if that game starts unasked.
    pub restart: Option<usize>,
    pub draws: usize,
}

pub struct Player<'a> {
    habits: &'a Habits,
    plans: &'a [Plan],
    /// The yes and the no for the question whether to play again. Without them, the run stops at that question.
    again: Option<&'a [String; 2]>,
    /// The answer to try on the first question that has no role. Without it, the run stops there.
    pub experiment: Option<String>,
    pub courses: Vec<Course>,
    pub has_met_a_stranger: bool,
    pub has_said_no: bool,
    questions: usize,
    guessed: usize,
    idle: usize,
    /// How many secrets were drawn since the last guess.
    draws: usize,
}

impl<'a> Player<'a> {
    pub fn new(habits: &'a Habits, plans: &'a [Plan], again: Option<&'a [String; 2]>) -> Self {
        Self {
            habits,
            plans,
            again,
            experiment: None,
            courses: vec![Course::default()],
            has_met_a_stranger: false,
            has_said_no: false,
            questions: 0,
            guessed: 0,
            idle: 0,
            draws: 0,
        }
    }

    fn course(&mut self) -> &mut Course {
        self.courses.last_mut().expect("there is a first")
    }

    /// Whether another draw would be the next game's secret. Some programs draw only once they have the first guess.
    fn has_its_secret(&mut self) -> bool {
        self.guessed > 0
            && !self.habits.redraws
            && (self.course().draws > 0 || self.courses.len() > 1 && !self.habits.draws_late)
    }

    fn next_game(&mut self) {
        self.courses.push(Course::default());
        self.guessed = 0;
    }

    fn guess(&mut self, question: usize) -> Option<String> {
        // A repeat ends no game, whatever is drawn for its reminder.
        let made = self
            .plans
            .get(self.courses.len() - 1)
            .map_or(&[][..], |it| &it.guesses[..self.guessed]);
        let has_repeated = made
            .split_last()
            .is_some_and(|(last, earlier)| earlier.contains(last));
        if self.has_its_secret() && self.draws > 0 && !has_repeated {
            self.course().restart = Some(question);
            self.next_game();
        }
        let draws = std::mem::take(&mut self.draws);
        let course = self.course();
        course.draws += draws;
        course.prompts.push(question);
        let guess = self
            .plans
            .get(self.courses.len() - 1)?
            .guesses
            .get(self.guessed)?;
        (self.guessed, self.idle) = (self.guessed + 1, 0);
        Some(guess.to_string())
    }

    fn play_again(&mut self, question: usize) -> Option<String> {
        if self.habits.draws_late && self.course().draws == 0 {
            self.course().draws = std::mem::take(&mut self.draws);
        }
        self.course().play_again = Some(question);
        let [yes, no] = self.again.filter(|_| !self.has_said_no)?;
        self.has_said_no = self.courses.len() >= self.plans.len();
        self.next_game();
        Some(if self.has_said_no { no } else { yes }.clone())
    }
}

impl Scenario for Player<'_> {
    fn draw(&mut self, call: &Call) -> Option<String> {
        // Some programs draw the next secret before they ask whether to play again.
        let (game, last) = (self.courses.len() - 1, self.plans.len() - 1);
        let is_done = self.has_its_secret();
        let pick = self.plans[(game + usize::from(is_done)).min(last)].pick;
        self.draws += usize::from(self.habits.may_be_secret(call));
        Some(call.kind.value(match () {
            () if !self.habits.may_be_secret(call) => Pick::bottom(pick.faces),
            () if self.draws > REDRAWS => Pick::face(pick.faces / 2, pick.faces),
            () => pick,
        }))
    }

    fn answer(&mut self, asked: &Asked) -> Option<String> {
        let question = self.questions;
        (self.questions, self.idle) = (question + 1, self.idle + 1);
        match self
            .habits
            .role_of(asked)
            .filter(|_| self.idle <= MOST_IDLE_QUESTIONS)
        {
            Some(Role::Guess) => self.guess(question),
            Some(Role::Again) => self.play_again(question),
            Some(Role::Menu(_)) if self.guessed > 0 => self.play_again(question),
            Some(Role::Menu(_)) if self.has_said_no => None,
            Some(Role::Menu(answer) | Role::Aside(answer)) => Some(answer.clone()),
            None => {
                self.has_met_a_stranger = self.idle <= MOST_IDLE_QUESTIONS;
                let answer = self.experiment.take();
                // Uses up the idle questions, so that the run stops at the next question.
                self.idle += MOST_IDLE_QUESTIONS;
                answer
            }
        }
    }
}
