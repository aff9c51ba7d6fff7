//! Exact odds for a strategy of your own, checked by a simulation.
//!
//! Run it with `cargo run --example own_strategy`.

use oddsbox::games::Outcome;
use oddsbox::games::random::{Move, Position, Rules, Strategy};
use oddsbox::odds::{self, TooLarge};
use oddsbox::simulate::Simulation;

/// Plays three turns, and after that ends the game when a fifth ahead.
fn patient(position: Position) -> Move {
    if position.turn > 3 && 5 * position.player > 6 * position.computer {
        Move::End
    } else {
        Move::KeepPlaying
    }
}

fn main() -> Result<(), TooLarge> {
    let rules = Rules::default();
    let own = odds::random_with(rules, patient)?;
    let best = odds::random(rules, Strategy::Best)?;
    let mut simulation = Simulation::random_with(rules, patient, 42);
    let tally = simulation.play(1_000_000);

    let show = |what, chance: f64| println!("{what:<20}{:.2}% wins", 100.0 * chance);
    show("patient, exact", own.probability(Outcome::Player));
    show("patient, simulated", tally.share(Outcome::Player));
    show("best, exact", best.probability(Outcome::Player));
    Ok(())
}
