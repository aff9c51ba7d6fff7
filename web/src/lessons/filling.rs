//! A comparison that the workers fill in, for as long as it is held.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use oddsbox::app::lessons::compare::Comparison;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser;
use crate::work::{Job, SOLVER};

const MILLISECONDS_BETWEEN_DRAWINGS: u32 = 120;

struct Filling {
    comparison: Comparison,
    handed_out: usize,
    solved: usize,
}

/// The comparison that was last `asked` for, and how many of its rows are solved. The others may
/// have the chances of the one before.
#[hook]
pub fn use_filling(asked: Option<&Comparison>) -> Option<(Rc<Comparison>, usize)> {
    let held = use_mut_ref(|| None::<Rc<RefCell<Filling>>>);
    let (timer, redraw) = (use_mut_ref(|| None), use_force_update());
    if let Some(asked) = asked {
        let filling = follow(held.take(), asked.clone());
        held.replace(Some(filling));
    }
    let filled = held.borrow().as_ref().map(|filling| {
        let filling = filling.borrow();
        (Rc::new(filling.comparison.clone()), filling.solved)
    });
    let is_busy = filled
        .as_ref()
        .is_some_and(|(comparison, solved)| *solved < comparison.rows.len());
    timer.replace(
        is_busy.then(|| Timeout::new(MILLISECONDS_BETWEEN_DRAWINGS, move || redraw.force_update())),
    );
    filled
}

/// Goes on with the `old` work if that is what `comparison` needs, and else starts anew.
fn follow(old: Option<Rc<RefCell<Filling>>>, mut comparison: Comparison) -> Rc<RefCell<Filling>> {
    if let Some(old) = old {
        comparison.start_from(&old.borrow().comparison);
        if comparison.is_same_work(&old.borrow().comparison) {
            old.borrow_mut().comparison = comparison;
            return old;
        }
    }
    let filling = Rc::new(RefCell::new(Filling {
        comparison,
        handed_out: 0,
        solved: 0,
    }));
    // One core is left to the page, which draws the lines as they grow.
    for worker in 0..browser::cores().max(2) - 1 {
        let filling = Rc::downgrade(&filling);
        spawn_local(async move { _ = fill(filling, SOLVER + worker).await });
    }
    filling
}

async fn fill(filling: Weak<RefCell<Filling>>, worker: usize) -> Option<()> {
    loop {
        let (place, setup) = {
            let held = filling.upgrade()?;
            let mut held = held.borrow_mut();
            let place = held.handed_out;
            held.handed_out += 1;
            (place, held.comparison.rows.get(place)?.setup)
        };
        let (chances, _) = Job::Chances(setup).run(worker).await;
        let held = filling.upgrade()?;
        let mut held = held.borrow_mut();
        held.comparison.rows[place].chances = chances;
        held.solved += 1;
    }
}
