//! A class's pasted results, over the exact odds.

use std::rc::Rc;

use oddsbox::app::catalog::Rules;
use oddsbox::app::lessons::pool::{self, NO_GAME, Pool};
use oddsbox::app::report::svg::Figure;
use oddsbox::app::report::{Group, data, outcome_label};
use oddsbox::games::Outcome;
use oddsbox::wording::{grouped, percent};
use web_sys::{File, HtmlInputElement, HtmlTextAreaElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::widgets::{self, Chart};
use crate::work::{Job, Solution, use_work};
use crate::{address, browser};

#[component]
pub fn ClassScreen() -> Html {
    // Each file's name, and its text or why there is none.
    let (files, redraw) = (
        use_mut_ref(Vec::<(String, Result<String, String>)>::new),
        use_force_update(),
    );
    let pasted = use_state(String::new);
    let pooled = use_memo(((*pasted).clone(), files.borrow().len()), |(pasted, _)| {
        let (mut pool, mut problems) = (Pool::default(), Vec::new());
        let text = ("The pasted text".to_owned(), Ok(pasted.clone()));
        for (name, text) in files
            .borrow()
            .iter()
            .chain([&text].into_iter().filter(|_| !pasted.trim().is_empty()))
        {
            match text {
                Ok(text) => problems
                    .extend((!pool.read(text.lines())).then(|| format!("{name} {NO_GAME}."))),
                Err(why) => problems.push(why.clone()),
            }
        }
        problems.extend(pool.warnings());
        (pool.groups(), problems)
    });
    let add = Callback::from(move |chosen: Vec<File>| {
        let (files, redraw) = (files.clone(), redraw.clone());
        spawn_local(async move {
            for file in chosen {
                let text = browser::read_text(&file).await;
                files.borrow_mut().push((file.name(), text));
            }
            redraw.force_update();
        });
    });
    let onchange = add.reform(|event: Event| {
        widgets::files_of(event.target_unchecked_into::<HtmlInputElement>().files())
    });
    let ondrop = add.reform(|event: DragEvent| {
        let files = widgets::files_of(event.data_transfer().and_then(|dropped| dropped.files()));
        files.iter().take(1).for_each(|_| event.prevent_default());
        files
    });
    let value = (*pasted).clone();
    let oninput = move |event: InputEvent| {
        pasted.set(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    };
    let (groups, problems) = &*pooled;
    html! {
        <>
            {super::heading(address::CLASS, "Did our class match the odds?", "Everyone plays, presses “Copy my results”, and pastes into your chat or form.")}
            <div class="study" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
                <section class="card controls">
                    <label class="field"><span>{"Paste the whole chat here, or drop files"}</span><textarea rows="9" spellcheck="false" {value} {oninput} /></label>
                    <label class="button small">{"Add files"}<input class="unseen" type="file" multiple=true {onchange} /></label>
                    // A list of its own: a change in its length must not rebuild the field.
                    <div class="stack" hidden={problems.is_empty()}>{for problems.iter().map(|problem| widgets::problem(problem))}</div>
                </section>
                <div class="stack">
                    {for groups.iter().cloned().map(|(rules, group)| html! { <Pooled key={rules.arguments()} {rules} {group} /> })}
                    if groups.is_empty() {
                        <section key="empty" class="card"><p class="weak">{"The games appear here as you paste. Each counts once, however often it comes."}</p></section>
                    }
                </div>
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct PooledProps {
    rules: Rules,
    group: Group,
}

#[component]
fn Pooled(PooledProps { rules, group }: &PooledProps) -> Html {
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
    let report = Rc::new(pool::report(*rules, group.clone(), exact));
    let saved = report.clone();
    html! {
        <section class="card">
            <h2>{report.title()}<span class="weak">{format!(" {rules}")}</span></h2>
            {tiles}
            <p role="status">{report.remarks().join(" ")}</p>
            <Chart figure={report.clone() as Rc<dyn Figure>} description={report.heading_of_distribution()} />
            <div class="tools">{widgets::save_button("Save CSV", "oddsbox-class.csv".to_owned(), move || data::csv(&saved))}</div>
        </section>
    }
}
