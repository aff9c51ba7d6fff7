//! The teacher's screen, for the back of a room.

use std::cell::Cell;
use std::rc::Rc;

use oddsbox::app::live::{Board, Order, TEACHERS_PATH};
use oddsbox::wording::count;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::invitation::Invitation;
use super::steering::NewRound;
use crate::lessons::Pooled;
use crate::line::{UNREACHABLE, ask, nap, wake};
use crate::{storage, widgets};

const MILLISECONDS_BETWEEN_LOOKS: u32 = 200;
const STOPPED: &str = "the class has stopped. `oddsbox class --resume` takes it up, and the phones keep their games until then";

async fn order(order: Order) -> Result<Board, String> {
    let secret = storage::secret().unwrap_or_default();
    ask(TEACHERS_PATH, &order, &secret)
        .await
        .map_err(|why| match &*why {
            UNREACHABLE => STOPPED.into(),
            _ => why,
        })
}

/// The latest board of the `wanted` round, and why there is no newer one.
#[hook]
fn use_board(wanted: Option<usize>) -> (Option<Rc<Board>>, Option<String>) {
    let (board, trouble) = (use_state_eq(|| None), use_state_eq(|| None));
    let (set_board, set_trouble) = (board.setter(), trouble.setter());
    use_effect_with(wanted, move |&wanted| {
        let is_over = Rc::new(Cell::new(false));
        let end = is_over.clone();
        spawn_local(async move {
            while let (seen, false) = (order(Order::Look(wanted)).await, is_over.get()) {
                set_trouble.set(seen.map(|seen| set_board.set(Some(Rc::new(seen)))).err());
                nap(MILLISECONDS_BETWEEN_LOOKS).await;
            }
        });
        move || end.set(true)
    });
    ((*board).clone(), (*trouble).clone())
}

#[component]
pub fn Projector() -> Html {
    let (wanted, is_choosing) = (use_state(|| None), use_state(|| false));
    let refusal = use_state(|| None);
    let (board, trouble) = use_board(*wanted);
    let problem = trouble
        .or_else(|| board.as_ref()?.trouble.clone())
        .or_else(|| (*refusal).clone())
        .map(|why: String| widgets::problem(&sentence(&why)));
    let Some(board) = board else {
        return html! { <>{widgets::heading("The teacher's screen", "")}{problem}</> };
    };

    let set_refusal = refusal.setter();
    let steer = Callback::from(move |given| {
        let set_refusal = set_refusal.clone();
        spawn_local(async move {
            // The next look says that, for just as long as it is true.
            set_refusal.set(order(given).await.err().filter(|why| why != STOPPED));
            wake();
        });
    });
    let (set_wanted, set_choosing, start) = (wanted.setter(), is_choosing.setter(), steer.clone());
    let on_choice = move |rules: Option<_>| {
        set_choosing.set(false);
        if let Some(rules) = rules {
            set_wanted.set(None);
            start.emit(Order::Start(rules));
        }
    };
    let (number, rules, is_hidden) = (
        board.round.number,
        board.round.rules,
        board.results.is_none(),
    );
    let look_at = |label, other: usize| {
        let (wanted, rounds) = (wanted.setter(), board.rounds);
        let onclick = move |_| wanted.set((other < rounds).then_some(other));
        (1..=rounds)
            .contains(&other)
            .then(|| html! { <button class="small" data-once="" {onclick}>{label}</button> })
    };
    let results = board.results.as_ref().filter(|_| board.games > 0);
    let content = match results {
        _ if *is_choosing => html! { <NewRound {rules} {on_choice} /> },
        Some(results) => html! {
            <Pooled key={number} {rules} group={results.group(rules)} trace={results.trace.clone()} />
        },
        None => waiting(&board),
    };
    let choose = is_choosing.setter();
    html! {
        <div class={classes!("projector", (results.is_none() && !*is_choosing).then_some("lobby"))}>
            <div class="bar">
                <h1 tabindex="-1">{format!("Round {number}")}{(number < board.rounds).then_some(" (over)")}<span class="weak">{format!(" {rules}")}</span></h1>
                <div class="tools">
                    {look_at("Earlier round", number - 1)}
                    {look_at("Later round", number + 1)}
                    <button onclick={steer.reform(move |_| Order::Hide(!is_hidden))}>{if is_hidden { "Show results" } else { "Hide results" }}</button>
                    <button onclick={move |_| choose.set(true)}>{"New round"}</button>
                </div>
                <div class="problems wide">{problem}</div>
            </div>
            <Invitation links={board.links.clone()} joined={board.joined} />
            {content}
        </div>
    }
}

fn waiting(board: &Board) -> Html {
    let remark = match board.results {
        Some(_) => "Scan the code, and play. Each game appears here when it ends.",
        None => "The results are hidden. What share of games do we win?",
    };
    html! {
        <section class="card waiting">
            <h2>{board.round.rules.kind().title()}</h2>
            <p class="strong" role="status">{format!("{} played", count(board.games, "game"))}</p>
            <p>{remark}</p>
        </section>
    }
}

/// A reason that stands alone.
fn sentence(why: &str) -> String {
    let mut letters = why.chars();
    let first = letters.next().unwrap_or_default().to_uppercase();
    format!("{first}{}.", letters.as_str())
}
