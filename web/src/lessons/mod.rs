//! Things to play with on a projector.

mod advise;
mod class;
mod compare;
mod fair;
mod filling;
mod list;
mod pooled;

pub use advise::AdviseScreen;
pub use class::ClassScreen;
pub use compare::CompareScreen;
pub use fair::FairScreen;
pub use list::lessons_screen;
use oddsbox::app::lessons::Rows;
pub use pooled::Pooled;
use yew::prelude::*;

use crate::address::{ADVISE, CLASS, COMPARE, FAIR};
use crate::widgets::{self, Table};

fn heading(current: &str, title: &str, subtitle: &str) -> Html {
    let link = |(href, label): (&'static str, &str)| {
        html! {
            <a class="button small" {href} aria-current={(href == current).then_some("page")}>{label}</a>
        }
    };
    html! {
        <div class="lessons">
            {widgets::heading(title, subtitle)}
            <nav class="tools" aria-label="Lessons">{for [(COMPARE, "Compare"), (ADVISE, "Advise"), (CLASS, "Class"), (FAIR, "Fair die")].map(link)}</nav>
        </div>
    }
}

/// A callback that makes a `change` to a screen's form.
fn edit<F: Clone + 'static, T>(
    form: &UseStateHandle<F>,
    change: impl Fn(&mut F, T) + 'static,
) -> Callback<T> {
    let form = form.clone();
    Callback::from(move |input| {
        let mut changed = (*form).clone();
        change(&mut changed, input);
        form.set(changed);
    })
}

fn numbers(caption: &'static str, mut rows: Rows, csv: impl Fn() -> String + 'static) -> Html {
    let (headings, length) = (rows.remove(0), rows.len());
    html! {
        <details class="card" open=true>
            <summary>{"The numbers"}</summary>
            <div class="scrolls" tabindex="0" role="group" aria-label={caption}>
                <Table {caption} {headings} {length} row={move |index: usize| (rows[index].clone(), None)} csv={Callback::from(move |()| csv())} />
            </div>
        </details>
    }
}
