//! Light and dark: the shared palette as CSS variables, and which of the two is on.

use gloo::events::EventListener;
use gloo::utils::{document, document_element, head, window};
use oddsbox::app::palette::{DARK, LIGHT, Palette};
use yew::prelude::*;

use crate::storage;

#[derive(Clone, Copy, PartialEq)]
pub struct Theme {
    pub is_dark: bool,
}

impl Theme {
    pub fn name(self) -> &'static str {
        if self.is_dark { "dark" } else { "light" }
    }

    pub fn palette(self) -> &'static Palette {
        if self.is_dark { &DARK } else { &LIGHT }
    }
}

pub fn install() {
    let rule = |theme: Theme| {
        format!(
            "[data-theme={0}]{{color-scheme:{0};{1}}}",
            theme.name(),
            theme.palette().css()
        )
    };
    let rules = [false, true]
        .map(|is_dark| rule(Theme { is_dark }))
        .concat();
    if let Ok(style) = document().create_element("style") {
        style.set_text_content(Some(&rules));
        let _ = head().append_child(&style);
    }
}

/// The system's theme until the player chooses one, and the way to choose the other.
#[hook]
pub fn use_theme() -> (Theme, Callback<MouseEvent>) {
    let chosen = use_state(|| storage::theme().map(|name| name == "dark"));
    let redraw = use_force_update();
    let system = use_memo((), |()| {
        let query = window()
            .match_media("(prefers-color-scheme: dark)")
            .ok()??;
        Some((
            EventListener::new(&query, "change", move |_| redraw.force_update()),
            query,
        ))
    });
    let is_system_dark = system
        .as_ref()
        .as_ref()
        .is_some_and(|(_, query)| query.matches());
    let theme = Theme {
        is_dark: chosen.unwrap_or(is_system_dark),
    };
    let _ = document_element().set_attribute("data-theme", theme.name());
    let switch = move |_| {
        let is_dark = !theme.is_dark;
        storage::set_theme(Theme { is_dark }.name());
        chosen.set(Some(is_dark));
    };
    (theme, switch.into())
}
