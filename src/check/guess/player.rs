//! Plays Guessing Games by a plan, and tells a guess's prompt from the other questions.

use crate::check::examiner::Scenario;
use crate::check::program::{Draw, Ending, Frame, Pick, Question};
use crate::check::reading::choices::{Choices, NAME};
use crate::check::reading::{mentions, wording};
use crate::check::transcript::{Role, Step, Transcript};

#[derive(Clone, Default)]
pub struct Player {
    /// Each game's secret, and the guesses to make. The run stops where they run out.
    pub games: Vec<(Pick, Vec<i64>)>,
    /// Which of the play-again question's choices to use. Without it, the run stops there.
    pub style: Option<usize>,
    /// The wording of a question that was seen to come only after a game.
    pub after_game: Option<String>,
    game: usize,
    guessed: usize,
    others: usize,
    is_leaving: bool,
    first_guess_at: Option<Vec<Frame>>,
}

impl Player {
    fn role(&self, question: &Question) -> Role {
        let line = question.last_line();
        let has_guessed = self.guessed > 0 || self.game > 0;
        let is_at_a_guess = self.first_guess_at.as_ref() == Some(&question.stack);
        let asks_guess = mentions(line, "guess number pick") && !mentions(line, "play game");
        match () {
            () if question.offers_yes_and_no()
                && self.guessed == 0
                && !self.is_leaving
                && !question.asks_again() =>
            {
                Role::Ready
            }
            () if question.offers_yes_and_no() => Role::Again,
            () if is_at_a_guess => Role::Move,
            () if has_guessed
                && (self.after_game == Some(wording(line))
                    || question.asks_again() && !asks_guess) =>
            {
                Role::Again
            }
            () if question.is_pause() => Role::Other,
            () if self.guessed == 0 && question.asks_name() && !asks_guess => Role::Name,
            () if self.guessed == 0 && mentions(line, "ready") && !asks_guess => Role::Ready,
            () => Role::Move,
        }
    }
}

impl Scenario for Player {
    fn draw(&mut self, draw: Draw) -> Option<Pick> {
        // Some draw the next secret before they ask whether to play again.
        let is_done = self.guessed > 0 && self.guessed == self.games[self.game].1.len();
        let pick = self.games[(self.game + usize::from(is_done)).min(self.games.len() - 1)].0;
        Some(if self.guessed > 0 && draw.is_for_variety(pick.faces) {
            Pick::bottom(pick.faces)
        } else {
            pick
        })
    }

    fn answer(&mut self, question: &Question) -> (Role, Option<String>) {
        let role = self.role(question);
        self.others += usize::from(role != Role::Move);
        let answer = match role {
            _ if self.others > 100 => None,
            Role::Other => Some(String::new()),
            _ if self.is_leaving => None,
            Role::Name => Some(NAME.to_owned()),
            Role::Ready => Some(Choices::of(question).pick(self.others / 3, true)),
            Role::Move => {
                self.first_guess_at
                    .get_or_insert_with(|| question.stack.clone());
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

/// One game of a run.
#[derive(Clone, Default)]
pub struct Played {
    /// What was said before the first guess, and then after each.
    pub said: Vec<String>,
    pub asks_guess: bool,
    pub asks_again: bool,
    pub is_over: bool,
}

impl Played {
    pub fn guesses(&self) -> usize {
        self.said.len() - 1
    }

    pub fn last(&self) -> &str {
        &self.said[self.guesses()]
    }

    /// What comes after a last "play again?" counts as a game too.
    pub fn all(run: &Transcript) -> Vec<Self> {
        let is_cut = |step: &Step| matches!(step, Step::Asked(_, Role::Move | Role::Again, _));
        let mut cuts = run.steps.iter().filter(|step| is_cut(step));
        let (mut games, mut game) = (Vec::new(), Self::default());
        for part in run.parts(is_cut) {
            game.said.push(part);
            let Some(Step::Asked(_, role, answer)) = cuts.next() else {
                game.is_over = run.ending == Ending::Finished;
                break;
            };
            game.asks_guess |= *role == Role::Move;
            (game.asks_again, game.is_over) = (*role == Role::Again, *role == Role::Again);
            if answer.is_none() {
                break;
            } else if game.is_over {
                games.push(std::mem::take(&mut game));
            }
        }
        games.push(game);
        games
    }
}
