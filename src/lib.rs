//! Three games of chance from first programming courses, their exact odds, and a fast simulator.
//!
//! The library touches no file, clock, terminal or environment.
//!
//! ```
//! use oddsbox::chance::JavaRandom;
//! use oddsbox::games::{Outcome, dice};
//!
//! let mut chance = JavaRandom::new(2061);
//! let mut game = dice::Game::new(dice::Rules::default());
//! while let Some(round) = game.play_round(&mut chance) {
//!     println!("{} against {}", round.player, round.computer);
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Player));
//! ```

pub mod chance;
pub mod distribution;
pub mod games;
pub mod odds;
pub mod simulate;

// The hidden modules serve oddsbox's own front ends. They are no interface: any release may change
// them.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "check")]
#[doc(hidden)]
pub mod check;
#[cfg(feature = "check")]
#[doc(hidden)]
pub mod course;
#[doc(hidden)]
pub mod wording;
