//! How long a screen's buttons rest, so that a press meant for one question does not answer the next.

use super::{DOUBLE_CLICK_SECONDS, RESULT_SECONDS};
use crate::app::dialogue::{Progress, Question};

/// Nobody means two answers this close together, but three a second may well be meant.
const BOUNCE_SECONDS: f64 = 0.25;
/// Presses further apart than this are no rhythm.
const SLOWEST_BEAT_SECONDS: f64 = 1.6;
/// A pause must be clearly longer than the player's beat.
const BEATS_IN_A_PAUSE: f64 = 1.75;

/// Whoever still presses after so long means it.
const LONGEST_REST_SECONDS: f64 = 3.0;

/// The rhythm of a player's presses.
#[derive(Default)]
pub struct Pace {
    last_press: Option<f64>,
    beat: Option<f64>,
    /// The last press that was taken for an answer.
    counted: Option<f64>,
}

impl Pace {
    /// Notes a press, whether it counted or not.
    pub fn press(&mut self, seconds: f64) {
        let gap = self.last_press.replace(seconds).map(|last| seconds - last);
        self.beat = gap.filter(|gap| *gap <= SLOWEST_BEAT_SECONDS);
    }

    /// Notes that the last press has counted.
    pub fn count(&mut self) {
        self.counted = self.last_press;
    }

    /// The seconds without a press after which the player has stopped to look at a result.
    pub fn pause(&self) -> f64 {
        let rested = self
            .last_press
            .zip(self.counted)
            .map_or(0.0, |(last, counted)| last - counted);
        let pause = RESULT_SECONDS.max(BEATS_IN_A_PAUSE * self.beat.unwrap_or(0.0));
        pause.min(LONGEST_REST_SECONDS - rested).max(0.0)
    }
}

/// The seconds for which another tap is the second half of the one that answered `asked`.
pub fn double_tap(asked: &Question, progress: Progress, next: &Question) -> Option<f64> {
    match (progress, asked) {
        _ if asked != next => Some(DOUBLE_CLICK_SECONDS),
        (Progress::Stayed, _) | (_, Question::Roll) => None,
        _ => Some(BOUNCE_SECONDS),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pause_after(presses: &[f64]) -> f64 {
        let mut pace = Pace::default();
        presses.iter().for_each(|&seconds| pace.press(seconds));
        pace.pause()
    }

    #[test]
    fn a_pause_is_longer_than_any_steady_beat() {
        for beat in [0.1, 0.33, 0.8, 1.0, 1.5] {
            assert!(pause_after(&[0.0, beat, 2.0 * beat]) > 1.5 * beat);
        }
    }

    #[test]
    fn a_steady_beat_gets_through_in_the_end() {
        let mut pace = Pace::default();
        pace.press(0.0);
        pace.count();
        [1.2, 2.4]
            .into_iter()
            .for_each(|seconds| pace.press(seconds));
        assert!(pace.pause() < 1.2);
    }

    #[test]
    fn a_player_who_took_their_time_waits_no_longer_for_it() {
        assert_eq!(pause_after(&[0.0, 1.0, 9.0]), pause_after(&[0.0]));
    }

    #[test]
    fn three_taps_a_second_are_three_turns_and_a_hint_delays_nothing() {
        let again = |question, progress| double_tap(question, progress, question);
        let rest = again(&Question::KeepPlaying, Progress::Moved);
        assert!(rest.is_some_and(|seconds| seconds < 1.0 / 3.0));
        assert_eq!(again(&Question::KeepPlaying, Progress::Stayed), None);
        assert_eq!(again(&Question::Roll, Progress::Moved), None);
    }
}
