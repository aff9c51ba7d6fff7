//! The real program, run as a user or a script runs it.

mod answers;
mod assignment;
mod check;
#[cfg(unix)]
mod check_choice;
#[cfg(unix)]
mod check_judges;
mod check_slips;
mod check_walls;
mod check_with_java;
mod class;
mod command_line;
mod dice_game;
mod fair;
#[cfg(unix)]
mod gradescope;
mod guessing_game;
mod hints;
mod history;
mod joined_history;
mod lessons;
mod lowest_number;
mod marks_folder;
mod menu;
mod odds;
mod pool;
#[cfg(unix)]
mod pseudo_terminal;
mod random_game;
mod review;
mod scoreboard;
#[cfg(unix)]
mod signals;
mod simulate;
mod snapshots;
mod support;
