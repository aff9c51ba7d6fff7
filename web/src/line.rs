//! The line to a live class's server.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

pub const UNREACHABLE: &str = "the teacher's computer cannot be reached";

#[wasm_bindgen(js_namespace = line)]
extern "C" {
    /// Fails with the server's refusal, or with what is no text.
    #[wasm_bindgen(catch)]
    async fn post(path: &str, body: &str, secret: &str) -> Result<JsValue, JsValue>;
    /// Ends early at a [`wake`], and when the device is back.
    pub async fn nap(milliseconds: u32);
    pub fn wake();
}

pub async fn ask<T: DeserializeOwned>(
    path: &str,
    question: &impl Serialize,
    secret: &str,
) -> Result<T, String> {
    let body = serde_json::to_string(question).expect("all keys are strings");
    let answer = post(path, &body, secret).await;
    let answer = answer.map_err(|refusal| refusal.as_string().unwrap_or(UNREACHABLE.into()))?;
    serde_json::from_str(&answer.as_string().unwrap_or_default())
        .map_err(|_| "the class's answer cannot be read. Reload the page".into())
}
