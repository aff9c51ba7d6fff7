//! A die that its seed makes fair or loaded.

use super::{SURPRISING, USUAL_SIDES, p_value};
use crate::chance::{JavaRandom, Seed};

/// The weight of every face but a loaded one.
const PLAIN: u32 = 2;
const LOADS: [u32; 3] = [3, 4, 6];

#[derive(Clone)]
pub struct Mystery {
    pub counts: Vec<u64>,
    /// From 0.
    heavy_face: usize,
    weight: u32,
    chance: JavaRandom,
}

impl Mystery {
    pub fn deal(seed: i64) -> Self {
        let mut chance = Seed::Split(seed).generator();
        let load = chance.next_int(2 * LOADS.len() as u32) as usize;
        Self {
            counts: vec![0; USUAL_SIDES],
            heavy_face: chance.next_int(USUAL_SIDES as u32) as usize,
            weight: LOADS.get(load).copied().unwrap_or(PLAIN),
            chance,
        }
    }

    fn all_weights(&self) -> u32 {
        PLAIN * (USUAL_SIDES as u32 - 1) + self.weight
    }

    pub fn roll(&mut self, times: u32) {
        for _ in 0..times {
            let face = (self.chance.next_int(self.all_weights()) / PLAIN) as usize;
            self.counts[if face < USUAL_SIDES {
                face
            } else {
                self.heavy_face
            }] += 1;
        }
    }

    pub fn is_loaded(&self) -> bool {
        self.weight != PLAIN
    }

    /// For a student who has called it loaded, or not.
    pub fn truth(&self, is_called_loaded: bool) -> String {
        let call = if is_called_loaded == self.is_loaded() {
            "You are right"
        } else {
            "Not this time"
        };
        match self.is_loaded() {
            true => format!(
                "{call}: it was loaded. Its {} came {} times as often as each other face. Such a die usually needs about {} rolls to be caught.",
                self.heavy_face + 1,
                f64::from(self.weight) / f64::from(PLAIN),
                Self::rolls_to_catch(self.weight)
            ),
            false => format!(
                "{call}: it was dealt fair. But a die with one face 1.5 times as likely usually needs about {} rolls to be caught.",
                Self::rolls_to_catch(LOADS[0])
            ),
        }
    }

    /// After so many, four in five of such dice have a surprising p-value.
    fn rolls_to_catch(weight: u32) -> u32 {
        const STEP: u32 = 10;
        let mut dice = Vec::from_iter((0..400).map(|seed| Self {
            weight,
            ..Self::deal(seed)
        }));
        let mut are_caught = |_: &u32| {
            dice.iter_mut().for_each(|die| die.roll(STEP));
            5 * dice
                .iter()
                .filter(|die| p_value::approximate(&die.counts) < SURPRISING)
                .count()
                >= 4 * dice.len()
        };
        STEP * (1..).find(&mut are_caught).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Cohen's tables need a noncentrality of 12.83 for 80% at five degrees of freedom. A face of 2/7 gives 0.102 a roll.
    #[test]
    fn the_rolls_to_catch_a_die_are_those_of_the_power_tables() {
        assert!((110..=150).contains(&Mystery::rolls_to_catch(4)));
        let loaded = (0..1000)
            .filter(|&seed| Mystery::deal(seed).is_loaded())
            .count();
        assert!((450..550).contains(&loaded));
    }
}
