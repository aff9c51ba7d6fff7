//! Rolls a Dice Game by a plan, and answers whatever it asks on the way.

use std::collections::BTreeMap;

use crate::check::examiner::Scenario;
use crate::check::reading::choices::{Choices, NAME};
use crate::check::reading::mentions;
use crate::check::run::Pick;
use crate::check::run::{Draw, Frame, Question};
use crate::check::transcript::Role;
use crate::games::dice::Rules;

/// For a program that waits before a roll and takes no empty line.
const WAYS_TO_GO_ON: [&str; 5] = ["y", "1", "r", "roll", "yes"];
const MOST_IDLE_QUESTIONS: usize = 15;
/// A question that comes only after so many draws comes after the game.
const FEWEST_DRAWS: usize = 8;

#[derive(Clone, Debug)]
pub struct Player {
    rules: Rules,
    /// By the draw's number.
    pub picks: BTreeMap<usize, Pick>,
    /// Whether the other draws are all alike. A program that rolls a tie again needs them to vary.
    pub is_level: bool,
    /// Which of a question's choices to use.
    pub style: usize,
    drawn: usize,
    idle: usize,
    has_left: bool,
    /// Each question, with how many draws had been made when it last came.
    asked: Vec<(Vec<Frame>, usize)>,
}

impl Player {
    pub fn new(rules: Rules, style: usize) -> Self {
        Self {
            rules,
            picks: BTreeMap::new(),
            is_level: false,
            style,
            drawn: 0,
            idle: 0,
            has_left: false,
            asked: Vec::new(),
        }
    }

    fn is_after_the_game(&self, question: &Question) -> bool {
        let last_time = self
            .asked
            .iter()
            .rfind(|(stack, _)| *stack == question.stack);
        self.has_left || self.drawn - last_time.map_or(0, |asked| asked.1) >= FEWEST_DRAWS
    }
}

impl Scenario for Player {
    fn draw(&mut self, _: Draw) -> Option<Pick> {
        let (sides, number) = (self.rules.sides(), self.drawn);
        (self.drawn, self.idle) = (number + 1, 0);
        let usual = if self.is_level {
            sides / 2
        } else {
            1 + number as u32 % (sides - 1)
        };
        (!self.has_left).then(|| {
            self.picks
                .get(&number)
                .copied()
                .unwrap_or(Pick::face(usual, sides))
        })
    }

    fn answer(&mut self, question: &Question) -> (Role, Option<String>) {
        let (line, attempt) = (question.last_line(), self.idle);
        let is_waiting = question.is_pause() && (attempt < 3 || self.drawn >= FEWEST_DRAWS);
        if attempt > MOST_IDLE_QUESTIONS + self.drawn {
            return (Role::Other, None);
        }
        self.has_left = self.is_after_the_game(question) && !is_waiting && !question.asks_name();
        self.asked.push((question.stack.clone(), self.drawn));
        self.idle += 1;
        let choices = Choices::of(question);
        let answer = match () {
            () if self.has_left => return (Role::Again, Some(choices.pick(self.style, false))),
            () if question.asks_name() => NAME.to_owned(),
            () if mentions(line, "sides sided faces") && mentions(line, "many number") => {
                self.rules.sides().to_string()
            }
            () if mentions(line, "many") || line.contains("number of") => {
                self.rules.rounds().to_string()
            }
            () if is_waiting => String::new(),
            () if question.offers_yes_and_no() || question.wants_number => {
                choices.pick(self.style + attempt / 3, true)
            }
            () => WAYS_TO_GO_ON[(self.style + attempt) % WAYS_TO_GO_ON.len()].to_owned(),
        };
        (Role::Other, Some(answer))
    }
}
