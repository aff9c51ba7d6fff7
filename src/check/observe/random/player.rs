//! Plays Random Games by a plan, and tells the questions apart.

use crate::check::handout::Handout;
use crate::check::observe::prompt;
use crate::check::read::{Choices, NAME, Prompt};
use crate::check::run::{Asked, Call, Pick, Scenario, Site};

const MOST_IDLE_QUESTIONS: usize = 12;

/// What a question was taken to be for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Name,
    Ready,
    /// Whether to go on, or to end the game.
    Turn,
    Again,
    Other,
}

#[derive(Clone, Default)]
pub struct Script {
    /// Each turn's two draws. The run stops where they run out.
    pub turns: Vec<[Pick; 2]>,
    /// Whether the player ends the game after these turns.
    pub is_ended: bool,
}

/// What the player met in one game.
#[derive(Clone, Default)]
pub struct Course {
    /// The draws for points, as indices into the run's `draws`.
    pub draws: Vec<usize>,
    /// For each question whether to go on: how many turns had been played, and the question's index.
    pub offers: Vec<(usize, usize)>,
    pub ended_at: Option<usize>,
    pub play_again: Option<usize>,
}

#[derive(Clone)]
pub struct Player<'a> {
    handout: &'a Handout,
    /// How many values a turn's points can have, which tells their draw from one that varies a message.
    pub faces: u32,
    /// Which of a typed question's choices to use.
    pub style: usize,
    /// The questions whose answers work the other way round than they read.
    pub reversed: Vec<Site>,
    /// What the program asks at each turn, if anything. While the outer `Option` is `None` that is not yet known, and a
    /// run stops at the first choice after a draw.
    pub turn_question: Option<Option<Asked>>,
    pub scripts: Vec<Script>,
    /// How often to say "not ready".
    pub refusals: usize,
    pub roles: Vec<Role>,
    pub courses: Vec<Course>,
    drawn: usize,
    idle: usize,
}

impl<'a> Player<'a> {
    pub fn new(handout: &'a Handout) -> Self {
        Self {
            handout,
            faces: handout.number("max-points") as u32 + 1,
            style: 0,
            reversed: Vec::new(),
            turn_question: None,
            scripts: Vec::new(),
            refusals: 0,
            roles: Vec::new(),
            courses: vec![Course::default()],
            drawn: 0,
            idle: 0,
        }
    }

    pub fn is_for_points(&self, call: &Call) -> bool {
        !call.kind.is_for_variety(self.faces)
    }

    fn course(&mut self) -> &mut Course {
        self.courses.last_mut().expect("there is a first")
    }

    fn role(&mut self, asked: &Asked, prompt: &Prompt) -> Role {
        let words = |text: &str| {
            String::from_iter(
                text.lines()
                    .last()
                    .unwrap_or_default()
                    .chars()
                    .filter(|letter| letter.is_alphabetic()),
            )
        };
        let is_like = |turn: &Asked| {
            turn.site() == asked.site()
                || turn.question.buttons == asked.question.buttons
                    && words(&turn.prompt) == words(&asked.prompt)
                    && !words(&asked.prompt).is_empty()
        };
        let is_opening = self.course().draws.is_empty() && self.course().ended_at.is_none();
        let is_plain_field = prompt.buttons.is_empty()
            && Choices::of(prompt).stated == 0
            && !prompt.asks_ready()
            && !prompt.offers_yes_and_no();
        let is_first_field =
            is_plain_field && !self.roles.contains(&Role::Name) && prompt.plain_answer().is_none();
        match () {
            () if self.turn_question.iter().flatten().any(is_like) => Role::Turn,
            () if is_opening && (prompt.asks_name() || is_first_field) => Role::Name,
            () if prompt.plain_answer().is_some() && !prompt.asks_ready()
                || prompt.is_by_the_way() =>
            {
                Role::Other
            }
            () if is_opening => Role::Ready,
            () => Role::Again,
        }
    }
}

impl Scenario for Player<'_> {
    fn draw(&mut self, call: &Call) -> Option<String> {
        let number = self.drawn;
        self.drawn += 1;
        if !self.is_for_points(call) {
            return Some(call.kind.value(Pick::bottom(self.faces)));
        }
        let (game, drawn) = (self.courses.len() - 1, self.course().draws.len());
        let pick = self.scripts.get(game)?.turns.get(drawn / 2)?[drawn % 2];
        self.course().draws.push(number);
        self.idle = 0;
        Some(call.kind.value(pick))
    }

    fn answer(&mut self, asked: &Asked) -> Option<String> {
        let prompt = prompt(asked, self.handout);
        let (role, number, game) = (
            self.role(asked, &prompt),
            self.roles.len(),
            self.courses.len() - 1,
        );
        self.roles.push(role);
        self.idle += 1;
        let has_left = game == self.scripts.len();
        if self.idle > MOST_IDLE_QUESTIONS
            || has_left && role != Role::Other
            || self.turn_question.is_none() && role == Role::Again
        {
            return None;
        }
        let turns = self.course().draws.len() / 2;
        let goes_on = match role {
            Role::Name => return Some(prompt.plain_answer().unwrap_or(NAME.to_owned())),
            Role::Other if prompt.plain_answer().is_some() => return prompt.plain_answer(),
            Role::Other => return Some(Choices::yes(&prompt)),
            Role::Ready => self
                .refusals
                .checked_sub(1)
                .map(|fewer| self.refusals = fewer)
                .is_none(),
            Role::Turn => {
                self.course().offers.push((turns, number));
                let ends = self.scripts[game].is_ended && self.scripts[game].turns.len() == turns;
                if ends {
                    self.course().ended_at.get_or_insert(number);
                }
                !ends
            }
            Role::Again => {
                self.course().play_again = Some(number);
                self.courses.push(Course::default());
                game + 1 < self.scripts.len()
            }
        };
        Some(Choices::of(&prompt).pick(self.style, goes_on ^ self.reversed.contains(&asked.site())))
    }
}
