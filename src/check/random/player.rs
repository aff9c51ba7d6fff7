//! Plays Random Games by a plan, and tells the questions apart.

use crate::check::examiner::Scenario;
use crate::check::reading::choices::{Choices, NAME, Site};
use crate::check::reading::{mentions, wording};
use crate::check::run::Pick;
use crate::check::run::{Draw, Question};
use crate::check::transcript::Role;

const MOST_IDLE_QUESTIONS: usize = 12;

#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// Each turn's two draws. The run stops where they run out.
    pub turns: Vec<[Pick; 2]>,
    /// After how many turns to end the game.
    pub ends_after: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Player {
    /// Tells a draw of points from one that varies a message.
    pub faces: u32,
    games: Vec<Plan>,
    /// How often to say "not ready".
    refusals: usize,
    /// Which of a typed question's choices to use.
    style: usize,
    /// The questions whose answers work the other way round than they read.
    reversed: Vec<Site>,
    turn_question: Option<Question>,
    /// Until it does, the run stops at the first question after a draw.
    knows_the_turn: bool,
    game: usize,
    drawn: usize,
    has_ended: bool,
    is_leaving: bool,
    is_named: bool,
    idle: usize,
}

impl Player {
    pub fn new(faces: u32) -> Self {
        Self {
            faces,
            ..Self::default()
        }
    }

    pub fn playing(&self, games: Vec<Plan>) -> Self {
        Self {
            games,
            ..self.clone()
        }
    }

    pub fn in_style(&self, style: usize) -> Self {
        Self {
            style,
            ..self.clone()
        }
    }

    pub fn reversing(&self, site: Site) -> Self {
        Self {
            reversed: [&self.reversed[..], &[site]].concat(),
            ..self.clone()
        }
    }

    pub fn reverses(&self, question: &Question) -> bool {
        self.reversed.contains(&question.site())
    }

    pub fn refusing(self, refusals: usize) -> Self {
        Self { refusals, ..self }
    }

    /// What it asks at each turn, if anything.
    pub fn knowing(self, turn_question: Option<Question>) -> Self {
        Self {
            turn_question,
            knows_the_turn: true,
            ..self
        }
    }

    fn role(&self, question: &Question) -> Role {
        let text = question.sentence();
        let is_turn = |turn: &Question| {
            turn.site() == question.site()
                || wording(turn.last_line()) == wording(question.last_line())
                    && turn.buttons == question.buttons
        };
        let is_opening = self.drawn == 0 && !self.has_ended;
        let is_plain_field = question.buttons.is_empty()
            && Choices::of(question).stated == 0
            && !mentions(text, "ready yes y start");
        match () {
            () if self.turn_question.as_ref().is_some_and(is_turn) => Role::Move,
            () if is_opening
                && (question.asks_name()
                    || !self.is_named && is_plain_field && !question.is_pause()) =>
            {
                Role::Name
            }
            () if question.is_pause() => Role::Other,
            () if is_opening => Role::Ready,
            () if mentions(text, "sure really see view show") && !question.asks_again() => {
                Role::Other
            }
            () => Role::Again,
        }
    }
}

impl Scenario for Player {
    fn draw(&mut self, draw: Draw) -> Option<Pick> {
        if draw.is_for_variety(self.faces) {
            return Some(Pick::bottom(self.faces));
        }
        let picks = self.games[self.game]
            .turns
            .get(self.drawn / 2)
            .filter(|_| !self.is_leaving)?;
        (self.drawn, self.idle) = (self.drawn + 1, 0);
        Some(picks[(self.drawn - 1) % 2])
    }

    fn answer(&mut self, question: &Question) -> (Role, Option<String>) {
        let role = self.role(question);
        self.idle += 1;
        if self.idle > MOST_IDLE_QUESTIONS
            || self.is_leaving && role != Role::Other
            || !self.knows_the_turn && role == Role::Again
        {
            return (role, None);
        }
        let choices = Choices::of(question);
        let goes_on = match role {
            Role::Name => {
                self.is_named = true;
                return (role, Some(NAME.to_owned()));
            }
            Role::Other => {
                return (
                    role,
                    Some(question.buttons.first().cloned().unwrap_or_else(|| {
                        if question.is_pause() { "" } else { "yes" }.to_owned()
                    })),
                );
            }
            Role::Ready => {
                let is_refused =
                    self.refusals > 0 && !mentions(question.sentence(), "rules instructions");
                self.refusals -= usize::from(is_refused);
                !is_refused
            }
            Role::Move => {
                self.has_ended |= self.games[self.game].ends_after == Some(self.drawn / 2);
                !self.has_ended
            }
            Role::Again => {
                self.is_leaving = self.game + 1 == self.games.len();
                if !self.is_leaving {
                    (self.game, self.drawn, self.has_ended) = (self.game + 1, 0, false);
                }
                !self.is_leaving
            }
        };
        (
            role,
            Some(choices.pick(self.style, goes_on ^ self.reverses(question))),
        )
    }
}
