//! Is this die fair? A real die's tally, or a mystery die.

use std::rc::Rc;

use oddsbox::app::lessons::fair::{Fairness, Mystery, SIDES, rolls};
use oddsbox::app::numbers;
use oddsbox::app::report::svg::Figure;
use oddsbox::wording::grouped;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::edit;
use crate::widgets::{self, Chart};
use crate::{address, browser};

/// A larger die is only pasted.
const MOST_BUTTONS: usize = 20;

#[derive(Properties, PartialEq)]
pub struct FairProps {
    pub counts: Vec<u64>,
    /// Of a mystery die.
    pub seed: Option<i64>,
}

#[derive(Clone)]
struct Tally {
    sides: String,
    /// Those of the address, with the taps.
    counts: Vec<u64>,
    taps: Vec<usize>,
    pasted: String,
}

impl Tally {
    fn all(&self) -> Result<Vec<u64>, String> {
        let sides =
            numbers::in_range(&self.sides, SIDES).map_err(|fix| format!("Sides: {fix}"))? as usize;
        let mut all = rolls::count(&self.pasted, sides)?;
        if self.counts.iter().skip(sides).any(|&count| count > 0) {
            return Err(
                "The tally has a face that this die lacks. Give it more sides, or start again"
                    .into(),
            );
        }
        all.iter_mut()
            .zip(&self.counts)
            .for_each(|(sum, count)| *sum += count);
        Ok(all)
    }
}

#[derive(Clone)]
struct Puzzle {
    seed: i64,
    die: Mystery,
    truth: Option<String>,
}

fn puzzle(seed: i64) -> Puzzle {
    Puzzle {
        seed,
        die: Mystery::deal(seed),
        truth: None,
    }
}

#[component]
pub fn FairScreen(FairProps { counts, seed }: &FairProps) -> Html {
    let tally = use_state(|| Tally {
        sides: counts.len().to_string(),
        counts: counts.clone(),
        taps: Vec::new(),
        pasted: String::new(),
    });
    let mystery = use_state(|| seed.map(puzzle));
    let counts = mystery
        .as_ref()
        .map_or_else(|| tally.all(), |it| Ok(it.die.counts.clone()));
    address::use_address(
        counts
            .as_ref()
            .ok()
            .map(|counts| address::fair(counts, mystery.as_ref().map(|it| it.seed))),
    );
    let tested = use_memo(counts.clone(), |counts| {
        counts.clone().and_then(Fairness::of).map(Rc::new).ok()
    });
    let on_kind = edit(&mystery, |mystery, kind: usize| {
        *mystery = (kind == 1).then(|| puzzle(browser::fresh_seed()))
    });
    let numbers = tested
        .as_ref()
        .clone()
        .map(|it| super::numbers("Each face", it.table(), move || it.csv()));
    html! {
        <>
            {super::heading(address::FAIR, "Is this die fair?", "The p-value says how often a fair die would look at least this uneven.")}
            <div class="card study">
                <section class="controls">
                    {widgets::choices("Die", ["A real die", "Mystery die"], usize::from(mystery.is_some()), on_kind)}
                    {mystery.as_ref().map_or_else(|| tallying(&tally, &counts), |it| rolling(&mystery, it))}
                </section>
                <section class="results fair">
                    if let Some(tested) = &*tested {
                        <h2>{tested.title()}</h2>
                        <Chart figure={tested.clone() as Rc<dyn Figure>} description={tested.title()} />
                        <p class="likely" role="status"><b>{tested.figures()}{". "}</b>{tested.meaning()}</p>
                        <p class="weak">{tested.footnote()}</p>
                    } else {
                        <p class="weak">{"The bars and the p-value appear with the first roll."}</p>
                    }
                </section>
            </div>
            {numbers}
        </>
    }
}

fn tallying(tally: &UseStateHandle<Tally>, counts: &Result<Vec<u64>, String>) -> Html {
    let button = |(place, count): (usize, &u64)| {
        let onclick = edit(tally, move |tally, _| {
            tally.counts.resize(tally.counts.len().max(place + 1), 0);
            tally.counts[place] += 1;
            tally.taps.push(place);
        });
        html! { <button {onclick}><span class="unseen">{"Add a "}</span>{place + 1}{" "}<small>{format!("×{}", grouped(*count))}</small></button> }
    };
    let faces = counts
        .as_deref()
        .ok()
        .filter(|counts| counts.len() <= MOST_BUTTONS)
        .unwrap_or_default();
    let undo = edit(tally, |tally, _| {
        tally
            .taps
            .pop()
            .into_iter()
            .for_each(|place| tally.counts[place] -= 1)
    });
    let clear = edit(tally, |tally, _| {
        (tally.counts, tally.taps, tally.pasted) = Default::default()
    });
    let oninput = edit(tally, |tally, event: InputEvent| {
        tally.pasted = event.target_unchecked_into::<HtmlTextAreaElement>().value()
    });
    html! {
        <>
            <div class="faces">{for faces.iter().enumerate().map(button)}</div>
            <div class="tools">
                <button class="small" disabled={tally.taps.is_empty()} onclick={undo}>{"Undo a tap"}</button>
                <button class="small" onclick={clear}>{"Start again"}</button>
            </div>
            {widgets::field("Sides", &tally.sides, edit(tally, |tally, sides| tally.sides = sides))}
            <label class="field"><span>{"Or paste rolls"}</span><textarea rows="3" value={tally.pasted.clone()} {oninput} /></label>
            if let Err(why) = counts { {widgets::problem(why)} }
        </>
    }
}

fn rolling(state: &UseStateHandle<Option<Puzzle>>, shown: &Puzzle) -> Html {
    let roll = |times: u32| {
        let onclick = edit(state, move |state, _| {
            state.iter_mut().for_each(|it| it.die.roll(times))
        });
        html! { <button {onclick}>{format!("Roll {times}")}</button> }
    };
    let call = |(label, is_loaded): (&str, bool)| {
        let onclick = edit(state, move |state, _| {
            state
                .iter_mut()
                .for_each(|it| it.truth = Some(it.die.truth(is_loaded)))
        });
        html! { <button data-once="" {onclick}>{label}</button> }
    };
    html! {
        <>
            <div class="faces">{for [1, 10, 100].map(roll)}</div>
            if let Some(truth) = &shown.truth {
                <p class="note advice" role="status">{truth}</p>
                <button class="primary" onclick={edit(state, |state, _| *state = Some(puzzle(browser::fresh_seed())))}>{"Another die"}</button>
            } else {
                <p>{"It is either fair or loaded. Roll until you dare to call it."}</p>
                <div class="row">{for [("Call it fair", false), ("Call it loaded", true)].map(call)}</div>
            }
        </>
    }
}
