//! The pieces that every screen is built from.
//!
//! A browser's translation swaps the text nodes that we update, so the page forbids it. Prose that
//! allows it again has its text as its key, and so is built anew when that changes.

pub mod art;
mod chart;
mod controls;
mod table;

pub use chart::Chart;
pub use controls::{
    CopyButton, checked_field, choices, csv_button, dial, field, files_of, games_choice, rule_dial,
    save_button, setting_dial, usual_range,
};
use oddsbox::app::dialogue::{Directions, Message, Tone};
use oddsbox::app::rows::outcome_key;
use oddsbox::games::Outcome;
use oddsbox::wording::printable;
pub use table::Table;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

/// It takes the focus when a screen opens, so that a screen reader starts there.
pub fn heading(title: &str, subtitle: &str) -> Html {
    html! { <div class="heading" translate="yes" key={format!("{title}{subtitle}")}><h1 tabindex="-1">{title}</h1><p>{subtitle}</p></div> }
}

/// Empties the field, so that choosing the same file again is a change too.
pub fn take_files(change: &Event) -> Vec<File> {
    let field: HtmlInputElement = change.target_unchecked_into();
    let files = files_of(field.files());
    field.set_value("");
    files
}

pub fn problem(text: &str) -> Html {
    html! { <p class="note notice" role="alert">{printable(text)}</p> }
}

pub fn message(message: &Message) -> Html {
    let class = match message.tone() {
        Tone::Plain => classes!(),
        Tone::Heading => classes!("strong"),
        Tone::Notice => classes!("note", "notice"),
        Tone::Advice => classes!("note", "advice"),
        Tone::Result(outcome) => classes!("result", outcome_key(outcome)),
    };
    html! { <p {class}>{message.to_string()}</p> }
}

pub fn directions(directions: &Directions) -> Html {
    html! {
        <div class="directions" translate="yes" key={directions.steps.concat()}>
            <h2>{directions.heading}</h2>
            <ol>{for directions.steps.iter().map(|step| html! { <li>{step}</li> })}</ol>
        </div>
    }
}

/// Large figures side by side, each above its label and in its outcome's colour.
pub fn tiles<L: ToString>(tiles: impl IntoIterator<Item = (String, L, Option<Outcome>)>) -> Html {
    let tile = |(figure, label, outcome): (String, L, Option<Outcome>)| {
        html! {
            <div><dt>{label.to_string()}</dt><dd class={outcome.map(outcome_key)}>{figure}</dd></div>
        }
    };
    html! { <dl class="tiles">{for tiles.into_iter().map(tile)}</dl> }
}
