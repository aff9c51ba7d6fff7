//! The browser's services. `assets/browser.js` has those that are declared here.

use gloo::utils::window;
use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use js_sys::{Date, Math};
use oddsbox::wording::{grouped, plain_line_ends};
use wasm_bindgen::prelude::*;
use web_sys::File;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// Gives the job's result and the milliseconds that it took.
    pub async fn work(job: &str, worker: usize) -> JsValue;
    pub fn save(name: &str, text: &str);
    #[wasm_bindgen(js_name = savePng)]
    pub fn save_png(name: &str, svg: &str);
    #[wasm_bindgen(catch)]
    pub async fn copy(text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = readText)]
    async fn read(file: &File) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = focusDefault)]
    pub fn focus_default();
    /// Scrolls a large grid to the numbers that can still be right.
    #[wasm_bindgen(js_name = showPossible)]
    pub fn show_possible();
    pub fn fail(title: &str, advice: &str, detail: &str);
}

/// About twenty thousand games, which is all that a browser stores.
const MOST_MEGABYTES: u32 = 10;

pub async fn read_text(file: &File) -> Result<String, String> {
    let name = file.name();
    if file.size() > f64::from(MOST_MEGABYTES) * 1e6 {
        let most = grouped(MOST_MEGABYTES);
        return Err(format!(
            "{name} is larger than {most} MB. Use a part of it here, or the oddsbox program."
        ));
    }
    let text = read(file).await.ok().and_then(|text| text.as_string());
    let text = text.ok_or_else(|| format!("{name} cannot be read. Choose it again."))?;
    Ok(plain_line_ends(&text))
}

pub fn fresh_seed() -> i64 {
    let half = || (Math::random() * 2_f64.powi(32)) as i64;
    half() << 32 | half()
}

pub fn seconds() -> f64 {
    Date::now() / 1000.0
}

pub fn now() -> Timestamp {
    Timestamp::from_millisecond(Date::now() as i64).unwrap_or_default()
}

/// The local zone as it was at `time`.
pub fn zone_at(time: Timestamp) -> TimeZone {
    let minutes_behind = Date::new(&(time.as_millisecond() as f64).into()).get_timezone_offset();
    TimeZone::fixed(Offset::from_seconds(-60 * minutes_behind as i32).unwrap_or(Offset::UTC))
}

/// Unlike any other that the page saves.
pub fn file_name(subject: &str, ending: &str) -> String {
    let (subject, time) = (subject.to_lowercase(), zone_at(now()).to_datetime(now()));
    let words = subject
        .split(|sign: char| !sign.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    format!(
        "oddsbox-{}-{}-{:02}{:02}{:02}.{ending}",
        Vec::from_iter(words.take(6)).join("-"),
        time.date(),
        time.hour(),
        time.minute(),
        time.second()
    )
}

pub fn cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).max(1)
}

pub fn address() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go_to(address: &str) {
    let _ = window().location().set_hash(address);
}

/// Changes the address of this screen, without a step for Back.
pub fn rename(address: &str) {
    let _ = gloo::utils::history().replace_state_with_url(&JsValue::NULL, "", Some(&link(address)));
}

/// A page that is a file has a path as its address, which is private and of no use as a link.
pub fn is_on_a_site() -> bool {
    let protocol = window().location().protocol();
    matches!(protocol.as_deref(), Ok("http:" | "https:"))
}

pub fn link(address: &str) -> String {
    let page = window().location().href().unwrap_or_default();
    page.split('#').next().unwrap_or_default().to_owned() + address
}
