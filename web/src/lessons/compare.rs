//! Strategies side by side, and lines that follow the rules.

use std::rc::Rc;

use oddsbox::app::catalog::{Setting, Strategy};
use oddsbox::app::lessons::compare::Vary;
use oddsbox::app::lessons::compare_form::CompareForm;
use oddsbox::app::report::svg::Figure;
use yew::prelude::*;

use super::edit;
use super::filling::use_filling;
use crate::address;
use crate::widgets::{self, Chart};

#[derive(Properties, PartialEq)]
pub struct CompareProps {
    pub form: CompareForm,
}

#[component]
pub fn CompareScreen(props: &CompareProps) -> Html {
    let form = use_state(|| props.form.clone());
    address::use_address(address::of_compare_form(&form));
    let asked = form.comparison();
    let filled = use_filling(asked.as_ref().ok());
    let is_done = filled
        .as_ref()
        .is_some_and(|(shown, solved)| *solved == shown.rows.len());
    let is_stale = !is_done || asked.is_err();

    let results = filled.as_ref().map(|(shown, solved)| html! {
        <>
            <h2>{shown.title()}</h2>
            <p class="likely" role="status">{if is_done { shown.conclusion() } else { "Computing…".to_owned() }}</p>
            <Chart figure={shown.clone() as Rc<dyn Figure>} description={shown.title()} {is_stale} />
            if !is_done {
                <progress aria-label="Rows solved" max={shown.rows.len().to_string()} value={solved.to_string()} />
            }
        </>
    });
    let reading = filled.as_ref().and_then(|(shown, _)| shown.reading());
    let numbers = filled
        .filter(|_| is_done)
        .map(|(shown, _)| super::numbers("Exact chances", shown.table(false), move || shown.csv()));
    let (game, stale) = (form.rules.game(), is_stale.then_some("stale"));
    let is_fixed = |setting: &&Setting| form.vary.as_ref().is_none_or(|vary| vary.0 != *setting);
    let mut fixed = game.settings().iter().copied().filter(is_fixed);
    let is_a_rule_at_fault = fixed.any(|setting| form.rules.problem(setting).is_some());
    let rule = |setting: &'static Setting| {
        let on_input = edit(&form, move |form, text| form.rules.set_text(setting, text));
        widgets::rule_dial(&form.rules, setting, on_input)
    };
    html! {
        <>
            {super::heading(address::COMPARE, "Which strategy is better?", "And what does a rule change? Drag one, and see.")}
            <div class="card study">
                <section class="controls">
                    {widgets::games_choice(game, edit(&form, CompareForm::choose_game))}
                    {vary_choice(&form)}
                    if let Some((setting, texts)) = &form.vary {
                        {range(&form, setting, texts)}
                        <div class={classes!(stale)}><p class="reading">{reading}</p></div>
                    }
                    <div>{for game.strategies().enumerate().map(|(place, strategy)| tick(&form, place, strategy))}</div>
                    <div>{for game.settings().iter().copied().filter(is_fixed).map(rule)}</div>
                    if let (Err(problem), false) = (&asked, is_a_rule_at_fault) {
                        {widgets::problem(problem)}
                    }
                </section>
                <section class={classes!("results", stale)}>{results}</section>
            </div>
            <div class={classes!(stale)}>{numbers}</div>
        </>
    }
}

fn vary_choice(form: &UseStateHandle<CompareForm>) -> Html {
    let settings = Vary::choices(form.rules.game());
    let labels: Vec<_> = ["Nothing"]
        .into_iter()
        .chain(settings.iter().map(|setting| setting.label))
        .collect();
    let varied = form.vary.as_ref().map(|vary| vary.0);
    let place = settings.iter().position(|setting| Some(*setting) == varied);
    let on_choice = edit(form, move |form, chosen: usize| {
        match chosen.checked_sub(1) {
            Some(place) => form.vary_over(settings[place], widgets::usual_range(settings[place])),
            None => form.stop_varying(),
        }
    });
    widgets::choices(
        "Vary",
        labels,
        place.map_or(0, |place| place + 1),
        on_choice,
    )
}

/// The range's fields, and a slider that moves the mark along it.
fn range(
    form: &UseStateHandle<CompareForm>,
    setting: &'static Setting,
    texts: &[String; 3],
) -> Html {
    let field = |(part, label): (usize, &str)| {
        let on_input = edit(form, move |form, text| {
            if let Some((_, texts)) = &mut form.vary {
                texts[part] = text;
            }
        });
        widgets::field(label, &texts[part], on_input)
    };
    let vary = form.range().ok().flatten();
    let ends = vary.map_or(widgets::usual_range(setting), |vary| vary.from..=vary.to);
    // A strategy's number may have a slider of its own, below its tick.
    let is_rule = form.rules.game().settings().contains(&setting);
    let label = if is_rule {
        setting.label
    } else {
        "Read the line at"
    };
    let on_mark = edit(form, move |form, text| form.rules.set_text(setting, text));
    html! {
        <>
            <div class="range">{for ["From", "To", "Step"].into_iter().enumerate().map(field)}</div>
            {widgets::dial(label, &form.rules.text(setting), ends, on_mark)}
        </>
    }
}

fn tick(form: &UseStateHandle<CompareForm>, place: usize, strategy: Strategy) -> Html {
    let ticked = form.ticked(place);
    let dial = ticked.zip(strategy.number).map(|(text, (setting, _))| {
        let on_input = edit(form, move |form, text| form.set_number(place, text));
        widgets::dial(setting.label, text, widgets::usual_range(setting), on_input)
    });
    let onchange = edit(form, move |form, _: Event| form.toggle(place));
    html! {
        <>
            <label class="check"><input type="checkbox" checked={ticked.is_some()} {onchange} />{strategy.label}</label>
            {dial.unwrap_or_default()}
        </>
    }
}
