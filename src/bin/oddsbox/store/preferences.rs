//! `window.json`: how the player likes the window. Losing it costs nothing, so no failure is told.

use std::fs;

use oddsbox::app::rows;
use serde::{Deserialize, Serialize};

use super::Store;

const FILE: &str = "window.json";

/// Format version 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    version: u32,
    /// None follows the system.
    pub dark: Option<bool>,
    pub zoom: f32,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            version: 1,
            dark: None,
            zoom: 1.0,
        }
    }
}

impl Store {
    pub fn preferences(&self) -> Preferences {
        let read = || {
            anyhow::Ok(serde_json::from_slice(&fs::read(
                self.folder()?.join(FILE),
            )?)?)
        };
        read().unwrap_or_default()
    }

    pub fn remember(&self, preferences: Preferences) {
        let _ = self.put(FILE, &rows::json(&preferences));
    }
}
