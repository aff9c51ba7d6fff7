//! The exact odds of whatever the controls say, and a simulation beside them.

use std::rc::Rc;

use oddsbox::app::catalog::{Setup, seed_flag};
use oddsbox::app::form::Form;
use oddsbox::app::report::run::{Sample, rate};
use oddsbox::app::report::svg::Figure;
use oddsbox::app::report::{
    Findings, Report, data, decimals_for, distribution_heading, measure_label, outcome_label,
};
use oddsbox::games::Outcome;
use oddsbox::odds::Odds;
use oddsbox::wording::{grouped, percent};
use yew::prelude::*;

use crate::simulation::Simulation;
use crate::widgets::{self, Chart, Table};
use crate::work::{Job, Solution, use_work};
use crate::{address, browser};

const LONGEST_FRACTION: usize = 200;

#[derive(Properties, PartialEq)]
pub struct OddsProps {
    pub form: Form,
    pub workers: Option<usize>,
}

#[component]
pub fn OddsScreen(props: &OddsProps) -> Html {
    let form = use_state(|| props.form.clone());
    let setup = form.setup();
    let solved = use_work::<_, Solution>(setup.clone().ok(), Job::Solve);
    let seed = form
        .seed()
        .ok()
        .flatten()
        .map(|seed| ("seed", seed_flag(seed).1.to_string()));
    let games = form
        .games()
        .ok()
        .filter(|_| form.games != Form::new(form.game()).games);
    let more = seed
        .into_iter()
        .chain(games.map(|games| ("games", games.to_string())));
    address::use_address(setup.clone().ok().map(|setup| address::odds(setup, more)));

    let (for_game, for_strategy) = (form.clone(), form.clone());
    let on_game = move |game| for_game.set(for_game.with(|form| form.choose_game(game)));
    let on_strategy =
        move |place| for_strategy.set(for_strategy.with(|form| form.strategy = place));
    let strategies: Vec<_> = form
        .game()
        .strategies()
        .map(|strategy| strategy.label)
        .collect();
    let exact = solved.as_deref().filter(|(solved, _)| Ok(*solved) == setup);
    let exact = exact.and_then(|(setup, solution)| Some(solution.as_ref().ok()?.odds(*setup)));
    html! {
        <>
            {widgets::heading("Odds", "Computed exactly. Change a rule, and they follow.")}
            <div class="study">
                <section class="card controls">
                    {widgets::games_choice(form.game(), on_game.into())}
                    <div>{for form.game().settings().iter().map(|setting| widgets::setting_dial(&form, setting))}</div>
                    if !strategies.is_empty() {
                        {widgets::choices("Strategy", strategies, form.strategy, on_strategy.into())}
                    }
                    {form.strategy_setting().map(|setting| widgets::setting_dial(&form, setting))}
                    {setup.as_ref().err().map(|problem| widgets::problem(problem))}
                </section>
                <div class="stack">
                    <section class={classes!("card", exact.is_none().then_some("stale"))}>
                        <h2>{"Exact odds"}</h2>
                        {solved.as_deref().map_or_else(|| html! { <p>{"Computing…"}</p> }, |(setup, solution)| exact_odds(*setup, solution))}
                    </section>
                    if let Ok(setup) = setup {
                        <Simulator {setup} {exact} {form} workers={props.workers} />
                    }
                </div>
            </div>
        </>
    }
}

fn exact_odds(setup: Setup, solution: &Solution) -> Html {
    let parcel = match solution {
        Ok(parcel) => parcel,
        Err(why) => {
            return widgets::problem(&format!("No chart: {why}. Simulate gives an estimate."));
        }
    };
    let odds = parcel.odds(setup);
    let tile = |outcome| {
        (
            percent(odds.probability(outcome), 1),
            outcome_label(outcome),
            Some(outcome),
        )
    };
    let tiles = widgets::tiles(Outcome::ALL.map(tile));
    let description = distribution_heading(setup, odds.distribution());
    let fraction = parcel.fractions[Outcome::Player as usize]
        .as_ref()
        .filter(|text| text.len() <= LONGEST_FRACTION);
    let report = Rc::new(Report {
        setup,
        findings: Findings::Exact {
            odds,
            contrast: None,
            mark: None,
        },
    });
    html! {
        <>
            <div role="status">{tiles}</div>
            <p class="weak">{format!("{} {description}.", setup.explanation())}</p>
            <Chart figure={report.clone() as Rc<dyn Figure>} {description} />
            <details>
                <summary>{"All the numbers"}</summary>
                {fraction.map(|fraction| html! { <p class="weak">{format!("Your chance to win is exactly {fraction}.")}</p> })}
                {values(report)}
            </details>
        </>
    }
}

fn values(report: Rc<Report>) -> Html {
    let (entries, chance) = (
        report.distribution().entries().to_vec(),
        report.chance_label(),
    );
    let headings = [measure_label(report.setup), chance, "At least"]
        .map(String::from)
        .to_vec();
    let length = entries.len();
    let row = move |index: usize| {
        let entry = entries[index];
        let shown = |chance| percent(chance, 2);
        (
            vec![
                entry.value.to_string(),
                shown(entry.probability),
                shown(entry.at_least),
            ],
            None,
        )
    };
    html! { <Table caption="Distribution" {headings} {length} {row} csv={Callback::from(move |()| data::csv(&report))} /> }
}

#[derive(Properties, PartialEq)]
struct SimulatorProps {
    setup: Setup,
    exact: Option<Odds>,
    form: UseStateHandle<Form>,
    workers: Option<usize>,
}

#[component]
fn Simulator(
    SimulatorProps {
        setup,
        exact,
        form,
        workers,
    }: &SimulatorProps,
) -> Html {
    let (running, redraw) = (use_mut_ref(|| None), use_force_update());
    let (latest, problem) = (
        use_state(|| None::<(Setup, Sample, f64)>),
        use_state(|| None),
    );
    let to_stop = running.clone();
    use_effect_with(*setup, |_| move || drop(to_stop.take()));
    let shown = latest.as_ref().filter(|(played, ..)| played == setup);
    let is_running =
        running.borrow().is_some() && shown.is_none_or(|(_, sample, _)| sample.is_partial());

    let (setup, workers) = (*setup, workers.unwrap_or(usize::MAX).min(browser::cores()));
    let (asked, set_latest, set_problem) = (
        form.games().and_then(|games| Ok((games, form.seed()?))),
        latest.setter(),
        problem.setter(),
    );
    let onclick = move |_| {
        running.take();
        if !is_running {
            set_problem.set(asked.clone().err());
            set_latest.set(None);
            let set_latest = set_latest.clone();
            let report = Callback::from(move |(sample, seconds)| {
                set_latest.set(Some((setup, sample, seconds)))
            });
            running.replace(asked.clone().ok().map(|(games, seed)| {
                let seed = seed.map_or_else(browser::fresh_seed, |seed| seed_flag(seed).1);
                Simulation::start(setup, seed, games, workers, report)
            }));
        }
        redraw.force_update();
    };
    let (for_games, for_seed) = (form.clone(), form.clone());
    html! {
        <section class="card">
            <h2>{"Simulation"}</h2>
            <div class="row">
                {widgets::field(Form::GAMES_LABEL, &form.games, (move |text| for_games.set(for_games.with(|form| form.games = text))).into())}
                {widgets::field("Seed (optional)", &form.seed, (move |text| for_seed.set(for_seed.with(|form| form.seed = text))).into())}
                <button class="primary" {onclick}>{if is_running { "Stop" } else { "Simulate" }}</button>
            </div>
            {problem.as_deref().map(widgets::problem)}
            <p class="unseen" role="status">{shown.filter(|_| !is_running).map(|(_, sample, _)| summary(sample))}</p>
            {shown.map(|(_, sample, seconds)| sampled(setup, sample, exact.clone(), *seconds))}
        </section>
    }
}

fn summary(sample: &Sample) -> String {
    format!(
        "You won {} of {}.",
        grouped(sample.tally.count(Outcome::Player)),
        oddsbox::wording::count(sample.tally.games(), "game")
    )
}

fn sampled(setup: Setup, sample: &Sample, exact: Option<Odds>, seconds: f64) -> Html {
    let (tally, decimals) = (&sample.tally, decimals_for(sample.games_wanted).min(3));
    let tile = |outcome| {
        let label = format!(
            "{}\n{}",
            outcome_label(outcome),
            grouped(tally.count(outcome))
        );
        (
            percent(tally.share(outcome), decimals),
            label,
            Some(outcome),
        )
    };
    let pace = rate(tally.games() as f64 / seconds.max(0.001));
    let report = Rc::new(Report {
        setup,
        findings: Findings::Sampled {
            sample: sample.clone(),
            exact,
        },
    });
    let figure = report.clone() as Rc<dyn Figure>;
    html! {
        <>
            <progress aria-label="Games played" max={sample.games_wanted.to_string()} value={tally.games().to_string()} />
            {widgets::tiles(Outcome::ALL.map(tile))}
            <p class="weak pace">{format!("{}, seed {}: {pace}", sample.progress(), sample.seed)}</p>
            <Chart {figure} description="your share of wins, settling as the games go on" />
            <details><summary>{"All the numbers"}</summary>{values(report)}</details>
        </>
    }
}
