//! The Odds page: the exact odds of whatever its controls say, and a simulation beside them.

mod charts;
mod controls;

use std::thread;
use std::time::Duration;

use eframe::egui::{ProgressBar, Rect, Ui, UiBuilder, vec2};
use oddsbox::app::catalog::{GameKind, Setup};
use oddsbox::app::form::Form;
use oddsbox::app::report::convergence::Convergence;
use oddsbox::app::report::run::{self, Sample};
use oddsbox::app::report::{decimals_for, distribution_heading, outcome_label};
use oddsbox::games::Outcome;
use oddsbox::odds::Odds;
use oddsbox::simulate::Kernel;
use oddsbox::wording::percent;

use super::form::labelled_field;
use super::job::Job;
use super::theme::palette;
use super::widgets::{self, Card};
use crate::system::{fresh_seed, stopwatch};

/// The first million games take no time, so they are slowed down enough to be watched.
const SHORTEST_STEP: Duration = Duration::from_millis(12);

pub struct OddsPage {
    form: Form,
    /// It stays in view until the next is ready.
    solved: Option<Solution>,
    solving: Option<Job<Solution>>,
    run: Option<Run>,
    problem: Option<String>,
}

struct Solution {
    setup: Setup,
    /// Or why there are none.
    odds: Result<Odds, String>,
}

struct Run {
    setup: Setup,
    sample: Option<Sample>,
    job: Option<Job<Sample>>,
}

impl Default for OddsPage {
    fn default() -> Self {
        let form = Form::new(GameKind::ALL[0]);
        Self {
            form,
            solved: None,
            solving: None,
            run: None,
            problem: None,
        }
    }
}

impl OddsPage {
    pub fn show(&mut self, ui: &mut Ui) {
        let mut card = Card::new(ui, "Odds page", vec2(1300.0, 860.0));
        let setup = self.form.setup();
        self.follow(ui, setup.clone().ok());
        let ui = &mut card.ui;
        if let Some(problem) = setup.as_ref().err().or(self.problem.as_ref()) {
            // A child, so that the fields keep their ids and the focus when it comes and goes.
            let mut top = ui.new_child(UiBuilder::new().id_salt("problem"));
            widgets::banner(&mut top, problem);
            ui.add_space(top.min_rect().height() + 6.0);
        }
        let area = ui.available_rect_before_wrap();
        let mut part = |name, rect: Rect, contents: &mut dyn FnMut(&mut Ui)| {
            let mut part = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
            widgets::scrolled(&mut part, rect.height(), contents);
        };
        let (left, right) =
            area.split_left_right_at_x(area.left() + (0.36 * area.width()).min(256.0));
        // The results come first, so that Page Down reaches the chart. Tab reaches every control.
        part("results", right.with_min_x(right.left() + 4.0), &mut |ui| {
            if setup.is_ok() {
                self.results(ui);
            }
        });
        part("controls", left, &mut |ui| {
            controls::setup_fields(ui, &mut self.form);
            ui.separator();
            self.simulation_controls(ui);
        });
        if self.form.setup() != setup {
            ui.request_repaint();
        }
    }

    /// Takes in what the jobs have found, and starts or stops them to match `setup`.
    fn follow(&mut self, ui: &Ui, setup: Option<Setup>) {
        if let Some(solution) = self.solving.as_ref().and_then(Job::take) {
            (self.solved, self.solving) = (Some(solution), None);
        }
        // One solver at a time: what is typed meanwhile is taken up when it is done.
        if let Some(setup) = setup
            && self.solving.is_none()
            && self
                .solved
                .as_ref()
                .is_none_or(|solved| solved.setup != setup)
        {
            self.solving = Some(Job::once(ui.ctx(), move || {
                let odds = setup
                    .odds()
                    .map_err(|error| format!("No chart: {error}. Simulate gives an estimate."));
                Solution { setup, odds }
            }));
        }
        self.run.take_if(|run| Some(run.setup) != setup);
        if let Some(run) = &mut self.run
            && let Some(sample) = run.job.as_ref().and_then(Job::take)
        {
            run.job.take_if(|_| !sample.is_partial());
            run.sample = Some(sample);
            ui.request_repaint();
        }
    }

    fn simulation_controls(&mut self, ui: &mut Ui) {
        labelled_field(ui, Form::GAMES_LABEL, &mut self.form.games);
        let running = self.run.as_mut().filter(|run| run.job.is_some());
        let label = if running.is_some() {
            "Stop"
        } else {
            "Simulate"
        };
        if widgets::wide_button(ui, label, true).clicked() {
            match running {
                Some(run) => run.job = None,
                None => self.problem = self.simulate(ui).err(),
            }
        }
    }

    fn simulate(&mut self, ui: &Ui) -> Result<(), String> {
        let (setup, games) = (self.form.setup()?, self.form.games()?);
        let seed = fresh_seed().map_err(|error| error.to_string())?;
        let job = Job::start(ui.ctx(), move |post| {
            let mut run = run::Run::new(setup, seed, games);
            while run.sample.is_partial() {
                let clock = stopwatch();
                run.step(Kernel::fastest(), clock)
                    .expect("the CPU has its fastest kernel");
                thread::sleep(SHORTEST_STEP.saturating_sub(clock()));
                if post(run.sample.clone()).is_break() {
                    break;
                }
            }
        });
        let (sample, job) = (None, Some(job));
        self.run = Some(Run { setup, sample, job });
        Ok(())
    }

    fn results(&mut self, ui: &mut Ui) {
        if let Some(Run {
            setup,
            sample: Some(sample),
            ..
        }) = &self.run
        {
            let solved = self.solved.as_ref().filter(|solved| solved.setup == *setup);
            let exact = solved.and_then(|solved| solved.odds.as_ref().ok());
            if sampled_results(ui, sample, exact) {
                self.run = None;
            }
            return;
        }
        match &self.solved {
            Some(Solution {
                setup,
                odds: Ok(odds),
            }) => {
                outcome_tiles(ui, |outcome| {
                    (percent(odds.probability(outcome), 1), String::new())
                });
                let is_stale = self.solving.is_some();
                widgets::caption(
                    ui,
                    &if is_stale {
                        "Computing…".into()
                    } else {
                        setup.explanation()
                    },
                );
                let distribution = odds.distribution();
                widgets::caption(ui, &distribution_heading(*setup, distribution));
                charts::histogram(ui, *setup, distribution);
            }
            Some(Solution { odds: Err(why), .. }) if self.solving.is_none() => {
                widgets::banner(ui, why)
            }
            _ => widgets::caption(ui, "Computing…"),
        }
    }
}

/// Returns whether the player wants the exact odds back.
fn sampled_results(ui: &mut Ui, sample: &Sample, exact: Option<&Odds>) -> bool {
    let shown = |chance| percent(chance, decimals_for(sample.games_wanted).min(3));
    outcome_tiles(ui, |outcome| {
        let exact = exact.map(|odds| format!("\nexact {}", shown(odds.probability(outcome))));
        (
            shown(sample.tally.share(outcome)),
            exact.unwrap_or_default(),
        )
    });
    let done = sample.tally.games() as f32 / sample.games_wanted as f32;
    ui.add(ProgressBar::new(done).desired_height(6.0));
    let is_closed = ui.vertical(|ui| {
        let is_closed = widgets::small_button(ui, "Back to the odds").clicked();
        widgets::caption(ui, &format!("{}, seed {}", sample.progress(), sample.seed));
        is_closed
    });
    charts::convergence(ui, &Convergence::new(sample, exact));
    is_closed.inner
}

/// `texts` gives each outcome's figure, and what to add to its label.
fn outcome_tiles(ui: &mut Ui, texts: impl Fn(Outcome) -> (String, String)) {
    let tiles = Outcome::ALL.map(|outcome| {
        let (figure, more) = texts(outcome);
        (
            figure,
            outcome_label(outcome).to_owned() + &more,
            palette(ui).outcome(outcome),
        )
    });
    widgets::tiles(ui, 26.0, &tiles);
}
