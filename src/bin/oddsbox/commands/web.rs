//! `oddsbox web`.

use std::path::Path;

use anyhow::{Context, Result};

use crate::console;
use crate::store::{self, Store};

const PAGE: &str = include_str!("../../../../docs/oddsbox.html");

pub fn run(save: Option<&Path>) -> Result<()> {
    if let Some(path) = save {
        store::replace(path, PAGE)?;
        console::note(format_args!("The page is saved in {}", path.display()));
        return Ok(());
    }
    // Always the same place, because a browser keeps a file's games by its path.
    let path = Store::open(store::data_folder()?, None, false)?.put("oddsbox.html", PAGE)?;
    console::note(format_args!("Opening {}", path.display()));
    open::that(&path).ok().with_context(|| {
        format!(
            "no browser could be started. Open {} in one",
            path.display()
        )
    })
}
