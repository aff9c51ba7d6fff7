//! A simulation that the workers play, for as long as it is held.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use oddsbox::app::catalog::Setup;
use oddsbox::app::report::run::{Run, Sample};
use yew::Callback;
use yew::platform::spawn_local;

use crate::browser;
use crate::work::{Job, SOLVER};

/// Each report is drawn, and that takes time from the workers.
const SECONDS_BETWEEN_REPORTS: f64 = 0.4;

pub struct Simulation {
    run: Run,
    started: f64,
    reported: f64,
    /// Gets the sample so far, and the seconds that it took.
    report: Callback<(Sample, f64)>,
}

impl Simulation {
    pub fn start(
        setup: Setup,
        seed: i64,
        games: u64,
        workers: usize,
        report: Callback<(Sample, f64)>,
    ) -> Rc<RefCell<Self>> {
        let (run, started) = (Run::new(setup, seed, games), browser::seconds());
        let simulation = Rc::new(RefCell::new(Self {
            run,
            started,
            reported: started,
            report,
        }));
        // Two batches for each worker, so that it has the next at hand when it hands one in.
        for lane in 0..2 * workers {
            spawn_local(feed(
                Rc::downgrade(&simulation),
                SOLVER + 1 + lane % workers,
            ));
        }
        simulation
    }
}

async fn feed(simulation: Weak<RefCell<Simulation>>, worker: usize) {
    while let Some(batch) = simulation
        .upgrade()
        .and_then(|held| held.borrow_mut().run.next_batch())
    {
        let (counts, took) = Job::Play(batch).run(worker).await;
        let Some(held) = simulation.upgrade() else {
            return;
        };
        let (mut held, now) = (held.borrow_mut(), browser::seconds());
        held.run.add(batch, counts, took);
        let sample = &held.run.sample;
        if !sample.is_partial()
            || sample.tally.games() > 0 && now - held.reported > SECONDS_BETWEEN_REPORTS
        {
            held.report.emit((sample.clone(), now - held.started));
            held.reported = now;
        }
    }
}
