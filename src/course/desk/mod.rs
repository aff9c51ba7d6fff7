//! The teacher's desk: what she can do there, and its screens. The browser only shows them and sends orders.

mod look;
mod orders;
mod overview;
mod student;

pub use look::{is_waiting, queue};
use maud::{PreEscaped, html};
pub use orders::{Order, Part, carry_out};
use serde::{Deserialize, Serialize};

use super::report::Report;
use super::report::markup::document;

/// All that the screens show.
pub struct Desk<'a> {
    pub report: &'a Report,
    /// What is in `gradebook.csv`, if there is one.
    pub upload: Option<&'a str>,
    pub warnings: &'a [String],
    /// The decisions that the desk had confirmed, and that the file no longer has.
    pub displaced: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct View {
    /// None for the whole class.
    pub student: Option<String>,
    /// None for the one that most needs a look.
    pub row: Option<String>,
    #[serde(default)]
    pub is_mending: bool,
}

impl View {
    fn of(student: &str, row: Option<&str>) -> Self {
        Self {
            student: Some(student.to_owned()),
            row: row.map(str::to_owned),
            is_mending: false,
        }
    }

    /// For an attribute.
    fn json(&self) -> String {
        serde_json::json!(self).to_string()
    }
}

impl Desk<'_> {
    /// What is shown for the `wanted` view, and its HTML.
    pub fn screen(&self, wanted: &View) -> (View, String) {
        let place = wanted
            .student
            .as_deref()
            .and_then(|name| self.report.place_of(name));
        let (view, markup) = match place {
            Some(place) => student::screen(self.report, place, wanted),
            None => (View::default(), overview::screen(self)),
        };
        (view, markup.into_string())
    }
}

/// The frame, into which its script puts each screen.
pub fn page() -> String {
    let content = html! {
        header {
            button #class data-key="Escape" data-view=(View::default().json()) { "Class " kbd { "Esc" } }
            button #undo data-key="KeyU" disabled { "Undo " kbd { "U" } }
            p #status role="status" {}
            button.primary #retry hidden { "Try again" }
        }
        main { noscript { p.notice { "The desk needs JavaScript. report.html in the folder does not." } } }
        script { (PreEscaped(include_str!("assets/desk.js"))) }
    };
    let style = concat!(
        include_str!("../report/assets/class.css"),
        include_str!("assets/desk.css")
    );
    document("oddsbox desk", style, content).replacen(
        "default-src 'none'",
        "default-src 'none'; connect-src 'self'",
        1,
    )
}
