//! Your games, your record against the odds, and the way in and out for them.

use std::collections::HashMap;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use oddsbox::app::history::stats::{self, Block, Gatherer};
use oddsbox::app::history::{self, NO_GAMES_YET, Reader, Record};
use oddsbox::wording::{count, grouped, printable};
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::storage::{self, History};
use crate::widgets::{self, CopyButton, Table};
use crate::work::{Job, SOLVER, Solution};
use crate::{address, browser};

#[component]
pub fn HistoryScreen() -> Html {
    let history = use_state(|| Rc::new(History::load()));
    let (remarks, is_deleting) = (use_state(Vec::<String>::new), use_state(|| false));
    let set = history.setter();
    let reload = Callback::from(move |()| set.set(Rc::new(History::load())));
    let for_other_tabs = reload.clone();
    use_memo((), |()| {
        EventListener::new(&window(), "storage", move |_| for_other_tabs.emit(()))
    });

    let (imported, set_remarks) = (reload.clone(), remarks.setter());
    let on_files = move |event: Event| {
        let (files, imported, set_remarks) = (
            widgets::take_files(&event),
            imported.clone(),
            set_remarks.clone(),
        );
        spawn_local(async move {
            let mut remarks = Vec::new();
            for file in files {
                remarks.extend(import(&file).await.unwrap_or_else(|why| vec![why]));
            }
            set_remarks.set(remarks);
            imported.emit(());
        });
    };
    let ask = |answer| {
        let set = is_deleting.setter();
        Callback::from(move |_: MouseEvent| set.set(answer))
    };
    let (close, set_remarks) = (ask(false), remarks.setter());
    let delete = move |click| {
        storage::delete_games();
        set_remarks.set(vec!["The history is deleted.".to_owned()]);
        close.emit(click);
        reload.emit(());
    };
    let (stored, exported, coded) = (
        history.games.len() as u64,
        (*history).clone(),
        (*history).clone(),
    );
    let copy_label = match stored {
        1 => "Copy 1 result".to_owned(),
        _ => format!("Copy all {}", count(stored, "result")),
    };
    let unsaved = storage::unsaved_games() as u64;
    html! {
        <>
            {widgets::heading("History", "Your finished games, as this browser keeps them.")}
            <section class="card">
                <div class="tools">
                    <label class="button small">{"Import"}<input class="unseen" type="file" multiple=true onchange={on_files} /></label>
                    if stored > 0 {
                        {widgets::save_button("Export", "history.jsonl", move || exported.games.iter().map(Record::line).collect())}
                        <CopyButton label={copy_label} text={move |()| coded.games.iter().filter_map(Record::code).collect::<Vec<_>>().join("\n")} />
                        <button class="small" aria-expanded={is_deleting.to_string()} onclick={ask(!*is_deleting)}>{"Delete all"}</button>
                    }
                </div>
                if *is_deleting {
                    {widgets::problem(&format!("Delete {} for good? Export keeps a copy.", count(stored, "game")))}
                    <div class="tools"><button onclick={delete}>{"Yes, delete"}</button><button onclick={ask(false)}>{"No"}</button></div>
                }
                <div class="news" role="status">{for remarks.iter().map(|remark| html! { <p class="note advice">{printable(remark)}</p> })}</div>
                if unsaved > 0 {
                    {widgets::problem(&format!("{} could not be saved: {}.", count(unsaved, "game"), storage::NOT_KEPT))}
                }
                if history.unreadable > 0 {
                    {widgets::problem(&format!("This page leaves alone {} that it cannot read.", count(history.unreadable as u64, "stored game")))}
                }
                if stored == 0 {
                    <p>{NO_GAMES_YET}{" "}<a href={address::HOME}>{"Play one"}</a>{", or import the program's history.jsonl."}</p>
                }
            </section>
            if stored > 0 {
                <div class="halves">
                    <Statistics history={(*history).clone()} />
                    <section class="card list">{games(&history)}</section>
                </div>
            }
        </>
    }
}

/// What there is to say about it.
async fn import(file: &File) -> Result<Vec<String>, String> {
    let (text, name) = (browser::read_text(file).await?, file.name());
    let (mut reader, mut games) = (Reader::new(name.clone()), Vec::new());
    text.lines()
        .for_each(|line| reader.read(line, |game| games.push(game)));
    let mut warnings = reader.warnings();
    if games.is_empty() {
        warnings.truncate(1);
        warnings.insert(
            0,
            format!("{name} has no game in it. Choose a history.jsonl that oddsbox wrote."),
        );
        return Ok(warnings);
    }
    let missing = history::missing(&History::load().games, &games);
    let saved = missing.iter().filter(|game| storage::add(game)).count();
    let mut summary = format!(
        "Added {} from {name}; {} were here already.",
        count(saved as u64, "game"),
        grouped((games.len() - missing.len()) as u64)
    );
    if saved < missing.len() {
        let unsaved = grouped((missing.len() - saved) as u64);
        summary += &format!(" {unsaved} more did not fit, so keep the file.");
    }
    warnings.insert(0, summary);
    Ok(warnings)
}

fn games(history: &Rc<History>) -> Html {
    let (length, listed, saved) = (history.games.len(), history.clone(), history.clone());
    let row = move |newest_first: usize| {
        let game = &listed.games[length - 1 - newest_first];
        let title = format!("{}. {}", game.id, game.rules.kind().title());
        (
            vec![
                title,
                game.local_time(&browser::zone_at(game.time)),
                game.result(),
            ],
            Some(game.outcome),
        )
    };
    let csv = Callback::from(move |()| history::csv(&saved.games, browser::zone_at));
    let link =
        Callback::from(move |newest_first: usize| address::replay((length - newest_first) as u64));
    let headings = ["Replay", "Time", "Result"].map(String::from).to_vec();
    html! { <Table caption="Games" {headings} {length} {row} {csv} {link} /> }
}

#[derive(Properties, PartialEq)]
struct StatisticsProps {
    history: Rc<History>,
}

#[component]
fn Statistics(StatisticsProps { history }: &StatisticsProps) -> Html {
    let known = use_state(HashMap::new);
    let set_known = known.setter();
    use_effect_with(history.clone(), |history| {
        let mut odds: HashMap<_, _> = history
            .games
            .iter()
            .map(|game| (game.rules, None))
            .collect();
        spawn_local(async move {
            for (rules, odds) in odds
                .iter_mut()
                .filter(|(rules, _)| rules.with_best_play().is_quick())
            {
                let (solution, _): (Solution, _) =
                    Job::Solve(rules.with_best_play()).run(SOLVER).await;
                *odds = solution
                    .ok()
                    .map(|parcel| parcel.odds(rules.with_best_play()));
            }
            set_known.set(odds);
        });
    });
    let mut gatherer = Gatherer::default();
    history.games.iter().for_each(|game| gatherer.add(game));
    let blocks = gatherer.finish(|setup| known.get(&setup.rules()).cloned().flatten());
    let section = |block: &Block| {
        html! {
            <div class="block">
                <h3>{block.rules().kind().title()}<span class="weak">{format!(" {}", block.rules())}</span></h3>
                if let Some(stats) = block.unaided() {
                    {widgets::tiles(stats.figures())}
                    <p class="weak">{format!("{}\n{}", stats.streaks(), stats.best())}</p>
                }
                {block.aided().map(|line| html! { <p class="weak">{line}</p> })}
            </div>
        }
    };
    let sections: Html = blocks.iter().map(section).collect();
    html! {
        <section class="card">
            <h2>{"Your record against the odds"}</h2>
            {sections}
            <div class="tools">{widgets::csv_button("stats".to_owned(), move || stats::csv(&blocks))}</div>
        </section>
    }
}
