//! A game's rules, as they are told to the player.

use std::fmt;

pub struct Directions {
    pub heading: &'static str,
    pub steps: Vec<String>,
}

impl Directions {
    pub fn numbered_steps(&self) -> impl Iterator<Item = String> {
        (1..)
            .zip(&self.steps)
            .map(|(number, step)| format!("{number}. {step}"))
    }
}

impl fmt::Display for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.heading)?;
        self.numbered_steps()
            .try_for_each(|step| write!(f, "\n{step}"))
    }
}
