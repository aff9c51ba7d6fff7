//! The header, and the screen that the address asks for.

use gloo::events::EventListener;
use gloo::utils::{document, window};
use yew::prelude::*;

use crate::address::{self, Screen};
use crate::lessons::{AdviseScreen, ClassScreen, CompareScreen, FairScreen, lessons_screen};
use crate::live::{self, Projector};
use crate::play::GameScreen;
use crate::screens::{self, HistoryScreen, HomeScreen, OddsScreen, ReplayScreen};
use crate::theme::{Theme, use_theme};
use crate::widgets::art;
use crate::{browser, storage};

#[component]
pub fn App() -> Html {
    let (theme, switch_theme) = use_theme();
    // Each visit gets a screen of its own, even at the same kind of address.
    let visit = use_state(|| (0.0, live::screen()));
    let go = visit.setter();
    use_memo((), |()| {
        EventListener::new(&window(), "hashchange", move |event| {
            go.set((event.time_stamp(), live::screen()))
        })
    });
    let (arrival, screen) = (*visit).clone();
    use_effect_with(arrival, |_| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        browser::focus_default();
    });

    let remark = (*use_memo(arrival, |_| {
        Screen::with_remark(&browser::address()).ok()?.1
    }))
    .clone();
    let is_teacher = storage::secret().is_some() || matches!(screen, Ok(Screen::Teach(_)));
    let news =
        crate::phone::use_phone(live::is_served() && (!is_teacher || screen == Ok(Screen::Live)));
    let is_beside_class =
        live::is_served() && !matches!(screen, Ok(Screen::Live | Screen::Teach(_)));
    let privacy = match live::is_served() {
        true => "The class's games go to the teacher's computer, with no name.",
        false => "Nothing leaves this device.",
    };

    let (title, section, content) = match screen {
        Ok(Screen::Home) => (
            "Three games of chance",
            address::HOME,
            html! { <HomeScreen /> },
        ),
        Ok(Screen::Play(rules, seed)) => (
            rules.kind().title(),
            address::HOME,
            html! { <GameScreen {rules} {seed} /> },
        ),
        Ok(Screen::Odds(form, workers)) => (
            "Odds",
            address::ODDS,
            html! { <OddsScreen {form} {workers} /> },
        ),
        Ok(Screen::Compare(form)) => (
            "Compare",
            address::LESSONS,
            html! { <CompareScreen {form} /> },
        ),
        Ok(Screen::Advise(form)) => (
            "Should I end?",
            address::LESSONS,
            html! { <AdviseScreen {form} /> },
        ),
        Ok(Screen::Class) => ("Our class", address::LESSONS, html! { <ClassScreen /> }),
        Ok(Screen::Fair(counts, seed)) => (
            "Is this die fair?",
            address::LESSONS,
            html! { <FairScreen {counts} {seed} /> },
        ),
        Ok(Screen::Lessons) => ("Lessons", address::LESSONS, lessons_screen()),
        Ok(Screen::Live) => ("Live class", "", live::student_screen(&news)),
        Ok(Screen::Teach(_)) => ("Live class", "", html! { <Projector /> }),
        Ok(Screen::History) => ("History", address::HISTORY, html! { <HistoryScreen /> }),
        Ok(Screen::Replay { id, step }) => (
            "Replay",
            address::HISTORY,
            html! { <ReplayScreen {id} {step} /> },
        ),
        Ok(Screen::Licences) => ("Licences", "", screens::licences()),
        Err(why) => ("Wrong address", "", screens::wrong_address(&why)),
    };
    document().set_title(&format!("{title} · oddsbox"));
    let link = |(href, label): (&'static str, &str)| {
        html! {
            <a {href} aria-current={(href == section).then_some("true")}>{label}</a>
        }
    };
    let sections = [
        (address::HOME, "Games"),
        (address::ODDS, "Odds"),
        (address::LESSONS, "Lessons"),
        (address::HISTORY, "History"),
    ];
    let other_theme = if theme.is_dark {
        "Light theme"
    } else {
        "Dark theme"
    };
    html! {
        <ContextProvider<Theme> context={theme}>
            <header key="header">
                <a class="brand" href={address::HOME}>{art::logo()}<span>{"oddsbox"}</span></a>
                <nav aria-label="Sections">{for sections.map(link)}</nav>
                <button class="icon" aria-label={other_theme} title={other_theme} onclick={switch_theme}>{art::half_moon()}</button>
            </header>
            <main key={arrival.to_string()}>
                {is_beside_class.then(|| live::way_back(is_teacher))}
                <div class="problems">{remark.as_deref().map(crate::widgets::problem)}</div>
                {content}
            </main>
            <footer key="footer">
                <span>{privacy}</span>
                <a href={address::LICENCES}>{"Licences"}</a>
            </footer>
        </ContextProvider<Theme>>
    }
}
