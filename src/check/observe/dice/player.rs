//! Rolls a Dice Game by a plan, and answers whatever it asks on the way.

use std::collections::HashMap;

use crate::check::handout::Handout;
use crate::check::observe::{prompt, rule_asked_for};
use crate::check::read::Choices;
use crate::check::run::{Asked, Call, Pick, Scenario, Site};

/// The answers to try on a program that waits before a roll.
const WAYS_TO_GO_ON: [&str; 6] = ["", "y", "1", "r", "roll", "yes"];
const MOST_IDLE_QUESTIONS: usize = 20;
/// A question that comes only after this many draws is taken to come after the game.
const FEWEST_DRAWS: usize = 8;

/// Identifies one draw of a run: its call, and how often that call was made before.
pub type Key = (Call, usize);

#[derive(Clone)]
pub struct Player<'a> {
    handout: &'a Handout,
    /// Which of a question's choices to use.
    style: usize,
    pub picks: HashMap<Key, Pick>,
    /// Which value to give the draws that only vary a message.
    pub variety: u32,
    calls: HashMap<Call, usize>,
    drawn: usize,
    idle: usize,
    has_left: bool,
    /// For each question, how many draws had been made when it last came.
    asked: HashMap<Site, usize>,
}

impl<'a> Player<'a> {
    pub fn new(handout: &'a Handout, style: usize) -> Self {
        Self {
            handout,
            style,
            picks: HashMap::new(),
            variety: 0,
            calls: HashMap::new(),
            drawn: 0,
            idle: 0,
            has_left: false,
            asked: HashMap::new(),
        }
    }

    pub fn sides(&self) -> u32 {
        self.handout.number("sides") as u32
    }

    /// The pick for a draw that has none planned. Rolls change from draw to draw and aim inside the range, because
    /// some programs roll a repeat or an end of the range again.
    fn usual_pick(&self, call: &Call) -> Pick {
        let sides = self.sides();
        let size = call
            .kind
            .size()
            .map_or(sides, |size| size.min(sides.into()) as u32);
        match call.kind.is_for_variety(sides) && size < 6 {
            true => Pick::face(self.variety % size, sides),
            false => Pick::face(size * (1 + self.drawn as u32 % 3) / 4, sides),
        }
    }
}

impl Scenario for Player<'_> {
    fn draw(&mut self, call: &Call) -> Option<String> {
        let times = self.calls.entry(call.clone()).or_default();
        let key = (call.clone(), *times);
        *times += 1;
        let pick = self
            .picks
            .get(&key)
            .copied()
            .unwrap_or(self.usual_pick(call));
        (self.drawn, self.idle) = (self.drawn + 1, 0);
        (!self.has_left).then(|| call.kind.value(pick))
    }

    fn answer(&mut self, asked: &Asked) -> Option<String> {
        let (prompt, attempt) = (prompt(asked, self.handout), self.idle);
        let drawn_since = self.drawn - self.asked.insert(asked.site(), self.drawn).unwrap_or(0);
        self.idle += 1;
        if attempt > MOST_IDLE_QUESTIONS + self.drawn {
            return None;
        }
        // Some programs say "press Enter", and then wait for a word.
        let is_ignored = prompt.is_pause() && attempt >= 3 && self.drawn < FEWEST_DRAWS;
        if let Some(answer) = prompt.plain_answer().filter(|_| !is_ignored) {
            return Some(answer);
        }
        self.has_left |= drawn_since >= FEWEST_DRAWS;
        let choices = Choices::of(&prompt);
        Some(match rule_asked_for(&prompt, self.handout) {
            _ if self.has_left => choices.pick(self.style, false),
            Some(number) => number,
            None if prompt.offers_yes_and_no() || prompt.wants_number || choices.stated > 0 => {
                choices.pick(self.style + attempt / 3, true)
            }
            None => WAYS_TO_GO_ON[(self.style + attempt + 1) % WAYS_TO_GO_ON.len()].to_owned(),
        })
    }
}
