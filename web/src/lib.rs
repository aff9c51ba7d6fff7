//! oddsbox in a browser: HTML views over the shared core, its storage, and its workers.

mod address;
mod app;
mod browser;
mod lessons;
mod line;
mod live;
mod phone;
mod play;
mod screens;
mod simulation;
mod storage;
mod theme;
mod widgets;
mod work;

use gloo::utils::document;
use wasm_bindgen::prelude::*;

/// Takes over the page. A worker never calls this.
#[wasm_bindgen]
pub fn start() {
    let root = document()
        .get_element_by_id("app")
        .expect("the shell has it");
    root.set_inner_html("");
    theme::install();
    // Yew leaves a hook that is set through it in place.
    yew::set_custom_panic_hook(Box::new(|panic| {
        let advice = "That is a fault in oddsbox. Your finished games are safe.";
        browser::fail("Something went wrong", advice, &panic.to_string());
    }));
    yew::Renderer::<app::App>::with_root(root).render();
}
