//! A live class: the page as `oddsbox class` serves it, to the phones and to the projector.

mod invitation;
mod projector;
mod steering;

use gloo::utils::document;
use oddsbox::app::live::MAY_CALL_HOME;
pub use projector::Projector;
use yew::prelude::*;

use crate::address::{LIVE, Screen, TEACH};
use crate::phone::News;
use crate::play::GameScreen;
use crate::{browser, storage, widgets};

/// Whether a class's server has allowed this page to call it.
pub fn is_served() -> bool {
    let policy = document().query_selector(&format!("meta[content*=\"{MAY_CALL_HOME}\"]"));
    matches!(policy, Ok(Some(_)))
}

/// As [`Screen::at`] the address bar. It takes the teacher's secret out of that, which a projector shows.
pub fn screen() -> Result<Screen, String> {
    let address = browser::address();
    match Screen::at(&address)? {
        Screen::Live | Screen::Teach(_) if !is_served() => {
            Err("this address belongs to a live class, which `oddsbox class` starts".into())
        }
        Screen::Teach(Some(secret)) => {
            storage::set_secret(secret);
            browser::rename(TEACH);
            Ok(Screen::Teach(None))
        }
        Screen::Home if address.is_empty() && is_served() => Ok(Screen::Live),
        screen => Ok(screen),
    }
}

pub fn student_screen(news: &News) -> Html {
    match news.round {
        Some(round) => {
            html! { <GameScreen rules={round.rules} seed={None} class={news.clone()} /> }
        }
        None => html! {
            <>
                {widgets::heading("Joining the class…", "The game starts by itself.")}
                {for news.trouble.iter().map(|why| widgets::problem(&format!("Still trying: {why}.")))}
            </>
        },
    }
}

/// For every other screen, so that nobody plays there and thinks that it counts.
pub fn way_back(is_teacher: bool) -> Html {
    let (href, label) = match is_teacher {
        true => (TEACH, "Back to the projector"),
        false => (LIVE, "Back to the class's game"),
    };
    html! {
        <p class="note advice way-back">
            <span>{"Games here are not sent to the class."}</span>
            <a class="button small" {href}>{label}</a>
        </p>
    }
}
