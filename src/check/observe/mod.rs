//! For each game, chooses the runs and returns facts as plain data. Nothing here is a verdict.

mod chance;
pub mod dice;
pub mod guess;
pub mod random;
mod said;

pub use chance::Chance;
pub use said::{Due, Said, sightings};

use super::handout::Handout;
use super::read::Prompt;
use super::run::Asked;

pub fn prompt<'a>(asked: &'a Asked, handout: &'a Handout) -> Prompt<'a> {
    Prompt {
        text: &asked.prompt,
        buttons: &asked.question.buttons,
        wants_number: asked.question.wants_number,
        answers: &handout.answers,
    }
}

/// If the `prompt` lets the player choose a rule, answers with the handout's number for that rule.
fn rule_asked_for(prompt: &Prompt, handout: &Handout) -> Option<String> {
    let name = prompt.asks_rule()?;
    let rule = handout.rules().find(|(rule, _)| rule.name() == name)?;
    Some(rule.1.to_string())
}

/// Puts the `items` in an order that follows no pattern, but is always the same for one `seed`.
fn shuffled<T>(mut items: Vec<T>, seed: usize) -> Vec<T> {
    let mut chance = crate::chance::JavaRandom::new(seed as i64 * 7919);
    for place in 1..items.len() {
        items.swap(place, chance.next_int(place as u32 + 1) as usize);
    }
    items
}
