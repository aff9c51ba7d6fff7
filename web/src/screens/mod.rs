//! The screens other than a game's.

mod history;
mod home;
mod odds;
mod replay;

use gloo::utils::document;
pub use history::HistoryScreen;
pub use home::HomeScreen;
pub use odds::OddsScreen;
pub use replay::ReplayScreen;
use yew::prelude::*;

use crate::{address, widgets};

pub fn wrong_address(why: &str) -> Html {
    html! {
        <>
            {widgets::heading("This address does not work", "Check the link that you were given.")}
            <section class="card">
                {widgets::problem(why)}
                <div class="tools"><a class="button primary" href={address::HOME}>{"Go to the games"}</a></div>
            </section>
        </>
    }
}

pub fn licences() -> Html {
    let notices = document()
        .get_element_by_id("licences")
        .and_then(|element| element.text_content());
    html! {
        <>
            {widgets::heading("Licences", "oddsbox is free software, and is built on these libraries.")}
            <pre class="card">{notices}</pre>
        </>
    }
}
