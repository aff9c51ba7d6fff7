//! A class's games of one set of rules, over the exact odds.

use std::rc::Rc;

use oddsbox::app::catalog::Rules;
use oddsbox::app::lessons::pool;
use oddsbox::app::live::Shares;
use oddsbox::app::report::svg::Figure;
use oddsbox::app::report::{Group, data, outcome_label};
use oddsbox::games::Outcome;
use oddsbox::wording::{grouped, percent};
use yew::prelude::*;

use crate::widgets::{self, Chart};
use crate::work::{Job, Solution, use_work};

#[derive(Properties, PartialEq)]
pub struct PooledProps {
    pub rules: Rules,
    pub group: Group,
    /// Only a live class knows the order of its games, and is on a projector.
    #[prop_or_default]
    pub trace: Option<Vec<(u64, u64)>>,
}

#[component]
pub fn Pooled(
    PooledProps {
        rules,
        group,
        trace,
    }: &PooledProps,
) -> Html {
    let setup = rules.with_best_play();
    let solved = use_work::<_, Solution>(setup.is_quick().then_some(setup), Job::Solve);
    if setup.is_quick() && solved.is_none() {
        return html! { <section class="card"><p>{"Computing…"}</p></section> };
    }
    let exact = solved.and_then(|solved| Some(solved.1.as_ref().ok()?.odds(setup)));
    let tile = |outcome| {
        let expected = exact
            .as_ref()
            .map(|odds| format!("\nexact {}", percent(odds.probability(outcome), 1)));
        let label = format!(
            "{}: {}{}",
            outcome_label(outcome),
            grouped(group.tally.count(outcome)),
            expected.unwrap_or_default()
        );
        (percent(group.tally.share(outcome), 1), label, Some(outcome))
    };
    let tiles = widgets::tiles(Outcome::ALL.map(tile));
    let is_projected = trace.is_some();
    let shares = trace.as_ref().map(|trace| {
        let figure: Rc<dyn Figure> = Rc::new(Shares::new(*rules, group, trace, exact.as_ref()));
        html! { <Chart description={figure.title()} {figure} {is_projected} /> }
    });
    let report = Rc::new(pool::report(*rules, group.clone(), exact));
    let saved = report.clone();
    html! {
        <section class="card pooled">
            <h2>{report.title()}<span class="weak">{format!(" {rules}")}</span></h2>
            {tiles}
            <p role="status">{report.remarks().join(" ")}</p>
            <div class={is_projected.then_some("halves")}>
                <Chart figure={report.clone() as Rc<dyn Figure>} description={report.heading_of_distribution()} {is_projected} />
                {shares}
            </div>
            <div class="tools">{widgets::csv_button(saved.title(), move || data::csv(&saved))}</div>
        </section>
    }
}
